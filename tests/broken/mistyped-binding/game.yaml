name: Broken
tiers: {Easy: {hearts: 5}}
chapters:
  - title: One
    text: |
      First line.
      You have ${Easy.haerts}.
