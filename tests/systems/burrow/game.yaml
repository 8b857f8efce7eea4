# A small dungeon game: monsters, spells, ready-made heroes and rolled characters.
name: Burrow
character:
  hp: {start: 4, min: 0}
  armor: 0
  weapon: d6
  STR: {roll: 3d6}
  background: {table: backgrounds}
inventory:
  pack: {slots: 3}
items:
  pike: {size: 2, tags: [arms], values: {damage: d10}}
  sling: {tags: [arms], values: {damage: d4}}
collections:
  spells:
    entries:
      Dewlight: {cost: 1, range: Touch, text: A drop **glows** for an hour.}
  bestiary:
    as: character
    entries:
      Weasel: {hp: 5, armor: 1, weapon: d8, wants: Supper}
  heroes:
    as: character
    entries: {Teasel: {hp: 6}, Sorrel: {weapon: d10, pack: [sling]}}
moves:
  attack:
    text: A weasel has ${Weasel.hp} hit points.
    ask: {foe: {kind: character}}
    steps: {damage: {roll: weapon}}
    do:
      - as: foe
        do: [{reduce: hp, by: "highest(0, damage - armor)"}]
  save:
    steps: {face: d20}
    bands: {pass: face <= STR, fail: otherwise}
    outcomes: {pass: You hold., fail: -1 hp}
  hurl:
    needs: {Arms: pack.arms}
    roll: highest(pack.damage)
    outcomes: {4+: A hit., 3-: A miss.}
tables:
  backgrounds:
    roll: d2
    rows:
      - {text: Guard, do: [{gain: pike}]}
      - {text: Poacher, do: [{gain: [sling, snare]}, +1 hp]}
  scraps:
    roll: weights
    rows: [{text: Rope, weight: 5}, Torch]
  omens:
    roll: deck
    rows: [Crow, Bell, Frost]
  rumours:
    roll: d2
    rows: ["The [[omens]] was seen by the mill", Nothing]
  lair:
    roll: d2
    rows: ["[[Weasel]]", Empty]
