"""Brython's generator is CPython's, so a seed gives the same rolls in both."""

import _random


def Random(seed):
    generator = _random.Random()
    if seed is not None:
        generator.seed(seed)
    return generator
