"""What differs between two versions of a game, in words of rules."""
