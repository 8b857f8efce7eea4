# yaml-language-server: $schema=../../schemas/game.schema.json

rolls:
  against the water:
    ask:
      knack: {options: [haul, wade, wits]}
      tool: no
    steps:
      water: {formula: tide + (1 if laden else 0), text: "the Tide, +1 if you are laden"}
      first die: {roll: knack, text: your knack}
      second die: {roll: d8 if tool else d6, text: "d6, or d8 with a tool"}
    bands:
      dry: {when: "lowest(first_die, second_die) > water", text: both above}
      wet: {when: "highest(first_die, second_die) > water", text: one above}
      sunk: {when: otherwise, text: neither}
    after:
      Borrow:
        text: Mark 1 Debt to take the next better result.
        if: not forfeit
        raise: 1
        cost: +1 debt

moves:
  chance it:
    text: When it could go badly and no other move fits, the Clerk names the knack and the danger.
    roll: against the water
    outcomes:
      dry: You do it.
      wet: You do it. Pay.
      sunk: You fail. Pay.
  rummage:
    text: When you turn a place over, roll Wits. You get one try. A find is a roll on [[salvage]].
    roll: against the water
    with: {knack: wits}
    outcomes:
      dry: Find
      wet: Find & draw
      sunk: Draw
  haggle:
    text: When you offer a creature something like what it wants, roll Wits.
    roll: against the water
    with: {knack: wits}
    outcomes:
      dry: It takes the bargain, and keeps it.
      wet: It wants something from your creel as well.
      sunk: It takes offence, and your name. Gain 1 Debt.

  fight:
    text: When you go for something, roll Haul. A weapon is your tool.
    ask: {foe: {kind: character}}
    roll: against the water
    with: {knack: haul, tool: creel.weapon}
    outcomes:
      dry: Deal 3
      wet: Deal 1
      sunk: Lose 1 Breath
  fend:
    text: When something goes for you, roll Wade. An oilskin is your tool.
    ask: {foe: {kind: character}}
    roll: against the water
    with: {knack: wade, tool: creel.oilskin}
    outcomes:
      dry: It misses.
      wet: Lose 1 Breath
      sunk: Bitten
  haul up:
    group: Going under
    text: When a friend is under, take your turn to give them 1 of your Breath.
    ask: {friend: {kind: character}}
    needs: {A friend in reach who is under: friend.under}
    cost: -1 breath
    do: +1 friend.breath
  sign:
    group: Going under
    text: Down there, someone offers you a pen. Mark 2 Debt, and come up with 3 Breath.
    needs: {To be under: under, No more than 4 Debt: debt <= 4}
    do: [+2 debt, +3 breath]

  breather:
    text: Sit somewhere out of the wet. Everyone gets back d3 Breath, and the Clerk draws one card.
    do: [+d3 breath, Draw]
  run for it:
    text: When the flood comes, drop what you like and roll Wade.
    roll: against the water
    with: {knack: wade}
    outcomes:
      dry: You reach the wall on your feet.
      wet: You swim the last of it. Drop something.
      sunk: The sea puts you ashore, and charges for it. Drop everything. Gain 2 Debt.

  untie:
    text: When you loose a knot, it works. Roll Wits to see what it costs.
    needs: {A cord: cords > 0}
    roll: against the water
    with: {knack: wits}
    outcomes:
      dry: You catch the end, and keep the knot.
      wet: Lose 1 cord
      sunk: Lose 1 cord. Gain 1 Debt.

  pay down:
    group: Spending
    text: Throw 10 shillings off the wall, and rub out 1 Debt.
    needs: {Some Debt: debt > 0}
    cost: -10 shillings
    do: -1 debt
  practise:
    group: Spending
    text: Live on 30 shillings for a month, and make one knack a size larger, up to d12.
    cost: -30 shillings
    do:
      - choose:
          Haul: [{set: haul, to: larger(haul)}]
          Wade: [{set: wade, to: larger(wade)}]
          Wits: [{set: wits, to: larger(wits)}]
  refit:
    group: Spending
    text: For 2 shillings, get back all your Breath and clear the marks on your gear.
    cost: -2 shillings
    do: [{set: breath, to: lungs}, {repair: creel}]

  put your back in:
    text: Spend 1 Breath to lift, hold or break anything that two horses could. Do not roll.
    cost: -1 breath
  stand in front:
    text: When something goes for a friend beside you, Fend in their place, with Haul.
    ask: {foe: {kind: character}}
    roll: against the water
    with: {knack: haul, tool: creel.oilskin}
    outcomes: {dry: It misses., wet: Lose 1 Breath, sunk: Bitten}
  read the mud:
    text: Once in each place, study the ripples and roll Wade.
    roll: against the water
    with: {knack: wade}
    outcomes:
      dry: See the top card. You may put it at the bottom.
      wet: See the top card.
      sunk: You look too long. Draw.
  light fingers:
    text: Spend 1 Breath to have already taken something small from anyone you have stood beside.
    cost: -1 breath
  tie on the spot:
    text: Blow 2 Breath into a fresh cord, and tie any knot that you like.
    needs: {Fewer than three cords: cords < 3}
    cost: -2 breath
    do: +1 cord
  tangle:
    text: When you throw a loop at something, Fight it with Wits.
    ask: {foe: {kind: character}}
    roll: against the water
    with: {knack: wits}
    outcomes: {dry: Deal 2, wet: Deal 1, sunk: Lose 1 Breath}
  call the roll:
    text: When you greet one of the drowned by name, roll Wits. Your handbell is the tool.
    roll: against the water
    with: {knack: wits, tool: creel.handbell}
    outcomes:
      dry: It answers three questions truly.
      wet: It answers one, and asks one.
      sunk: It remembers how you dug its grave.
  stand surety:
    text: Take 1 Debt from a friend, and mark it yourself. You both get back 1 Breath.
    ask: {friend: {kind: character}}
    needs: {A friend in debt: friend.debt > 0, Room in your own account: not forfeit}
    do: [-1 friend.debt, +1 debt, +1 friend.breath, +1 breath]

