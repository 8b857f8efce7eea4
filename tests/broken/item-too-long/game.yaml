name: Broken
inventory:
  belt: {slots: 1, start: [pike]}
items:
  pike: {size: 2}
