# The words that outcomes are written in. One with only text is reported for the referee to judge.
effects:
  Progress: You get what you were after.
  Triumph: You get more than you hoped for.
  Hindrance: It costs you time, noise, position or gear.
  Catastrophe: The worst plausible thing happens.
  N hit: The opponent takes that many hits. The referee judges when it falls.
  Attain objective: You get what you named.
  Position: You end up where you want to be.
  Lose balance: You are off your footing. The referee says what that costs.

  Mark use:
    text: >-
      Mark a use box: the weapon on Strike, the blocking item on Block, the armor on Endure,
      and otherwise an item of your choice.
    do:
      - mark: item
  Mark weapon use:
    text: Mark a use box on the weapon.
    do:
      - mark: weapon
  Mark ammo use:
    text: Mark a use box on your ammunition.
    do:
      - mark: gear.ammo
  Mark spell use:
    text: Mark a use box on the spell.
    do:
      - mark: spell

  Mark mettle:
    text: Mark hearts equal to the threat. If you had none left, Suffer.
    do:
      - if: mettle == 0
        then: Suffer
        else:
          - reduce: mettle
            by: threat
  Recover N:
    text: Clear that many hearts.
    do:
      - increase: mettle
        by: N

  Sprain:
    text: Roll a hit location. It is sprained.
    do:
      - become: sprained
  Fracture:
    text: Roll a hit location. It is fractured.
    do:
      - become: fractured
  Bleeding:
    text: You are bleeding. If you already were, you are dead.
    do:
      - if: bleeding
        then:
          - become: dead
        else:
          - become: bleeding
  Dying:
    text: You are dying, and have until the end of the round.
    do:
      - become: dying

# These run at every build. If a change to the rules makes one untrue, the build says so.
examples:
  - move: test
    text: You force a door at −3. The modifier does not touch a natural 19.
    set: {modifier: -3}
    dice: [19]
    expect: {text: Progress & Triumph}

  - move: strike
    text: A first-level fighter with STR +1 swings a sword.
    character: {class: fighter, STR: 1}
    dice: [9]
    expect: {text: 1 hit & mark use, marked: {sword: 1}}

  - move: endure
    text: With no armor and no hearts left, you take a mace to the knee.
    character: {mettle: 0}
    dice: [5, 12, 2]
    expect: {conditions: [fractured legs]}
