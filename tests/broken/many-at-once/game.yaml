name: Broken
tables:
  finds:
    roll: d3
    rows:
      1: Choose one: run
      2: *Cursed* ring
  more:
    rol: d2
    rows: [a, b]
chapters:
  - {title: One, show: [fnids]}
