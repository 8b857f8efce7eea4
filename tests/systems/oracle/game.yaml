# An oracle of playing cards, and a small deck of its own.
name: Oracle
character:
  dread: 0
tables:
  fortune:
    roll: cards
    rows:
      hearts: A friend
      diamonds: A debt
      clubs: A road
      spades: {text: A threat, do: +1 dread}
      A-10: far off
      J-K: at the door
      Q♠: {text: The end of the day, do: [{shuffle: fortune}]}
  omens:
    roll: deck
    rows: [{text: Crow, weight: 2}, Bell, Frost]
moves:
  read three:
    do: [{table: fortune, times: 3}]
