name: Broken
collections:
  beasts:
    entries:
      Rat: {armor: 1}
      Bat: {armor: 0}
      Cat: {armor: 2}
      Gnat: {armour: 1}
