name: Mettle Rules Graft
version: 0.1
tagline: One test in place of attack rolls, checks, saves and hit points
language: en-US
credits:
  - The mechanics of the Mettle Rules Graft v0.1 are by Brendan of Necropraxis.
  - >-
    This is an unofficial playtest edition. Its prose, rulings, cover, the commoner, and all
    gear but the sword and quiver are model-written for rulepress, and are not the author’s.
licence: >-
  The wording and cover are under the MIT license. The author of the mechanics
