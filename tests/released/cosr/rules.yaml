# Change a number here and the module, the cards, the prose and the odds all follow.
tiers:
  Basic:
    starting_mettle: 5
    starting_die: d8
    text: Cellars, orchards and the nearer woods.
  Advanced:
    starting_mettle: 6
    starting_die: d10
    text: Sunken halls, and roads that wander at night.
  Expert:
    starting_mettle: 7
    starting_die: d12
    text: The places that even the crows go round.

character:
  mettle:
    start: starting_mettle
    min: 0
    max: starting_mettle
    draw: hearts
    text: How much more fright you can take today. It is nerve, never health.
  had_break:
    start: no
    label: Break taken

inventory:
  pack:
    slots: 3
    start: [Ball of string, Jam jar, Umbrella]
    text: Things from home. Breaking or losing one cancels a loss of Mettle.

conditions:
  ready to retire:
    when: mettle == 0
    allows: [protect, late arrival]
    text: >-
      You have had enough for one day, and will leave when it is safe. Until then you can
      only keep out of danger, or break a Pack item to protect a friend.

rolls:
  Trouble Die:
    ask:
      full: {start: 0, min: 0, label: Full Advantage, text: Each makes the die one size smaller.}
      half: {start: 0, min: 0, label: Half Advantage, text: Two make the die one size smaller.}
      base_die: {start: starting_die, text: The die before any Advantage.}
    steps:
      die: step(base_die, full + floor(half / 2), [d12, d10, d8, d6, d4])
      cast: {roll: die}
    bands:  # tried in order
      Above Mettle: cast > mettle
      Top face: cast == die
      Anything else: otherwise

moves:
  trouble:
    text: >-
      When you act in frightening or dangerous circumstances, you succeed, and you cast the
      Trouble Die. Each Full Advantage, or pair of Halves, makes it one size smaller.
    roll: Trouble Die
    outcomes:
      Above Mettle:
        text: Lose the difference
        do:
          - run: Lose N Mettle
            with: {N: cast - mettle}
      Top face: Lose 1 Mettle
      Anything else: Keep your nerve

  break:
    text: Once in an adventure, stop somewhere safe and put the kettle on. Regain all your Mettle.
    needs:
      No break taken yet: not had_break
    do:
      - set: mettle
        to: starting_mettle
      - set: had_break
        to: yes

  protect:
    text: >-
      When you are ready to retire and a friend casts the Trouble Die, you may break one of
      your own Pack items to cancel their loss.
    ask:
      friend: {kind: character}
    needs:
      Ready to retire: ready_to_retire
      A Pack item: pack
      A friend with Mettle left: not friend.ready_to_retire
    roll: Trouble Die
    rolled_by: friend
    outcomes:
      Above Mettle:
        text: Step in, or they lose the difference
        do:
          - run: Step in
            with: {loss: cast - friend.mettle}
      Top face:
        text: Step in, or they lose 1 Mettle
        do:
          - run: Step in
            with: {loss: 1}
      Anything else: nothing

  late arrival:
    text: >-
      As you head home, you pass someone hurrying the other way. This is your new character,
      with full Mettle, a new Pack and an unused break.
    ask:
      newcomer: {kind: text, text: The new character’s name.}
    needs:
      Ready to retire: ready_to_retire
    do:
      - set: name
        to: newcomer
      - set: mettle
        to: starting_mettle
      - set: had_break
        to: no
      - clear: pack
      - {table: pack items, into: pack}
      - {table: pack items, into: pack}
      - {table: pack items, into: pack}

  trove:
    text: When you find a whole hoard, roll only the ${treasure.roll}. All of that table is there.
    do:
      - table: treasure
        whole: yes

effects:
  Lose N Mettle:
    text: Cross off that much Mettle, or break one Pack item to cancel the whole loss.
    do:
      - choose:
          Take the loss:
            - reduce: mettle
              by: N
          Break an item:
            if: pack
            then:
              - lose: pack

  Step in:
    text: Break one of your own Pack items, and your friend loses nothing.
    do:
      - choose:
          Break an item:
            - lose: pack
          Stand back:
            - as: friend
              do:
                - run: Lose N Mettle
                  with: {N: loss}

  Keep your nerve: Your heart thumps, and that is all.

# These run at every build. If a change to the rules makes one untrue, the build says so.
examples:
  - move: trouble
    text: With Mettle 5, you edge along a beam above the millrace.
    character: {mettle: 5}
    set: {base_die: d8}
    dice: [7]
    expect: {mettle: 3}

  - move: trouble
    text: With Mettle 4 and the die down to a d4, you tiptoe past the troll.
    character: {mettle: 4}
    set: {base_die: d4}
    dice: [4]
    expect: {mettle: 3}

  - move: trouble
    text: Down to Mettle 2, you meet the bats, and put up your umbrella.
    character: {mettle: 2, pack: [Jam jar, Umbrella]}
    dice: [4]
    choose: [Break an item, Umbrella]
    expect: {mettle: 2, pack: [Jam jar]}
