# The core of a Powered by the Apocalypse game.
name: Playbooks
character:
  playbook:
    options:
      Courier: {start: {bold: 2, satchel: [map]}, moves: [shortcut]}
      Warden: {start: {keen: 2, satchel: [lantern, keys]}, moves: [stand watch]}
  bold: 0
  keen: 0
  xp: {start: 0, draw: boxes, max: 5}
  hold: {start: 0, min: 0}
  forward: {start: 0, once: yes}
inventory:
  satchel: {slots: 4}
rolls:
  move:
    ask:
      stat: {options: [bold, keen]}
    steps:
      result: 2d6 + stat + forward
    bands: {hit: 10+, partial: 7-9, miss: 6-}
    outcomes: {miss: +1 xp}
moves:
  take a risk:
    roll: move
    outcomes: {hit: You do it., partial: You do it at a price., miss: It goes wrong.}
  size up:
    roll: move
    with: {stat: keen}
    choices:
      Spot an opening: +1 forward
      Learn who leads: []
      Find the way out: []
    outcomes: {hit: Choose 2, partial: Choose 1, miss: You are seen.}
  stand watch:
    roll: move
    with: {stat: keen}
    outcomes: {hit: +3 hold, partial: +1 hold, miss: You doze.}
  intervene:
    cost: -1 hold
    do: +1 forward
  shortcut:
    text: You get there first, and take +1 forward.
    do: +1 forward
