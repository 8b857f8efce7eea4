name: Broken
tables:
  finds:
    roll: d12
    rows:
      0: Dust
      1-12: Jam
