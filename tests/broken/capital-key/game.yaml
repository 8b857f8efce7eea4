name: Broken
tables:
  finds:
    Roll: d2
    rows: [Jam, Tea]
