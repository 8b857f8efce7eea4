"""The small languages that designers type: dice, ranges and formulas."""
