# yaml-language-server: $schema=../../schemas/game.schema.json

character:
  trade:
    options:
      Dredger:
        picture: pictures/dredger.svg
        text: You lift what others have to leave.
        start: {haul: d10, wade: d6, wits: d8, creel: [boathook, oilskin]}
        moves: [put your back in, stand in front]
      Mudlark:
        picture: pictures/mudlark.svg
        text: You were out here before you could read.
        start: {haul: d6, wade: d10, wits: d8, creel: [knife, rope]}
        moves: [read the mud, light fingers]
      Knotter:
        picture: pictures/knotter.svg
        text: You keep the weather in your pocket.
        start: {haul: d6, wade: d8, wits: d10, cords: 3, creel: [knife, gin]}
        moves: [tie on the spot, tangle]
      Sexton:
        picture: pictures/sexton.svg
        text: You buried half of them, and they remember.
        start: {haul: d8, wade: d6, wits: d10, creel: [spade, handbell]}
        moves: [call the roll, stand surety]
  haul: {start: d6, text: "Lift, break, hit, hold on."}
  wade: {start: d6, text: "Run, climb, swim, keep quiet."}
  wits: {start: d6, text: "Notice, bargain, lie, untie."}
  lungs: {roll: 2d3 + 2, text: The most Breath that you can have.}
  breath: {start: lungs, min: 0, max: lungs, draw: boxes, text: At 0 you are under.}
  debt: {start: 0, min: 0, max: 6, draw: clock, text: What you owe the sea.}
  cords: {start: 1, min: 0, max: 3, draw: boxes, text: Each holds one knot.}
  shillings: {start: 0, min: 0}
  past: {table: pasts}
  loss: {table: losses}
  # Only creatures have these two.
  bite: {start: 1, draw: hidden}
  shell: {start: 0, draw: hidden}

situation:
  tide: {start: 1, min: 1, max: 5}

conditions:
  laden:
    when: count(creel) >= 5
    text: With five or more things in your creel, the water is 1 higher for you.
  under:
    when: breath == 0
    allows: [sign]
    text: You have no Breath. Unless you sign or are hauled up, the next card drowns you.
  forfeit:
    when: debt == 6
    text: You can borrow no more, and the [[Bailiff]] is on his way.

collections:
  crew:
    as: character
    text: Four wrackers, for those who want to start at once.
    draw: [blocks, sheets]
    entries:
      Big Annis:
        trade: Dredger
        lungs: 7
        past: Ferry hand
        loss: A brother
        creel: [boathook, oilskin, rope]
        tied: Hard Frost
        text: Rowed ninety people out of Long Lapse, and counts ninety-one.
      Dab:
        trade: Mudlark
        lungs: 5
        past: Housebreaker
        loss: Your real name
        creel: [knife, rope, crowbar]
        tied: Cat’s Paw
        text: About fourteen. Was found in a drawer, floating.
      Mother Sallow:
        trade: Knotter
        lungs: 6
        past: Lamplighter
        loss: An orchard
        creel: [knife, gin, lantern]
        tied: [Slack Water, Old Sunday, Black Squall]
        text: Has not been rained on since she was a girl.
      Mr Pell:
        trade: Sexton
        lungs: 6
        past: Schoolteacher
        loss: A wife or husband
        creel: [spade, handbell, almanac]
        tied: Long Breath
        text: Lays the table for two, and does not discuss it.

tables:
  pasts:
    text: What you did, and what you kept.
    roll: d6
    rows:
      - {text: Ferry hand, do: [{gain: rope}]}
      - {text: Lamplighter, do: [{gain: lantern}]}
      - {text: Housebreaker, do: [{gain: crowbar}]}
      - {text: Schoolteacher, do: [{gain: almanac}]}
      - {text: Publican, do: [{gain: gin}]}
      - {text: Eel catcher, do: [{gain: net}]}
  losses:
    text: What the sea has of yours.
    roll: d6
    rows: [A brother, An orchard, Your real name, A wife or husband, A good dog, The year you were happy]
  names:
    roll: d8
    columns: [First, Last, Known for]
    rows:
      - [Abel, Cockle, Whistling indoors]
      - [Dorcas, Fenn, One enormous boot]
      - [Enoch, Garland, Counting under their breath]
      - [Hetty, Loam, Never sitting with their back to the sea]
      - [Jabez, Marram, A dead man’s coat]
      - [Keziah, Quill, Tasting the mud]
      - [Obed, Samphire, Paying in exact change]
      - [Tamsin, Wick, Having drowned once already]
