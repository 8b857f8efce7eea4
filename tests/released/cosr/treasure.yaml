# Tables in a table: the d8 picks a room, and the d12 picks a thing in it.
tables:
  treasure:
    text: Roll both dice for one find. Roll only the first for a trove, which is that whole table.
    credit: Model-written for this edition
    roll: d8
    rows:
      1:
        name: The Pantry
        roll: d12
        rows:
          - name: Everwarm teapot
            text: Keeps one cup hot for whoever is running late.
          - name: Yesterday’s marmalade
            text: A spoonful brings back what you dreamed.
          - name: Honest flour
            text: Will not rise in a house where someone is fibbing.
          - name: Picnic cheese
            text: Grows back overnight, if you leave the rind.
          - name: Thunder pickles
            text: The jar rumbles an hour before rain.
          - name: Peacemaker’s pie dish
            text: Every slice comes out exactly fair.
          - name: Seaside salt
            text: One pinch, and you hear gulls until supper.
          - name: Singing egg timer
            text: Knows one ballad, three minutes long.
          - name: Midwinter plums
            text: Eat one and your breath smells of August.
          - name: Guest biscuit tin
            text: Holds one more than you have visitors.
          - name: Sleepy nutmeg
            text: Grated on milk, it makes even owls yawn.
          - name: Grandmother’s ladle
            text: Tuts softly when the soup needs pepper.

      2:
        name: The Wardrobe
        roll: d12
        rows:
          - name: Puddle boots
            text: Leave dry footprints across any wet floor.
          - name: Homing mittens
            text: A lost one inches back by morning.
          - name: Blushing bonnet
            text: Turns pink when someone nearby admires you.
          - name: Moth’s waistcoat
            text: All holes, yet the warmest thing you own.
          - name: Scarf for two
            text: Always just long enough to share.
          - name: Librarian’s slippers
            text: Hush the creakiest floorboard.
          - name: Orchard apron
            text: There is a windfall in the pocket each noon.
          - name: Cloudy nightcap
            text: Lends you the dreams of a contented sheep.
          - name: Birthday cardigan
            text: Fits anyone to whom it is given, never sold.
          - name: Firefly buttons
            text: Six of them, each bright enough to read by.
          - name: Coat of manners
            text: Its sleeves hold doors open behind you.
          - name: Weathercock hat
            text: The feather points to tomorrow’s wind.

      3:
        name: The Potting Shed
        roll: d12
        rows:
          - name: Gossip beans
            text: By dawn they whisper who has walked past.
          - name: Drizzle can
            text: Pours one small grey cloud, which follows you.
          - name: Pocket lawn
            text: Unfolds to seat four, daisies included.
          - name: Snail whistle
            text: They all come. It takes about a week.
          - name: Apologetic trowel
            text: Digs round every root and worm.
          - name: Moonflower bulb
            text: Opens for anyone who cannot sleep.
          - name: Bramble comb
            text: Parts a thicket as neatly as hair.
          - name: Bee’s calling card
            text: Any hive will receive you politely.
          - name: Walking flowerpot
            text: Shuffles after the sun on clay toes.
          - name: Acorn of good shade
            text: Casts the shadow of the oak it will be.
          - name: Scarecrow’s glove
            text: Birds will perch on it and hear you out.
          - name: Evergreen twine
            text: Whatever it ties up puts out leaves.

      4:
        name: The Library
        roll: d12
        rows:
          - name: Dozing bookmark
            text: Reads on aloud when your eyes close.
          - name: Atlas of short cuts
            text: All are longer, and all are lovelier.
          - name: Second-thoughts ink
            text: Unkind words fade before they dry.
          - name: Mouse dictionary
            text: Forty pages, mostly about crumbs.
          - name: Paper wren
            text: Flies one line to someone you miss.
          - name: Rainy-day novel
            text: Gains a chapter in every storm.
          - name: Spectacles of before
            text: Show a ruin with its curtains still up.
          - name: Fireside almanac
            text: Foretells only small, pleasant things.
          - name: Patient pencil
            text: Taps the desk when your sum goes wrong.
          - name: Visitors’ book
            text: Signed by everyone who will ever call.
          - name: Pressed summer
            text: A dry fern that warms the hand like a wall.
          - name: Overdue ticket
            text: Tugs towards whatever you have borrowed.

      5:
        name: The Toy Chest
        roll: d12
        rows:
          - name: Night-watch bear
            text: Turns his one eye to any sound in the dark.
          - name: Windless kite
            text: Flies indoors, and on the stillest day.
          - name: Uphill marble
            text: Rolls towards the nearest way out.
          - name: Tin ferry
            text: Carries a sandwich safely over any water.
          - name: Hopscotch chalk
            text: Grown-ups cannot pass without a go.
          - name: Doll’s-house lamp
            text: Lights up when someone at home thinks of you.
          - name: Unhurried top
            text: Spins until the quarrel is over.
          - name: Shadow rabbit
            text: Lives on walls, and comes when you wiggle.
          - name: Skipping rope of rhymes
            text: Teaches you the oldest song in town.
          - name: Last jigsaw piece
            text: Completes any puzzle, slightly wrongly.
          - name: Bubble pipe
            text: Each bubble keeps a giggle until it pops.
          - name: Hobby horse
            text: Whinnies at bridges, and is usually right.

      6:
        name: The Music Room
        roll: d12
        rows:
          - name: Lullaby fiddle
            text: Plays true for anyone, but only very softly.
          - name: Supper bell
            text: Heard a mile off, by the hungry alone.
          - name: Spare echo
            text: Boxed in walnut, for caves that have lost theirs.
          - name: Frog’s baton
            text: Brings a whole pond in on the beat.
          - name: Thawing flute
            text: Icicles drip in time, then let go.
          - name: Cricket in residence
            text: Chirps when a room is safe to sleep in.
          - name: Rain drum
            text: Sounds like a wet roof from a dry bed.
          - name: Tuning fork of moods
            text: Hums the note that a sulk needs.
          - name: Dancing-master’s rug
            text: Nobody on it can tread on a toe.
          - name: Shell of applause
            text: Hold it to your ear after a hard day.
          - name: Concertina of sighs
            text: Airs a stuffy room in three squeezes.
          - name: Wedding spoons
            text: Rattle when two people ought to meet.

      7:
        name: The Workshop
        roll: d12
        rows:
          - name: Darning spider
            text: Clockwork. Mends one sock a night, in red.
          - name: Forgiving glue
            text: The crack still shows, but in gold.
          - name: Key to somewhere warm
            text: Fits one airing cupboard in every town.
          - name: Generous tape measure
            text: Finds room for one more at any table.
          - name: Thimble of daylight
            text: Filled at noon, it spills all evening.
          - name: Oil of tact
            text: Quiets a hinge, or an uncle, for an hour.
          - name: Anywhere hook
            text: Hangs a coat on the empty air.
          - name: Folding doorstep
            text: Set it down, and neighbours stop to chat.
          - name: Five-more-minutes watch
            text: Grants them, once each morning.
          - name: Lost-and-found magnet
            text: Draws hairpins, coins and lost threads of talk.
          - name: Obliging stool
            text: Grows a leg to suit any hillside.
          - name: Bellows of encouragement
            text: Revive a fire with a few kind words.

      8:
        name: The Boathouse
        roll: d12
        rows:
          - name: Homesick compass
            text: Points to the last bed that you slept well in.
          - name: Bottled harbour
            text: Uncork it to calm a pond’s worth of waves.
          - name: Otter’s pebble
            text: Good for one favour on any riverbank.
          - name: Dry-sock bag
            text: Whatever goes in comes out fresh off the line.
          - name: Pocket lighthouse
            text: Blinks when a friend is looking for you.
          - name: Stepping stone
            text: Skim it, and it waits where you need a foot.
          - name: Net for reflections
            text: Lands the moon, which keeps until dawn.
          - name: Ferryman’s penny
            text: Turns up in your shoe after every crossing.
          - name: Mooring knot
            text: Holds in any gale, and undoes for a please.
          - name: Heron’s spyglass
            text: Shows only things that are keeping still.
          - name: Hammock of tides
            text: Rocks gently, however far inland.
          - name: Postcard from later
            text: In your own hand. It says that all went well.
