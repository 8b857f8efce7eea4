name: Broken
tables:
  finds:
    roll: d3
    rows:
      1: Jam
      2: Tea
      3: !sudden noise