effects:
  Pay:
    text: Choose one. Lose 1 Breath, mark a use on something that helped, or have the Clerk draw.
    do:
      - choose:
          Lose breath: -1 breath
          Wear out a tool: {cost: [{mark: creel.tool}]}
          Lose time: Draw
  Draw: The Clerk turns over the top card of the [[tide deck]].
  Find:
    text: Roll on [[salvage]].
    do: [{table: salvage}]
  Deal N:
    text: The foe loses N Breath, less its Shell.
    do: [{reduce: foe.breath, by: "highest(0, N - foe.shell)"}]
  Bitten:
    text: Lose as much Breath as the foe’s Bite.
    do: [{reduce: breath, by: foe.bite}]
  Drop something:
    text: The sea keeps one thing from your creel. You choose which.
    do: [{lose: creel}]
  Drop everything:
    text: Empty your creel.
    do: [{clear: creel}]

lists:
  staying dry:
    text: The chance that both dice are above the water, with no tool.
    columns: [Tide, d6, d8, d10]
    rows:
      1: [69%, 73%, 75%]
      2: [44%, 50%, 53%]
      3: [25%, 31%, 35%]
      4: [11%, 17%, 20%]
      5: [3%, 6%, 8%]

examples:
  - move: fight
    text: At Tide 2, Big Annis swings her boathook at a [[Bell hermit]].
    character: {trade: Dredger}
    set: {tide: 2, foe: Bell hermit}
    dice: [8, 5]
    expect: {band: dry}
  - move: chance it
    text: At Tide 3, Dab crosses a rotten sluice on a rope.
    character: {trade: Mudlark, lungs: 5}
    set: {knack: wade, tool: yes, tide: 3}
    dice: [7, 3]
    choose: [Keep the roll, Lose breath]
    expect: {band: wet, breath: 4}
  - move: untie
    text: At Tide 4, Mother Sallow looses a knot, and cannot spare the cord.
    character: {trade: Knotter}
    set: {tide: 4}
    dice: [9, 2]
    choose: [Borrow]
    expect: {band: dry, cords: 3, debt: 1}
