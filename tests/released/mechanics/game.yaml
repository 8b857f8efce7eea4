name: Other mechanics
character:
  grit: 1
  torch: d8

moves:
  two dice:
    roll: 2d6 + grit
    outcomes: {6-: It goes wrong., 7-9: It costs you., 10+: It works.}

  highest of a pool:
    ask: {dice: {start: 2, min: 0}}
    steps:
      pool: {roll: d6, count: dice if dice > 0 else 2, keep: highest 2, separate: yes}
      result: highest(pool) if dice > 0 else lowest(pool)
    bands:
      critical: dice > 0 and count(pool, 6) >= 2
      full: 6
      partial: 4-5
      bad: 3 or less
    outcomes: {critical: Wonderful., full: Good., partial: Mixed., bad: Bad.}

  against two dice:
    steps:
      score: d6 + grit
      first: d10
      second: d10
    bands:
      both: lowest(10, score) > highest(first, second)
      one: lowest(10, score) > lowest(first, second)
      neither: otherwise
    outcomes: {both: Strong., one: Weak., neither: A miss.}

  roll under:
    ask: {target: 12}
    steps: {face: d20}
    bands: {under: face <= target, over: otherwise}
    outcomes: {under: You hold., over: You slip.}

  burn:
    needs: {A torch: torch > 0}
    steps: {result: {roll: torch}}
    outcomes:
      2 or less: {text: It gutters., do: [{set: torch, to: "step(torch, 1, [d8, d6, d4, 0])"}]}
      3+: It burns on.

  count successes:
    ask: {size: 10}
    steps: {result: {roll: d10, count: size, successes: 8+}}
    outcomes: {0: None., 1-2: Some., 3+: Many.}

  successes and ones:
    steps: {pool: {roll: 10d10, separate: yes}}
    bands:
      botch: count(pool, 1) > count(pool, 8, 10)
      other: otherwise
    outcomes: {botch: Disaster., other: Carry on.}

  fate:
    roll: 4dF + grit
    outcomes: {-1 or less: Poor., 0-2: Fair., 3+: Great.}

  ability:
    roll: 4d6 drop lowest
    outcomes: {3-8: Weak., 9-15: Usual., 16-18: Strong.}

tables:
  digits: {roll: d66, rows: {11-16: First, 21-66: Rest}}
  three digits: {roll: d468, rows: {111-168: First, 211-468: Rest}}
  percent: {roll: d%, rows: {01–05: Low, 06-95: Middle, 96-00: High}}
  sum: {roll: d6+d4, rows: {2-3: Low, 4-10: High}}
  sky: {roll: d2, columns: [Sky, Sound], rows: [[Slate, Drumming], [Green, Hissing]]}
  mood: {roll: d6, rows: {1 or less: Sour, 2-6: Plain, 7-8: Warm, 9+: Sweet}}
  onward: {roll: d4, rows: {1-3: Calm, 4: {table: sky}}}
  twice: {roll: d3, rows: [Cup, Hat, {again: 2}]}
  purse: {roll: d2, rows: [2d6 coins, Lint]}
  there: {roll: d1, rows: [{table: back}]}
  back: {roll: d2, rows: [{table: there}, Home]}
