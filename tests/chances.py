"""Odds worked out without the product: by counting the ways that dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

from helpers import as_json, odds


def die(sides):
    return dict.fromkeys(range(1, sides + 1), Fraction(1, sides))


def exploding(sides, enough):
    """Totals of `enough` or more are lumped together, so that the chances add up to one."""
    below = {
        total: Fraction(1, sides) ** (total // sides + 1)
        for total in range(1, enough)
        if total % sides
    }
    return below | {enough: 1 - sum(below.values())}


def weighed(result, *dice):
    """The chance of each thing that `result` makes of the faces."""
    found = Counter()
    for fall in product(*(each.items() for each in dice)):
        chance = Fraction(1)
        for _, each in fall:
            chance *= each
        found[result(*(face for face, _ in fall))] += chance
    return dict(found)


def possible(*arguments, **settings):
    """The product's odds, without the bands that cannot come up."""
    return {band: p for band, p in odds(*arguments, **settings).items() if p}


def chance_that(formula, *arguments):
    return Fraction(as_json("odds", *arguments, "--chance", formula)["chance"])
