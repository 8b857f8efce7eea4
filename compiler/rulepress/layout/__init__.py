"""Stage 7: a game becomes HTML for cards, handouts, the booklet and the web."""
