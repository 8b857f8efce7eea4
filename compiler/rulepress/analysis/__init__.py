"""What the rules come to: odds, findings and changes."""
