# yaml-language-server: $schema=../../schemas/game.schema.json

collections:
  travellers:
    as: character
    text: Someone to pick up and play. She is this edition’s, and not the author’s.
    entries:
      Marigold:
        tier: Basic
        pack: [Ball of string, Jam jar, Umbrella]
        text: Went out to return a casserole dish, and took the long way.

# Try: rulepress odds cosr "an evening out" --sweep Marigold.tier
scenes:
  an evening out:
    text: >-
      ${an evening out.rounds} casts with no Advantage. Marigold breaks a Pack item whenever that
      saves Mettle, and takes her break when she is down to 2.
    sides: {Still exploring: [Marigold]}
    rounds: 12
    each_turn:
      - {if: mettle <= 2 and not had_break, then: break}
      - trouble
    choose: Break an item
    out: ready_to_retire
    sweep: Marigold.tier
