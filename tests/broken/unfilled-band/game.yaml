name: Broken
rolls:
  try:
    steps: {result: d6}
    bands: {low: 1-3, high: 4-6}
moves:
  Leap:
    roll: try
    outcomes: {low: You fall.}
