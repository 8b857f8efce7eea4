name: Broken
tables:
  finds:
    roll: d2
    columns: [Sky, Sound]
    rows:
      - [Slate, dark, Drumming]
      - [Green, Hissing]
