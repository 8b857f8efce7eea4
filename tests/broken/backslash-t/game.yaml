name: Broken
tables:
  finds:
    roll: d2
    rows:
      1-2: "one\two"
