name: Broken
tabels: {}
