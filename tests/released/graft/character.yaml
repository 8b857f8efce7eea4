character:
  class:
    start: commoner
    options:
      fighter: {armor_limit: "${heavy armor.protection}"}
      thief: {armor_limit: "${light armor.protection}"}
      magic-user: {armor_limit: 0}
      commoner: {armor_limit: 0}  # no class yet: moves roll at their bare odds
  level: {start: 1, min: 1, max: 20}
  STR: 0
  DEX: 0
  CON: 0
  INT: 0
  WIS: 0
  mettle:
    start: hearts
    min: 0
    max: hearts
    draw: hearts
    text: Your unmarked hearts. You have level + CON of them, and they stand between you and harm.

  # These are worked out, never set.
  hearts:
    formula: highest(0, level + CON)
  proficiency:
    formula: ceil(level / 4) + 1
    text: A bonus to tests that suit your class, given the right equipment.
  spell_slots:
    formula: level + 2
    draw: hidden
  worn_armor:
    formula: highest(panoply.protection)
    label: Armor
  gear:
    formula: hand + panoply + belt + pack + burden
  has_class_tools:
    formula: >-
      (class == fighter and hand.weapon) or (class == thief and gear.picks)
      or (class == "magic-user" and hand.focus)
    draw: hidden

situation:
  threat: {start: 1, min: 0, text: The opponent’s hit dice or level.}

inventory:
  panoply:
    slots: [head, legs, arms, abdomen, body]
    boxes: 6
    overflow: pack
    text: What you wear, one item at each hit location.
  hand:
    slots: [primary left, primary right, secondary left, secondary right]
    boxes: 6
    overflow: belt
    start: [sword, bow]
    text: What you hold, and what you can switch to at once.
  belt:
    slots: 6
    boxes: 6
    overflow: pack
    start: [quiver]
    text: Within easy reach.
  pack:
    slots: 10
    boxes: 6
    overflow: burden
    text: On your back.
  burden:
    boxes: 6
    text: Whatever fits nowhere else. Anything here burdens you.
  spells:
    slots: spell_slots
    uses: proficiency
    boxes: 6
    start: [witchlight]
    text: Active spells. Each has uses equal to your proficiency bonus.

items:
  sword: {uses: 3, slot: hand, tags: [weapon, melee]}
  dagger: {uses: 2, slot: hand, tags: [weapon, melee]}
  greatsword: {uses: 3, slot: hand, tags: [weapon, melee, two-handed]}
  staff: {uses: 2, slot: hand, tags: [weapon, melee, focus]}
  wand: {uses: 2, slot: hand, tags: [focus]}
  bow: {uses: 3, slot: hand, tags: [weapon, ranged]}
  shield: {uses: 3, slot: hand, tags: [shield]}
  quiver: {uses: 6, slot: belt, tags: [ammo]}
  lockpicks: {uses: 3, slot: belt, tags: [picks]}
  light armor: {uses: 2, slot: body, tags: [armor], values: {protection: 2}}
  medium armor: {uses: 4, slot: body, tags: [armor], values: {protection: 4}}
  heavy armor: {uses: 6, slot: body, tags: [armor], values: {protection: 6}}
  rope: {uses: 3, slot: pack, text: fifty feet}

conditions:
  sprained:
    where: hit location
    text: That hit location is disabled.
  fractured:
    where: hit location
    text: That hit location is disabled, and the bone is broken.
  bleeding: Bleeding a second time kills you.
  dying: You die at the end of the round.
  dead:
    allows: []
    text: Make a new character.
  burdened:
    when: burden or worn_armor > armor_limit
    text: You have gear in a burden slot, or wear armor without proficiency. You cannot Dodge.

tables:
  hit location:
    roll: d6
    rows:
      1: head
      2: legs
      3: arms
      4: abdomen
      5-6: body

lists:
  Proficiency bonus:
    by: level
    columns: [proficiency]
