# yaml-language-server: $schema=../../schemas/game.schema.json

tables:
  tide deck:
    roll: deck
    rows:
      - name: The water rises
        text: Add 1 to the Tide.
        weight: 6
        picture: pictures/tide-rises.svg
      - name: Company
        text: "Something comes: roll on [[callers]]."
        weight: 3
        picture: pictures/tide-company.svg
      - name: Stillness
        text: Only dripping.
        weight: 3
        picture: pictures/tide-still.svg
      - name: Fog
        text: Until the next card, you can see as far as your hand.
        picture: pictures/tide-fog.svg
      - name: Soft ground
        text: Whoever carries most is in to the waist.
        picture: pictures/tide-soft.svg
      - name: A glint
        text: Roll on [[salvage]]. It is just out of reach.
        picture: pictures/tide-glint.svg
      - name: Interest
        text: If anyone has Debt, whoever has most marks another.
        picture: pictures/tide-interest.svg
      - name: A bell
        text: The drowned all stop and face the church.
        picture: pictures/tide-bell.svg
      - name: Sun
        text: Everyone gets back 1 Breath.
        picture: pictures/tide-sun.svg

  callers:
    text: Roll a d6 and add the Tide.
    roll: d6
    rows:
      2-: "[[Writ gull]]"
      3: "[[Tallycrab]]"
      4: "[[Pawnseal]]"
      5: "[[Lodger]]"
      6: "[[Mud hound]]"
      7: "[[Mourner]]"
      8: "[[Lamp wife]]"
      9: "[[Assessor]]"
      10+: "[[Bailiff]]"

  salvage:
    roll: d12
    columns: [You find, Counts as]
    rows:
      - [Six spoons tied with ribbon, Trinket]
      - ["A glass eye, blue, still looking", Trinket]
      - [A christening mug with your name on it, Trinket]
      - [A wedding ring round a razor clam, Trinket]
      - [Ivory teeth on a gold spring, Trinket]
      - [A jar of dry air from before, Trinket]
      - ["A teapot, with lodger", Plate]
      - [The cup for Best Ram, Plate]
      - [Candlesticks that burn under water, Plate]
      - [A doctor’s case of silver saws, Plate]
      - [A clock that keeps the old time, Heirloom]
      - [A portrait that has been holding its breath, Heirloom]

  parish:
    text: Roll once for each column.
    roll: d6
    columns: [Name, Ending, Taken during]
    rows:
      - [Great, Owing, A wedding]
      - [Nether, Tithe, The harvest]
      - [Long, Lapse, A hanging]
      - [Cold, Farthing, A cricket match]
      - [Saint’s, Default, An election]
      - [Market, Pledge, The night]
  places:
    text: Roll once for each column.
    roll: d8
    columns: [Place, Now]
    rows:
      - [Mill, Turning backwards]
      - [School, Full to the ceiling with herring]
      - [Forge, Furred with mussels]
      - [Inn, Laid for dinner]
      - [Manor, Upside down]
      - [Chapel, Buried to the eaves]
      - [Railway halt, Crated up and labelled]
      - [Orchard, Perfectly dry]
  hazards:
    roll: d8
    rows:
      - Mud with a skin like a road
      - A wall that only water held up
      - A channel running the wrong way
      - Razor clams under every step
      - A cellar that breathes in
      - Weed that tightens as it dries
      - A stair that ends a floor early
      - A whale, dead, and swelling
  client:
    roll: d8
    rows: [A bankrupt bishop, A child with a jar of pennies, The mayor’s mother, An insurance agent, A very damp stranger, Your landlady, Two sisters who do not speak, The last wracker to retire]
  prize:
    roll: d8
    rows: [a will, a headstone, a hive of bees, the other glove, a signed confession, a sleeping baby, a racing pigeon, the key to the wall]
  jobs:
    roll: d4
    rows:
      - "[[client]] wants [[prize]] fetched, and no questions."
      - "[[client]] wants [[prize]] put back before it is missed."
      - "[[client]] sent a crew for [[prize]]. One boot came home."
      - "[[client]] must reach [[prize]] in person, and cannot swim."
  news:
    text: Roll once between tides.
    roll: d6
    rows:
      - Every well in town has turned salt.
      - A lot number is chalked on your door.
      - A rival crew is buying rope, and smiling.
      - Someone drowned has come home, and wants their room back.
      - Silver is up. Plate fetches double.
      - The sea sends a polite note, and a fish.
  letters:
    text: When someone borrows, the sea confirms it. Roll to see how.
    roll: d4
    rows:
      - A ring of barnacles round one wrist.
      - Their name, in worm casts, on the mud ahead.
      - They cough up a small, dry ticket.
      - Every shell says thank you for your custom.
  drowned:
    text: For anyone met in a doorway or a pew.
    roll: d4
    columns: [Who, Asks]
    rows:
      - [Mrs Tansy, "Did my Alfred marry?"]
      - [Old Crowther, "Who won the match?"]
      - [The Dace twins, "Is it still Sunday?"]
      - [Nurse Ivory, "Will you post this?"]
  rumours:
    text: Each wracker has heard one. All are true.
    roll: d4
    rows:
      - The warden drank at the Plough, and hid things there.
      - The parson never could bear an empty church.
      - Nothing binds the sea until it is stamped.
      - The mill leat runs all the way to the wall.
