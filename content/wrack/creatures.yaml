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
        today: Two of them disagree about a total, and want you to settle it.
        picture: pictures/tallycrab.svg
        text: Big as a footstool, with a lot number on its back. Spill some buttons, and it must stop and add them up.
      Writ gull:
        breath: 1
        bite: 1
        wants: To be signed for
        sign: A shadow that circles
        says: “Just here, and here, and initial there.”
        today: It has the wrong name, and will not be told.
        picture: pictures/gull.svg
        text: Screams your name until you take the paper from its beak. Whoever does marks 1 Debt.
      Pawnseal:
        breath: 4
        bite: 2
        wants: A bargain
        sign: Three brass floats
        says: “You were hardly using it.”
        today: She is wearing a laugh that you know.
        picture: pictures/pawnseal.svg
        text: Lends any tool, or tells any secret, against your coat, your shadow or your middle name.
      Assessor:
        breath: 5
        bite: 2
        wants: Correct paperwork
        sign: Chalk on the lintels
        says: “Fourpence. With the boots, fivepence.”
        today: It has valued one of you at far more than the rest.
        picture: pictures/assessor.svg
        text: A heron nine feet tall. It can price anything at a glance, and it cannot say what is untrue.
      Notary:
        breath: 8
        bite: 2
        wants: To finish for the day
        sign: Blue-black puddles
        says: “This is the wrong window.”
        today: Seven arms are working. The eighth is doing the crossword.
        picture: pictures/notary.svg
        text: Eight arms, eight pens, its own ink. It attacks twice a round. What it stamps, the sea must honour.
      Bailiff:
        breath: 8
        shell: 1
        bite: 3
        wants: Whoever owes most
        sign: Three slow knocks
        says: “No hurry.”
        today: He is sitting on a milestone, emptying a boot.
        picture: pictures/bailiff.svg
        text: A diving suit full of sea. He walks, he knocks, he waits to be let in. Beaten, he is back next tide.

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
        today: She has laid a place for you, and the soup is moving.
        picture: pictures/lodger.svg
        text: One of the drowned, still keeping house. Perfectly civil until you touch the spoons.
      Mud hound:
        breath: 3
        bite: 2
        wants: A master
        sign: Prints that fill with water
        says: “Hff.”
        today: It brings you a lead, with a hand still in the loop.
        picture: pictures/hound.svg
        text: Every sheepdog that would not leave the farm. It herds you, patiently, away from the shore.
      Chimney conger:
        breath: 7
        bite: 3
        wants: Something warm
        sign: Wet soot
        says: “Shut that door.”
        today: Its head is in this house, and its tail is next door.
        picture: pictures/conger.svg
        text: Has grown to fit the flue, bends and all. It reaches anywhere in the room, and no farther.
      Lamp wife:
        breath: 4
        bite: 2
        wants: Company at supper
        sign: A smell of toast
        says: “Come in, you look perished.”
        today: Your own kitchen window, nine miles from home.
        picture: pictures/lampwife.svg
        text: In fog, she is a lit window with someone you love behind it. The rest of her is mouth.
      Bell hermit:
        breath: 5
        shell: 1
        bite: 3
        wants: A bigger house
        sign: A furrow
        says: “It was roomy when I took it.”
        today: It is trying on a bandstand.
        picture: pictures/hermit.svg
        text: Lives in a church bell. When it runs it rings, and the Clerk draws. Out of doors it has no Shell.
      Mourner:
        breath: 2
        bite: 3
        wants: A funeral
        sign: Salt drizzle
        says: “Such a shame. And so young.”
        today: It has your name on a wreath, and would like to check the date.
        picture: pictures/mourner.svg
        text: A jellyfish in a black veil, adrift at head height. It follows whoever has least Breath.
