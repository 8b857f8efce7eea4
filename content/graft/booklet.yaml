# yaml-language-server: $schema=../../schemas/game.schema.json

# In prose, ${...} prints a value from the rules, [[Name]] refers to something by page,
# and ![[Name]] on a line of its own prints it there.
chapters:
  - title: The test
    text: |
      Keep your dungeon, your monsters and your treasure. This graft cuts attack rolls, checks,
      saves and hit points out of a B/X-style game, and sets one roll in their place. Its first
      aim is ease of use at the table.

      The referee describes the danger. The players say what they do, and **only the players
      roll**. You need two d20s, a d6 and a sheet each.

      ![[test]]

      Find your total in the left column and apply what it says, from left to right. A total
      below ${test.steps.result.min} reads as ${test.steps.result.min}. With **advantage**, roll two d20s and keep the higher: that is your
      natural roll.

      ## Saves and checks

      Where your game would ask for a save or a check, test with the ability that fits: DEX
      against a falling block, CON against poison, WIS against a charm. Before the roll, the
      referee says what Progress would win and what a Hindrance might cost. Most results give
      some of each, so the scene always moves on.

      ![A dungeon door, ajar](pictures/door.svg){width=100%}

  - title: Characters
    text: |
      ![A helm, a key and a staff](pictures/classes.svg){width=99%}

      1. **Abilities.** Note modifiers for STR, DEX, CON, INT and WIS from your usual game. If
         you have none, share out +2, +1, 0, 0 and −1.
      2. **Class.** Be a fighter, a thief or a magic-user, at level ${level.start}. Someone with
         no class is a commoner, and is proficient in nothing.
      3. **Mettle.** Outline hearts equal to your level + CON.
      4. **Gear.** Take a weapon, armor that suits your class, and three more [[items]]. A
         magic-user also has a grimoire, and casts from it before play.

      | Class | Proficient with | Armor |
      |---|---|---|
      | Fighter | A weapon: Strike, Shoot, Block | Up to heavy |
      | Thief | Picks: locks and traps | Light |
      | Magic-user | A focus: a staff or wand | None |

      Add your **proficiency bonus** to tests that suit your class, if you have the right
      equipment. Nobody adds it to Endure or Suffer. Armor without proficiency burdens you.

      ![[Proficiency bonus]]

      ![[class]]

      ![[stats]]

  - title: Gear
    text: |
      You have ${panoply.slots} panoply slots, ${hand.slots} hand slots (primary and secondary,
      left and right), ${belt.slots} on your belt and ${pack.slots} in your pack. Each holds one
      item. Anything more goes in a burden slot, and burdens you.

      A slot has up to ${hand.boxes} **use boxes**, and the item says how many count: a sword
      has ${sword.uses} and a quiver ${quiver.uses}. With all of them marked, it is broken or
      used up until you repair it in a haven turn. Armor adds its protection to [[endure]].

      ![[items]]

      ![[take]]

      ![[ready]]

      ![[drop]]

      ![A torch, a rope, a shield, a quiver and a flask](pictures/gear.svg){width=100%}

  - title: Combat
    fit: spread
    text: |
      **Peril kills unless an action prevents it.** Nobody rolls to hit you: the referee says
      what is coming, and you answer it. In each round, everyone makes one approach move, and
      one avoidance move against each attack that comes their way.

      An opponent needs only one number. Its **threat** is its hit dice or level. If you have
      no better measure, let it fall after that many hits.

      ![[Approach]]

      ![A sword and an axe behind a shield](pictures/clash.svg){width=100%}

      \page

      ![[Avoidance]]

      Block and Dodge stand in for the enemy’s attack roll. When a result names another move,
      make that move at once. The threat stays the same, but advantage does not carry over.

      Endure and Suffer stand in for damage. Your armor takes the first of it and your hearts
      take the next. When you are told to mark mettle, mark hearts equal to the threat, or as
      many as you have. Told to mark mettle with none left, you Suffer.

      ![Arrows against a shield](pictures/arrows.svg){width=100%}

  - title: Wounds
    text: |
      A Sprain or Fracture disables one hit location. The referee says what that rules out: you
      do not run on a broken leg, or hold a shield with a sprained arm.

      ![[hit location]]

      ![[conditions]]

      ![[end of round]]

      ![[heal]]

      ![[opponents]]

      ![A skull and bones](pictures/skull.svg){width=100%}

  - title: Magic
    text: |
      A spell is not a single effect. It is a power that you carry, and that other magicians
      can sense. You cast it from a grimoire during a **haven turn**, a stretch of safe days
      between expeditions, and it stays active in one of your spell slots.

      You have ${spell_slots.formula} spell slots, and each spell has uses equal to your
      proficiency bonus. Take spells from your usual game, or give each a name and a domain:
      *witchlight* might kindle, dazzle or reveal.

      To produce an effect, say what you want of the spell. If the referee agrees that it lies
      within the domain, Invoke.

      ![[invoke]]

      ## Haven turns

      ![[cast]]

      ![[repair]]

      ![An eye over an open grimoire](pictures/grimoire.svg){width=99%}

terms:
  Advantage: Roll two d20s and keep the higher.
  Focus: A staff or wand.
  Haven turn: Safe days between expeditions, when gear is repaired and spells are cast.
  Natural roll: What the d20 shows, before any modifier.

rulings:
  - question: What belongs in the blank cells?
    answer: The cells that read “nothing”, and the missing prerequisites, are inferred from a copy of the table that had lost its blanks.
  - question: What if a modified total runs off the table?
    answer: It never reads as less than ${test.steps.result.min}, and any total past the top reads as ${test.triumph}.
  - question: What is advantage?
    answer: The higher of two d20s, which counts as the natural roll. It does not carry into a chained move, but threat does.
  - question: What if the threat is more than your hearts?
    answer: Mark what is left. You Suffer only when none were left beforehand.
  - question: Which CON goes into Mettle?
    answer: The modifier. Mettle is at least 0.
  - question: What does Recover 1 recover?
    answer: It clears one heart.
  - question: Which item does “mark use” mark?
    answer: The weapon on Strike, the blocking item on Block, the armor on Endure, and otherwise your choice. With no such item it costs nothing.
  - question: Who adds proficiency in combat?
    answer: A fighter adds it to Strike, Shoot and Block. Nobody adds it to Endure or Suffer.
  - question: In what order do effects happen?
    answer: Left to right.
  - question: What do hits, Position, lost balance, healing and burden do?
    answer: They are reported, and the referee judges.
  - question: STR or DEX for Maneuver?
    answer: Whichever is higher.
  - question: What does broken gear do?
    answer: It fills its slot and nothing else. Broken armor neither protects nor burdens.
  - question: Where do the gear, round order and starting modifiers come from?
    answer: Only the sword and quiver are the author’s. The rest is this edition’s, so that you can play from it alone.
