name: Broken
character:
  class: {roll: d6, options: [Fighter, Thief]}
