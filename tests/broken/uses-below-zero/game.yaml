name: Broken
items: {rope: {uses: -1}}
