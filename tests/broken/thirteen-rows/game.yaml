name: Broken
tables:
  finds:
    roll: d12
    rows:
      1: Thing
      2: Thing
      3: Thing
      4: Thing
      5: Thing
      6: Thing
      7: Thing
      8: Thing
      9: Thing
      10: Thing
      11: Thing
      12: Thing
      13: Thing
