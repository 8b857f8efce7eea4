name: Broken
tables:
  fortune:
    roll: cards
    rows:
      cups: A feast
