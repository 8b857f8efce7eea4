name: Broken
tables:
  scraps:
    roll: d2
    rows: [{text: Rope, weight: 5}, Torch]
