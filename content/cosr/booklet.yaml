# yaml-language-server: $schema=../../schemas/game.schema.json

# In prose, ${...} prints a value from the rules, [[Name]] refers to something by page,
# and ![[Name]] on a line of its own prints it there.
chapters:
  - title: Setting out
    text: |
      Somewhere past the last garden wall there is a door in a hill, and nobody has been
      through it for years. You have a free afternoon, a few friends and some sandwiches.

      This is a game about going to look. **Nobody gets hurt.** Dark stairs are still dark and
      trolls are still very large, but the worst that can happen is that you have had enough,
      and go home.

      One of you is the **GM**, who describes the place and speaks for all who live there.
      Everyone else plays one explorer. You need pencils, a sheet each, and a d4, d6, d8, d10
      and d12. An adventure takes an evening.

      ## Making an explorer

      1. Agree on a tier for the adventure. Begin with Basic, where you have
         ${Basic.starting_mettle} Mettle and your Trouble Die is a ${Basic.starting_die}.
      2. Choose a name, and say what you were meant to be doing today.
      3. Fill your Pack with ${pack.slots} things from home. Name your own, or roll on
         [[pack items]].

      ![[tiers]]

      ![Three explorers set out past the garden wall](pictures/explorers.svg){side=bottom-left width=100%}

  - title: Getting into trouble
    text: |
      ![A lantern over a dark stair](pictures/stair.svg){side=right width=25%}

      Say what you do. If it is within your means, it works: there is no roll to climb a tree
      or to be charming to a toad. If it is beyond you, the GM says so, and you look for
      another way.

      When the circumstances are frightening or dangerous, it *still* works, but it may cost
      you some nerve. Cast the Trouble Die and compare it with the Mettle that you have now.
      Low is good. The less Mettle you have left, the more a cast can take.

      ![[trouble]]

      However small the die, it is always cast. When it has no more sides than you have
      Mettle, only its top face costs you anything.

      ## Your Pack

      After a cast that would cost you Mettle, you may break or lose one thing from your Pack
      instead. Tell everyone how it happens: the umbrella blows inside out, or the jam jar
      rolls away into the dark. Cross it off. It cancels the whole loss, however large.

      ![[pack items]]

      ## Putting the kettle on

      The GM will tell you honestly whether a place is safe. Do not leave it too long: once
      your Mettle is gone, it is too late for tea.

      ![[break]]

      > **GM:** The stair goes down into the dark, and something at the bottom is snoring.
      >
      > **Player:** I go down backwards, humming, with my eyes shut.
      >
      > **GM:** The humming is a Half Advantage. Shutting your eyes is not. You reach the
      > bottom either way; let us see how you feel when you get there.

      ![A kettle over a fire](pictures/kettle.svg){side=bottom-right width=75%}

  - title: Being clever
    text: |
      Before you cast, look about you. Whatever makes the moment less alarming shrinks the
      die, from d12 to d10, d8, d6 and at last d4. An idea that goes to the heart of the matter
      is a **Full Advantage**; one that only helps is a **Half**. They count for one cast.
    show: [Advantages]

  - title: Going home
    text: |
      At 0 Mettle you are **ready to retire**. There is no shame in it: you have been brave
      all day, and now you want your own armchair. You leave as soon as it is safe. Until
      then you can only keep out of danger, or protect a friend.

      ![[protect]]

      Nobody sits out for long. Say your goodbyes, take your share of the treasure, and turn
      your sheet over.

      ![[late arrival]]

      ![A cat asleep in an armchair](pictures/armchair.svg){side=bottom-right width=62%}

  - title: Running the game
    text: |
      Draw six or eight places and join them with paths. Give each one something to wonder at,
      and half of them something alarming: a height, a darkness, a large resident with
      opinions. Make one of them plainly safe, for the [[break]].

      ![The ghost of a housekeeper](pictures/ghost.svg){side=right width=27%}

      - **Say what is frightening** before anyone commits to it. A cast should never be a
        surprise.
      - **Put the answers in the room.** For every fright, leave one Full Advantage lying about
        and be ready to admire any Half that the players invent.
      - **Ask for few casts.** One covers a whole crossing or conversation. A handful is enough
        to send an explorer home.
      - **Let everyone want something.** Residents are lonely, proud, peckish or trying to
        sleep. None of them is there to be beaten.

      ## What they find

      Reward curiosity with a roll on the [[treasure]] tables. The first die picks a table and
      the second picks a line; do not add them. A treasure does just what it says, and using
      one well is often an Advantage. Save a trove for the farthest room, and end the evening
      by asking where each find will live at home.

      ![[trove]]

      ![A troll in bed, with a cat on his chest](pictures/troll.svg){side=page}

  - title: The door in the hill
    fit: spread
    text: |
      A first adventure, for the Basic tier. The miller’s cat went in three days ago, and has
      not come home for her supper.

      1. **The boot room.** Forty pairs, all tiny, all polished. A lantern hangs by the door.
      2. **The long stair.** Dark, and it echoes. *Frightening.* The number of steps is chalked
         on the top one.
      3. **The millrace.** One beam crosses loud black water. *Dangerous.* A coil of rope is
         being used as a nest.
      4. **The kitchen.** Warm, swept and plainly safe. One treasure from the Pantry.
      5. **The gallery.** The ghost of a housekeeper stands in the only doorway. *Frightening.*
         Her name is stitched on a sampler in the kitchen.
      6. **The nursery.** Dust sheets, and a music box that is far too big for any child. One
         treasure from the Toy Chest.
      7. **The bedroom.** A troll who has not slept for a week. *Frightening.* The cat is on
         his chest, and he dares not move.
      8. **The attic.** A round window, the whole valley in the evening sun, and a trove.

      The stair leads from the boot room to the millrace and the kitchen. Beyond the millrace
      is the nursery; beyond the kitchen, the gallery and then the bedroom. The troll has the
      attic key, and gives it to anyone who gets him a night’s rest.

      ![A row of small boots, and a cat](pictures/boots.svg){side=bottom-left width=100%}

      ![The hill cut open, to show its eight places](pictures/map.svg){side=page}

  - title: Things to find
    text: |
      Nothing here will win a fight or make a fortune. It was all somebody’s favourite.

      ![A shelf of treasures](pictures/shelf.svg)

      ![[treasure]]

      ## Making your own

      Take something from a kitchen drawer and give it one good habit. It should solve a small
      trouble completely, and a large one only in clever hands. If it could be used to hurt
      someone, put it back and take the thing next to it.

      Treasures do not take up room in your Pack, and breaking one cancels nothing. They go
      home with whoever found them.

      ![An open chest](pictures/hoard.svg){width=85%}

