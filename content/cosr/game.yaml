# yaml-language-server: $schema=../../schemas/game.schema.json

name: COSR
version: 0.1
tagline: A cosier game of old ruins, kind strangers and getting home for tea
blurb: |
  There is a door in a hill that nobody has opened for years.

  Take a few friends and some sandwiches. Nobody gets hurt: the worst that can happen
  is that you have had enough, and go home. Inside are the rules, a first adventure
  with its map, and eight tables of small, kind treasures.
language: en-GB
credits:
  - The mechanics of COSR (Cosier OSR) are by Quasifinity Games.
  - >-
    This is an unofficial playtest edition. Its prose, treasures, Pack items, further
    Advantages, rulings and pictures are model-written for rulepress, and are not the author’s.
licence: >-
  The wording and pictures are under the MIT licence. The author of the mechanics
  states no licence, and none is granted here.

theme:
  look: soft
  body_font: Alegreya Sans
  heading_font: DM Serif Display
  ink: "#33261f"
  accent: "#9c3d25"
  tint: "#f8edda"
  chapter_starts: new-page
  cover: cover.svg
  back_cover: pictures/night.svg

print:
  deck: [treasure]  # also print one treasure to a card
