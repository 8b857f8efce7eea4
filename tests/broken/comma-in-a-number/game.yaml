name: Broken
tables:
  finds:
    roll: d1
    columns: [Item, Cost, Note]
    rows:
      - [Gem, 1,000 gp]
