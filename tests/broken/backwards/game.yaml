name: Broken
tables:
  finds:
    roll: d3
    rows:
      3-1: Jam
