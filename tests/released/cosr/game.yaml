name: COSR
version: 0.1
tagline: A cosier game of old ruins, kind strangers and getting home for tea
language: en-GB
credits:
  - The mechanics of COSR (Cosier OSR) are by Quasifinity Games.
  - >-
    This is an unofficial playtest edition. Its prose, treasures, Pack items, further
    Advantages, rulings and cover are model-written for rulepress, and are not the author’s.
licence: >-
  The wording and cover are under the MIT licence. The author of the mechanics
