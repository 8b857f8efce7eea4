name: Broken
character:
  hp: {start: 3, max: 6}
collections:
  beasts:
    as: character
    entries:
      Bear: {hp: 9}
