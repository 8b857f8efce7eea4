"""Tables into and out of other programs' formats."""
