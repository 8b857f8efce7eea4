# The core of Year Zero: a pool from stats, where sixes succeed and a pushed roll hurts.
name: Pushed Pools
character:
  might: {start: 3, min: 0}
  labour: 2
  tools: {start: 1, min: 0}
moves:
  force:
    steps:
      base: {roll: d6, count: might, separate: yes}
      skill: {roll: d6, count: labour, separate: yes}
      gear: {roll: d6, count: tools, separate: yes}
      sixes: count(base, 6) + count(skill, 6) + count(gear, 6)
    after:
      Push:
        reroll: {base: 2-5, skill: 1-5, gear: 2-5}
        cost:
          - {reduce: might, by: "count(base, 1)"}
          - {reduce: tools, by: "count(gear, 1)"}
    outcomes: {0: It holds., 1: It gives., 2+: It gives at once.}
  heave:
    roll: {roll: d6, count: might + labour, successes: 6}
    after:
      Push: {reroll: 1-5, cost: -1 might}
    outcomes: {0: It stays., 1+: It moves.}
