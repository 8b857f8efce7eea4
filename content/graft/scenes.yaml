# yaml-language-server: $schema=../../schemas/game.schema.json

collections:
  adventurers:
    as: character
    text: One of each class, ready to play. They are this edition’s, and not the author’s.
    entries:
      Hesper Vane:
        class: fighter
        STR: 1
        CON: 1
        panoply: [heavy armor]
        hand: [sword, shield]
        belt: [dagger]
        spells: []
      Tolly Crake:
        class: thief
        DEX: 1
        CON: 1
        panoply: [light armor]
        hand: [sword, dagger]
        belt: [lockpicks]
        spells: []
      Ondine Marl:
        class: magic-user
        INT: 1
        CON: 1
        hand: [staff, dagger]
        belt: []
  opponents:
    as: character
    draw: table
    text: Level is threat, and is also the hits that they can take. These are this edition’s too.
    entries:
      Brigand: {level: 1, text: Wants the purse more than the fight.}
      Barrow hound: {level: 3, text: Never barks.}
      Bridge ogre: {level: 5, text: Takes its toll in kind.}

# Only the players roll, so an opponent's turn is the adventurer's Block or Endure.
# Try: rulepress odds graft "a fighter alone" --sweep Brigand.level=1..5
scenes:
  a fighter alone:
    sides: {adventurer: [Hesper Vane], opponent: [Brigand]}
    each_turn: &turns
      adventurer:
        - if: hand.melee
          then: [{run: strike, with: {threat: foe.level}}]
          else: [{run: maneuver, with: {threat: foe.level}}]
      opponent:
        - as: foe
          do:
            - if: hand.shield or hand.melee
              then: [{run: block, with: {threat: me.level}}]
              else: [{run: endure, with: {threat: me.level}}]
    judge: &hits {N hit: -N foe.mettle}
    out: &out {adventurer: dying or dead, opponent: mettle == 0}
    sweep: Brigand.level=1..5

  a thief alone:
    sides: {adventurer: [Tolly Crake], opponent: [Brigand]}
    each_turn: *turns
    judge: *hits
    out: *out
    sweep: Brigand.level=1..5

  a magic-user alone:
    sides: {adventurer: [Ondine Marl], opponent: [Brigand]}
    each_turn: *turns
    judge: *hits
    out: *out
    sweep: Brigand.level=1..5
