rolls:
  test:
    ask:
      modifier: {start: 0, text: Anything that the referee adds.}
      advantage: {start: no, text: Roll two dice and keep the higher.}
      proficient: {start: no, text: Add the proficiency bonus.}
    steps:
      natural: {roll: d20, count: 2 if advantage else 1, keep: highest}
      total: natural + modifier + (proficiency if proficient else 0)
      result: natural if natural == 1 or natural >= 19 else highest(1, total)
    bands:  # every move below has one outcome for each
      triumph: 19+
      progress: 16-18
      mixed: 10-15
      hindrance: 2-9
      catastrophe: 1

moves:
  test:
    text: >-
      When the outcome is in doubt and no other move fits, roll d20 + modifier. A natural 1,
      19 or 20 ignores the modifier.
    ask:
      suits_class: {start: no, text: "With the right equipment, this adds proficiency."}
    roll: test
    with: {proficient: suits_class and has_class_tools}
    outcomes:
      triumph: Progress & Triumph
      progress: Progress
      mixed: Progress & Hindrance
      hindrance: Hindrance
      catastrophe: Hindrance & Catastrophe

  strike:
    group: Approach
    text: Attack at close quarters. A two-handed weapon gives advantage.
    needs:
      Melee equipment: hand.melee
    steps:
      item: {pick: hand.melee}  # what "mark use" will mark
    roll: test
    modifier: STR
    with:
      advantage: advantage or item.two_handed
      proficient: class == fighter
    outcomes:
      triumph: 2 hits
      progress: 1 hit
      mixed: 1 hit & mark use
      hindrance: Endure
      catastrophe: Endure & mark use

  shoot:
    group: Approach
    text: Attack from a distance.
    needs:
      Weapon & ammo: hand.ranged and gear.ammo
    steps:
      weapon: {pick: hand.ranged}
    roll: test
    modifier: DEX
    with: {proficient: class == fighter}
    outcomes:
      triumph: 2 hits
      progress: 1 hit
      mixed: 1 hit & mark ammo use
      hindrance: Mark weapon use
      catastrophe: Mark weapon & ammo use

  maneuver:
    group: Approach
    text: Trip, disarm, shove or seize ground. Name your objective first.
    needs: Situational
    steps:
      item: gear
    roll: test
    modifier: highest(STR, DEX)
    outcomes:
      triumph: Attain objective & 1 hit
      progress: Attain objective
      mixed: Attain objective & mark use
      hindrance: Endure
      catastrophe: Endure & mark use

  block:
    group: Avoidance
    text: Meet an attack with a weapon or shield. A shield gives advantage.
    needs:
      Melee equipment: hand.shield or hand.melee
    steps:
      item: {pick: hand.shield + hand.melee}
    roll: test
    modifier: STR
    with:
      advantage: advantage or item.shield
      proficient: class == fighter
    outcomes:
      triumph: 1 hit
      progress: nothing
      mixed: Mark use
      hindrance: Endure & mark use
      catastrophe: Endure & mark use

  dodge:
    group: Avoidance
    text: Be somewhere else when the attack lands.
    needs:
      Unburdened: not burdened
    steps:
      item: gear
    roll: test
    modifier: DEX
    outcomes:
      triumph: Position & 1 hit
      progress: Position
      mixed: Position & lose balance
      hindrance: Endure & lose balance
      catastrophe: Endure & mark use

  endure:
    group: Avoidance
    text: The blow lands. Trust your armor and your mettle.
    ask:
      armor: {start: worn_armor, text: The armor’s bonus.}
    steps:
      item: panoply.armor
    roll: test
    modifier: armor
    with: {proficient: no}
    outcomes:
      triumph: Recover 1
      progress: nothing
      mixed: Mark use
      hindrance: Mark use & mettle
      catastrophe: Suffer

  suffer:
    group: Avoidance
    text: Nothing is left between the blow and your body.
    roll: test
    modifier: CON
    with: {proficient: no}
    outcomes:
      triumph: Recover 1
      progress: Sprain
      mixed: Fracture
      hindrance: Bleeding
      catastrophe: Dying

  invoke:
    text: >-
      Draw an effect from an active spell: INT for black magic, WIS for white. Add proficiency
      if you hold a focus.
    ask:
      magic: {options: [black, white]}
    needs:
      An active spell: spells.working
    steps:
      spell: {pick: spells.working}
    roll: test
    modifier: INT if magic == black else WIS
    with: {proficient: hand.focus}
    outcomes:
      triumph: Progress & Triumph
      progress: Progress
      mixed: Progress & Hindrance & mark spell use
      hindrance: Hindrance & mark spell use
      catastrophe: Hindrance & Catastrophe & mark spell use

  # These need no dice.
  take:
    group: Upkeep
    text: Pick something up. If its usual slots are full it goes in the next, and at last in burden.
    ask:
      thing: {kind: text, start: rope}
    do:
      - gain: thing

  ready:
    group: Upkeep
    text: Bring an item to hand, or put one away, or put armor on.
    do:
      - choose:
          Take in hand:
            - {put: belt + pack + burden, into: hand}
          Put away:
            - {put: hand + panoply + burden, into: pack}
          Wear:
            - {put: pack.armor + burden.armor, into: panoply}

  drop:
    group: Upkeep
    text: Leave one item behind, or let one spell go.
    do:
      - lose: gear + spells

  end of round:
    group: Upkeep
    text: Anyone who is still dying is dead.
    do:
      - if: dying
        then:
          - clear: dying
          - become: dead

  heal:
    group: Upkeep
    text: When the referee judges that care or rest has been enough, clear one condition or all your hearts.
    do:
      - choose:
          Dying: {if: dying, then: [clear: dying]}
          Bleeding: {if: bleeding, then: [clear: bleeding]}
          Fractures: {if: fractured, then: [clear: fractured]}
          Sprains: {if: sprained, then: [clear: sprained]}
          Hearts: [{set: mettle, to: hearts}]

  repair:
    group: Upkeep
    text: In a haven turn, clear the marks on all your gear.
    do:
      - repair: gear

  cast:
    group: Upkeep
    text: In a haven turn, cast a spell from a grimoire into an empty or spent spell slot.
    ask:
      spell: {kind: text, start: witchlight}
    do:
      - lose: spells.broken
      - {gain: spell, into: spells}
