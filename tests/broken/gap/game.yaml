name: Broken
tables:
  finds:
    roll: d6
    rows:
      1-2: Jam
      5-6: Tea
