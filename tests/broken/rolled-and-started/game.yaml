name: Broken
character:
  STR: {roll: 3d6, start: 3}
