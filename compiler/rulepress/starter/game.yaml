# Every .yaml file in this folder is part of the game. Split or join them as you like.
# Indent with spaces. A line that starts with # is a note to yourself.

name: My game
version: 0.1
language: en  # or fr, de, es, it, pt or pl, for the words that rulepress adds
tagline: Couriers carry the last post through a city of fog
credits: Begun from the model-written rulepress starter game. Put your own name here.

theme:
  look: soft  # or stark, zine or plain
  accent: "#1f5f6b"  # headings, dice and card edges
  tint: "#e6f0ef"

print:
  paper: letter  # or a4
  cards: poker  # or tarot, or index

chapters:
  - title: The last post
    # Prose is Markdown. ${...} prints a value from the rules, so it never goes stale.
    # [[Name]] refers to something by page, and ![[Name]] prints it on the spot.
    text: |
      The lamps are going out, the fog is coming in, and one letter is still in your bag. One
      player is the **City**, and describes each street. The others are couriers.

      Choose a night. On a misty one you set out with ${Misty.starting_oil} measures of oil.
      In each street the City rolls on [[streets]], and you say how you get through. Cross
      five streets and the letter is delivered. Run out of oil and it must wait for morning.

      ![[tiers]]

      ![[dash]]

  - title: The city
    text: |
      Say what the couriers hear before what they see. Let every delay be someone who wants
      something small.
    show: [streets, passers-by]

rulings:  # open questions, printed for your playtesters
  - question: Can couriers share oil?
    answer: No. Each has their own lamp.
