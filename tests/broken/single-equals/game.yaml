name: Broken
character: {grit: 1}
conditions: {winded: Out of breath.}
moves:
  Leap:
    roll: 2d6 + grit
    outcomes:
      10+: You land well.
      7-9: You land.
      6-: Stumble
effects:
  Stumble:
    do: [{if: grit = 0, then: [{reduce: grit}]}]
