name: Broken
tables:
  finds:
    roll: d2
    rows:
      1: Jam
      2: Tea
      2: Pie
