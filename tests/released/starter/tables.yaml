tables:
  streets:
    roll: d6
    rows:  # every face needs exactly one row
      1-2: A stair that is longer than it was by day
      3: A market, shuttered but still murmuring
      4: A bridge with 2d6 cats on it
      5: A square where every bell is ringing softly
      6: {table: passers-by}  # roll on another table

  passers-by:
    roll: d4
    columns: [Who, Wants]
    rows:  # a plain list has one row for each face
      - [A lamplighter, A dry match]
      - [A runaway goose, To be left alone]
      - [A night nurse, Directions]
      - [Another courier, To swap letters]
