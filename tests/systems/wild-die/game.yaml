# The core of Savage Worlds: a trait die and a wild die, raises, damage and bennies.
name: Wild Die
character:
  fighting: d8
  strength: d6
  spirit: d6
  parry: 5
  toughness: 5
  bennies: {start: 3, min: 0}
  wounds: {start: 0, min: 0, max: 4}
conditions:
  shaken: You can only try to rally.
collections:
  foes:
    as: character
    entries:
      Bandit: {parry: 4, toughness: 6}
rolls:
  trait roll:
    ask:
      trait: {options: [fighting, strength, spirit]}
      target: 4
    steps:
      own: trait!
      wild: d6!
      result: highest(own, wild) - wounds
    bands:
      blunder: own == 1 and wild == 1
      raise: result >= target + 4
      success: result >= target
      failure: otherwise
    after:
      Spend a benny: {reroll: all, cost: -1 bennies, only_on: failure, again: yes}
moves:
  rally:
    roll: trait roll
    with: {trait: spirit}
    outcomes: {blunder: +1 wounds, raise: Clear shaken, success: Clear shaken, failure: nothing}
  hurt:
    ask: {foe: {kind: character}}
    steps:
      damage: strength! + d6!
      result: damage - foe.toughness
    outcomes:
      -1 or less: nothing
      0-3: {text: They are shaken., do: [{as: foe, do: Shaken}]}
      4+:
        text: They are shaken, with a wound for each 4.
        do: [{as: foe, do: [Shaken, {increase: wounds, by: floor(result / 4)}]}]
