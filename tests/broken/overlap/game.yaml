name: Broken
tables:
  finds:
    roll: d6
    rows:
      1-3: Jam
      3-6: Tea
