name: Broken
collections:
  beasts:
    entries:
      Rat: {hp: 1}
terms:
  Vermin: With ${Rat.hq} hit point.
