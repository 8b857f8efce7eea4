# yaml-language-server: $schema=../../schemas/game.schema.json

# The fights of "Paid in full". Nobody borrows, signs, bargains or unties a knot, so these are
# the odds of a plain fight to the end.
# Try: rulepress odds wrack "the conger" --sweep tide=1..5
scenes:
  crabs at the gate:
    text: A first scuffle, at Tide 1. It should be safe.
    sides: {crew: [Dab], creatures: [2 Tallycrab]}
    situation: {tide: 1}
    each_turn: &turns
      crew: fight
      # Only players roll, so a creature’s turn is its target’s Fend.
      creatures: [{as: foe, do: [{run: fend, with: {foe: me}}]}]
    out: under
    aim: {crew: 90-100%}

  the conger:
    text: One wracker in the bakehouse, at Tide 3.
    sides: {crew: [Big Annis], creatures: [Chimney conger]}
    situation: {tide: 3}
    each_turn: *turns
    out: under
    aim: {crew: 70-85%}
    sweep: tide=1..5

  the congregation:
    text: Two wrackers interrupt the service, at Tide 3.
    sides: {crew: [Big Annis, Mr Pell], creatures: [3 Lodger]}
    situation: {tide: 3}
    each_turn: *turns
    out: under
    aim: {crew: 70-90%}

  the bailiff calls:
    text: Two wrackers have stayed until Tide 4. They should have run.
    sides: {crew: [Big Annis, Dab], creatures: [Bailiff]}
    situation: {tide: 4}
    each_turn: *turns
    out: under
    aim: {crew: 15-35%}
