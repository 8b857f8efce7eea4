# The core of Ironsworn: an action die against two challenge dice, and momentum to burn.
name: Momentum
character:
  edge: 1
  iron: 3
  momentum: {start: 2, min: -6, max: 10, draw: track}
  health: {start: 5, min: 0, max: 5}
rolls:
  action:
    ask:
      stat: {options: [edge, iron]}
    steps:
      score: {roll: d6, add: stat, max: 10}
      first: d10
      second: d10
    bands:
      strong: score > highest(first, second)
      weak: score > lowest(first, second)
      miss: otherwise
    after:
      Burn momentum:
        if: momentum > score
        use: {score: momentum}
        cost: [{set: momentum, to: 2}]
moves:
  venture:
    roll: action
    outcomes: {strong: You do it. +1 momentum., weak: You do it. -1 health., miss: It goes wrong.}
