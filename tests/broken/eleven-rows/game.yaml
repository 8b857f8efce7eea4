name: Broken
tables:
  finds:
    roll: d12
    rows:
      - Thing 0
      - Thing 1
      - Thing 2
      - Thing 3
      - Thing 4
      - Thing 5
      - Thing 6
      - Thing 7
      - Thing 8
      - Thing 9
      - Thing 10
