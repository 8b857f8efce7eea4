# yaml-language-server: $schema=../../schemas/game.schema.json

name: Mettle Rules Graft
version: 0.1
tagline: One test in place of attack rolls, checks, saves and hit points
blurb: |
  Keep your dungeon, your monsters and your treasure.

  Cut out the attack rolls, the checks, the saves and the hit points, and set one roll in
  their place. Only the players roll it, and **peril kills unless an action prevents it**.
language: en-US
credits:
  - The mechanics of the Mettle Rules Graft v0.1 are by Brendan of Necropraxis.
  - >-
    This is an unofficial playtest edition. Its prose, rulings, pictures, the commoner, and all
    gear but the sword and quiver are model-written for rulepress, and are not the author’s.
licence: >-
  The wording and pictures are under the MIT license. The author of the mechanics
  states no license, and none is granted here.

theme:
  look: stark
  body_font: Barlow
  heading_font: Anton
  ink: "#111111"
  accent: "#111111"
  tint: "#ebebe8"
  chapter_starts: new-page
  cover: cover.svg
  back_cover: pictures/back.svg
