# yaml-language-server: $schema=../../schemas/game.schema.json

collections:
  staff:
    as: character
    draw: [blocks, cards]
    entries:
      Tallycrab:
        breath: 2
        bite: 1
        wants: To count things
        sign: Clicking, in fives
        says: “Was that with you when you came?”
        picture: pictures/tallycrab.svg
        text: >-
          Big as a footstool, with a lot number on its back. Spill some buttons, and it must stop
          and add them up.

          **Today:** two of them disagree about a total, and want you to settle it.
      Writ gull:
        breath: 1
        bite: 1
        wants: To be signed for
        sign: A shadow that circles
        says: “Just here, and here, and initial there.”
        picture: pictures/gull.svg
        text: >-
          Screams your name until you take the paper from its beak. Whoever does marks 1 Debt.

          **Today:** it has the wrong name, and will not be told.
      Pawnseal:
        breath: 4
        bite: 2
        wants: A bargain
        sign: Three brass floats
        says: “You were hardly using it.”
        picture: pictures/pawnseal.svg
        text: >-
          Lends any tool, or tells any secret, against your coat, your shadow or your middle name.

          **Today:** she is wearing a laugh that you know.
      Assessor:
        breath: 5
        bite: 2
        wants: Correct paperwork
        sign: Chalk on the lintels
        says: “Fourpence. With the boots, fivepence.”
        picture: pictures/assessor.svg
        text: >-
          A heron nine feet tall. It can price anything at a glance, and it cannot say what is
          untrue.

          **Today:** it has valued one of you at far more than the rest.
      Notary:
        breath: 8
        bite: 2
        wants: To finish for the day
        sign: Blue-black puddles
        says: “This is the wrong window.”
        picture: pictures/notary.svg
        text: >-
          Eight arms, eight pens, its own ink. It attacks twice a round. What it stamps, the sea
          must honour.

          **Today:** seven arms are working. The eighth is doing the crossword.
      Bailiff:
        breath: 8
        shell: 1
        bite: 3
        wants: Whoever owes most
        sign: Three slow knocks
        says: “No hurry.”
        picture: pictures/bailiff.svg
        text: >-
          A diving suit full of sea. He walks, he knocks, he waits to be let in. Beaten, he is
          back next tide.

          **Today:** he is sitting on a milestone, emptying a boot.

  fixtures:
    as: character
    draw: [blocks, cards]
    entries:
      Lodger:
        breath: 4
        bite: 2
        wants: News of the living
        sign: A scrubbed step
        says: “You must excuse the damp.”
        picture: pictures/lodger.svg
        text: >-
          One of the drowned, still keeping house. Perfectly civil until you touch the spoons.

          **Today:** she has laid a place for you, and the soup is moving.
      Mud hound:
        breath: 3
        bite: 2
        wants: A master
        sign: Prints that fill with water
        says: “Hff.”
        picture: pictures/hound.svg
        text: >-
          Every sheepdog that would not leave the farm. It herds you, patiently, away from the
          shore.

          **Today:** it brings you a lead, with a hand still in the loop.
      Chimney conger:
        breath: 7
        bite: 3
        wants: Something warm
        sign: Wet soot
        says: “Shut that door.”
        picture: pictures/conger.svg
        text: >-
          Has grown to fit the flue, bends and all. It reaches anywhere in the room, and no
          farther.

          **Today:** its head is in this house, and its tail is next door.
      Lamp wife:
        breath: 4
        bite: 2
        wants: Company at supper
        sign: A smell of toast
        says: “Come in, you look perished.”
        picture: pictures/lampwife.svg
        text: >-
          In fog, she is a lit window with someone you love behind it. The rest of her is mouth.

          **Today:** your own kitchen window, nine miles from home.
      Bell hermit:
        breath: 5
        shell: 1
        bite: 3
        wants: A bigger house
        sign: A furrow
        says: “It was roomy when I took it.”
        picture: pictures/hermit.svg
        text: >-
          Lives in a church bell. When it runs it rings, and the Clerk draws. Evicted, it has
          no Shell.

          **Today:** it is trying on a bandstand.
      Mourner:
        breath: 2
        bite: 3
        wants: A funeral
        sign: Salt drizzle
        says: “Such a shame. And so young.”
        picture: pictures/mourner.svg
        text: >-
          A jellyfish in a black veil, adrift at head height. It follows whoever has least Breath.

          **Today:** it has your name on a wreath, and would like to check the date.
