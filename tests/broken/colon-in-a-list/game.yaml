name: Broken
tables:
  finds:
    roll: d3
    rows:
      - Jam
      - Tea
      - Choose one: run