terms:
  Advantage: A clever use of the situation. A Full one shrinks the Trouble Die by a size; so do two Halves.
  Cast: A roll of the Trouble Die.
  GM: The player who describes the world and judges Advantages.
  Trouble Die: The die that you cast in frightening or dangerous circumstances. Your tier sets its size.

rulings:
  - question: How much Mettle does Basic start with?
    answer: ${Basic.starting_mettle}. The published figure comes only from a worked example.
  - question: How small can the Trouble Die get?
    answer: The sizes run d12, d10, d8, d6, d4, and stop there.
  - question: Do Advantages last?
    answer: They count for one cast, and a lone Half does nothing.
  - question: Can a bad cast make the action fail?
    answer: No. It succeeds whatever the cast.
  - question: Can Mettle go below nothing?
    answer: No. It stops at 0.
  - question: How does the Pack work?
    answer: It holds ${pack.slots} named items. You choose after the cast, and one item cancels the whole loss.
  - question: Who gets a break, and when?
    answer: Each character gets one, and not at 0 Mettle.
  - question: What does a late arrival bring?
    answer: Full Mettle, a new Pack and an unused break.
  - question: Do treasures go in the Pack?
    answer: No. They are carried besides it, and cannot be broken to cancel a loss.
  - question: How big is a trove?
    answer: All twelve items of one table.
