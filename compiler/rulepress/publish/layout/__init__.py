"""A game becomes HTML for cards, handouts, the booklet and the web."""
