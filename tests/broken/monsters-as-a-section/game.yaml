name: Broken
monsters:
  Rat: {hp: 1}
