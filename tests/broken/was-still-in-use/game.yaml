name: Broken
character:
  hp: 3
  health: {start: 3, was: hp}
