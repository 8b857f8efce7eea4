# A game unlike the two that ship, with one of each thing that the play screen draws.
name: Harbour Watch
version: 1
tagline: Smugglers, fog and one bad lantern
theme: {look: zine}

character:
  trade: {start: pilot, options: {pilot: {}, diver: {start: {bag: [Großes Netz]}}}}
  STR: {roll: 3d6}
  hp: {start: 6, min: 0, max: 9, draw: current, label: HP}
  stress: {start: 0, min: 0, max: 9, draw: boxes}
  alarm: {start: 0, min: 0, max: 6, draw: clock}
  momentum: {start: 2, min: -6, max: 10, draw: track}
  weapon: d6
  bonus: {formula: floor((STR - 10) / 2)}

inventory:
  bag: {slots: 4, start: [Lantern]}
  locker: {start: [Loaded 🎲]}

items:
  Lantern: {uses: 3, tags: [light]}
  Großes Netz: {uses: 2, size: 2}
  Loaded 🎲: {uses: 2}

conditions:
  soaked: Everything that you carry is wet.

terms:
  Slack water: The still hour between tides.

collections:
  crew:
    as: character
    entries: {Teasel: {hp: 7}, Sorrel: {weapon: d10}}
  bestiary:
    as: character
    entries:
      Weasel: {hp: 5, weapon: d8, wants: Supper, text: It hunts soaked hens at slack water.}

moves:
  attack:
    ask: {foe: {kind: character}}
    steps: {damage: {roll: weapon}}
    do:
      - as: foe
        do: [{reduce: hp, by: damage}]
  sneak:
    text: When you slip past the watch. Break nothing, or you must Attack.
    roll: 2d6 + bonus
    after:
      Push 🎲: {reroll: all, cost: [{increase: stress, by: 2}]}
    outcomes:
      6-: {text: The bell rings., do: [{increase: alarm, by: 2}]}
      7-9: soaked
      10+: Nobody stirs.
  blast:
    roll: d8!+d6! keep highest
    outcomes: {3-: A fizzle., 4+: A hole.}

lists:
  Boats:
    columns: [Boat, Price, Crew, Cargo, Speed, Draught, Remarks]
    rows:
      Coracle: [1500 gp, One, Nothing, Dawdling, Shallow, Unsinkable]
      Lugger: [22000 gp, Twelve, Barrels, Respectable, Moderate, Conspicuous]

tables:
  strangers: {roll: d1, columns: [Name, Job, Fears], rows: [[Cy, Priest, Dogs]]}
  purse: {roll: d1, rows: [2d6 coins]}
  mood: {roll: d6, rows: {1-6: Plain, 7+: Warm}}
  🎲 heap: {roll: 20d100, rows: {20-1010: Small, 1011-2000: Large}}
  omens: {roll: deck, rows: [Crow, Bell, Frost]}
  rumours: {roll: weights, rows: [{text: "The [[omens]] was seen 🎲", weight: 3}, Weasel]}
  mishaps: {roll: d2, rows: [{text: You slip, do: [{reduce: hp, by: d4}]}, {again: 2}]}
  Information: {roll: d1, rows: [A form to fill in]}
  Form: {roll: d1, rows: [Round]}
  Forms of address: {roll: d1, rows: [Skipper]}
