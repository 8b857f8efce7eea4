name: Broken
tables:
  A: {roll: d1, rows: [{table: B}]}
  B: {roll: d1, rows: [{table: A}]}
