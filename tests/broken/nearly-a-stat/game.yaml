name: Broken
character: {armor: 0}
collections:
  beasts:
    as: character
    entries:
      Rat: {armour: 1}
