tables:
  Finds: {roll: d1, rows: [Hat]}
