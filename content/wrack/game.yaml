# yaml-language-server: $schema=../../schemas/game.schema.json

name: Wrack
version: 1.0
tagline: The sea took the county for a debt. At low tide, you go and steal it back.
blurb: |
  Twice a month the sea goes out nine miles. It is all still there: the lanes, the
  churches, the spoons in the drawers. So are the bailiffs.

  Roll two dice and keep them above the water. **The water is rising.**

  A whole game for three to five people and one evening, with four trades, ten knots,
  twelve creatures and a drowned village to rob.
language: en-GB
credits:
  - Wrack is an original game. Its rules, words and pictures are model-written for rulepress.
licence: The rules, wording and pictures are under the MIT licence.

theme:
  look: zine
  ink: "#14262e"
  accent: "#17454f"
  tint: "#f4ecd8"
  chapter_starts: new-page
  cover: pictures/cover.svg
  back_cover: pictures/back.svg

print:
  leave_out:
    cards: [tables]
    # The adventure's secrets stay in the book, and each trade's moves are on its sheet.
    handouts:
      [rumours, drowned, put your back in, stand in front, read the mud, light fingers,
       tie on the spot, tangle, call the roll, stand surety]
  deck:
    tide deck: {size: poker, back: pictures/card-back.svg}
    knots: {size: mini, colour: "#b8431f"}
    items: {size: tile, copies: {knife: 2, lantern: 2, rope: 2, oilskin: 2, gin: 2, trinket: 6, plate: 4, heirloom: 2}}

chapters:
  - file: chapters/debt.md
  - file: chapters/water.md
  - file: chapters/tide.md
  - file: chapters/blows.md
  - file: chapters/wrackers.md
  - file: chapters/dredger.md
  - file: chapters/mudlark.md
  - file: chapters/knotter.md
  - file: chapters/sexton.md
  - file: chapters/ashore.md
  - file: chapters/gear.md
  - file: chapters/knots.md
  - file: chapters/clerk.md
  - file: chapters/parishes.md
  - file: chapters/staff.md
  - file: chapters/fixtures.md
  - file: chapters/paid-in-full.md

terms:
  Arrears: The drowned county, and the mud that it lies in.
  Clerk: The player who describes the world and speaks for the sea.
  Knack: Haul, Wade or Wits. Each is a die.
  Remainder: The last dry town.
  Wracker: Someone who robs the sea.

rulings:
  - question: Does a die that equals the water count?
    answer: No. It must be higher.
  - question: Can you borrow twice on one roll?
    answer: No. A sunk roll can become wet, but never dry.
  - question: Do two tools help more than one?
    answer: No. A friend’s help counts as a tool, too.
