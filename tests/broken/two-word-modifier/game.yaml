name: Broken
moves:
  Leap:
    roll: d2
    modifier: grit bonus
    outcomes: {1-2: Fine.}
