name: Broken
tiers:
  Easy: {hearts: 5, die: d8}
  Hard: {hearts: 3}
