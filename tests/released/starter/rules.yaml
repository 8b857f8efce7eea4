tiers:  # a character has one of these; formulas can use their values
  Misty: {starting_oil: 5, fog: 0}
  Pea soup: {starting_oil: 4, fog: 1}

character:
  pluck: 1
  oil: {start: starting_oil, min: 0, max: starting_oil, draw: boxes}

conditions:
  in the dark:
    when: oil == 0
    text: Your lamp is out. Wait for morning, or for a friend.

moves:
  dash:
    text: When you hurry through the fog, roll and see what it costs.
    roll: 2d6 + pluck - fog
    outcomes:  # each is effects joined by &, or plain prose
      10+: Get through
      7-9: Get through & burn 1 oil
      6 or less: Burn 2 oil & meet someone

effects:
  Get through: You reach the next street.  # text alone is only reported
  Burn N oil:  # N stands for any number
    text: Cross off that much oil.
    do:
      - reduce: oil
        by: N
  Meet someone:
    text: Roll on Passers-by. Help them, and you may dash again.
    do:
      - table: passers-by

examples:  # printed in the booklet, and checked at every build
  - move: dash
    text: With 3 oil, you take the canal steps two at a time.
    character: {oil: 3}
    dice: [4, 3]
    expect: {oil: 2}
