name: Broken
tables:
  finds:
    rows: [Jam, Tea]
