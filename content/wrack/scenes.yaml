# yaml-language-server: $schema=../../schemas/game.schema.json

# The fights of "Paid in full". Nobody borrows, signs or unties a knot, so these are the odds
# for a crew that will not go into debt.
# Try: rulepress odds wrack "the conger" --sweep "Chimney conger.breath=4..9"
scenes:
  crabs at the gate:
    text: A first scuffle, at Tide 1. It should be safe.
    sides: {crew: [Dab], crabs: [2 Tallycrab]}
    each_turn:
      crew: [{run: fight, with: {tide: 1}}]
      crabs: [{as: foe, do: [{run: fend, with: {foe: me, tide: 1}}]}]
    out: under
    aim: {crew: 90-100%}

  the conger:
    text: One wracker in the bakehouse, at Tide 3.
    sides: {crew: [Big Annis], conger: [Chimney conger]}
    each_turn:
      crew: [{run: fight, with: {tide: 3}}]
      conger: [{as: foe, do: [{run: fend, with: {foe: me, tide: 3}}]}]
    out: under
    aim: {crew: 70-85%}
    sweep: Chimney conger.breath=4..9

  the congregation:
    text: Two wrackers interrupt the service, at Tide 3.
    sides: {crew: [Big Annis, Mr Pell], drowned: [3 Lodger]}
    each_turn:
      crew: [{run: fight, with: {tide: 3}}]
      drowned: [{as: foe, do: [{run: fend, with: {foe: me, tide: 3}}]}]
    out: under
    aim: {crew: 70-90%}

  the bailiff calls:
    text: Two wrackers have stayed until Tide 4. They should have run.
    sides: {crew: [Big Annis, Dab], sea: [Bailiff]}
    each_turn:
      crew: [{run: fight, with: {tide: 4}}]
      sea: [{as: foe, do: [{run: fend, with: {foe: me, tide: 4}}]}]
    out: under
    aim: {crew: 15-35%}
