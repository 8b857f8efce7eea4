name: Broken
character:
  playbook:
    options:
      Thief: {moves: [sneek]}
moves:
  sneak: {text: Nobody hears you.}
