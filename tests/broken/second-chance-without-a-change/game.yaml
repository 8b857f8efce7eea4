name: Broken
character: {grit: 2}
moves:
  heave:
    roll: 2d6
    after:
      Push: {cost: -1 grit}
    outcomes: {7+: It moves., 6-: It stays.}
