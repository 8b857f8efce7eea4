name: Broken
inventory:
  bag:
    start: rope, torch
