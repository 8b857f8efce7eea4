name: Broken
tables:
  finds:
    roll: d66
    rows:
      11-16: Jam
      31-66: Tea
