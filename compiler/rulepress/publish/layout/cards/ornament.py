"""Frames and emblems. A card with no picture gets an emblem that follows from its title."""

import math
from random import Random

from rulepress.publish.layout.drawings import red_green_blue, svg

Point = tuple[float, float]


def paler(colour: str, strength: float) -> str:
    """Mixed with white here, since shops' presses are surer of solid colours than of glazes."""
    mixed = (round(255 - (255 - part) * strength) for part in red_green_blue(colour))
    return f"#{bytes(mixed).hex()}"


def frame(
    size: Point, bleed: float, edge: float, foot: float, radius: float, fill: str, line: str
) -> str:
    """An edge that runs into the bleed, around a white panel."""
    width, height = size
    full = width + 2 * bleed, height + 2 * bleed
    return svg(
        f'<rect width="{full[0]:g}" height="{full[1]:g}" fill="{fill}"/>'
        f'<rect x="{bleed + edge:g}" y="{bleed + edge:g}" width="{width - 2 * edge:g}" '
        f'height="{height - edge - foot:g}" rx="{radius:g}" fill="#fff" {line}/>',
        *full,
    )


def _at(radius: float, turns: float) -> str:
    angle = 2 * math.pi * turns
    return f"{radius * math.sin(angle):.1f} {-radius * math.cos(angle):.1f}"


def _petals(count: int, inner: float, outer: float, shift: float, bulge: float) -> str:
    """A ring of petals; with no bulge, they are the points of a star."""
    step = 1 / count
    path = [f"M{_at(inner, (shift - 0.5) * step)}"]
    for at in range(count):
        turn = (at + shift) * step
        tip, end = _at(outer, turn), _at(inner, turn + step / 2)
        if bulge:
            reach = inner + (outer - inner) * bulge
            rise, fall = _at(reach, turn - step * 0.46), _at(reach, turn + step * 0.46)
            path.append(f"Q{rise} {tip}Q{fall} {end}")
        else:
            path.append(f"L{tip}L{end}")
    return "".join(path) + "Z"


def _rays(count: int, reach: float) -> str:
    return "".join(
        f"M0 0L{_at(reach, (at - 0.25) / count)}L{_at(reach, (at + 0.25) / count)}Z"
        for at in range(count)
    )


def emblem(title: str, size: Point, colour: str, look: str, filled: bool, hollow: bool) -> str:
    """A flower, or in the harder looks a star. A hollow one has room for dice in its middle."""
    chance = Random(title)
    width, height = size
    count = chance.choice((5, 6, 7, 8, 9, 10, 12))
    radius = min(width, height) * (0.48 if hollow else 0.44)
    pointed = look in ("stark", "zine")
    body = []
    if filled:
        rays = _rays(2 * count if count < 9 else count, math.hypot(width, height))
        body.append(f'<path d="{rays}" fill="#fff" fill-opacity=".55"/>')
    # Each ring's share of the radius, the strength of its colour, and its turn, in petals.
    rings = [(1.0, 0.16, 0.5), (chance.uniform(0.84, 0.95), 0.38, 0.0)]
    if not hollow:
        rings += [(chance.uniform(0.55, 0.68), 1.0, 0.5), (0.36, 0.0, 0.0)]
    between_petals = (0.66, 0.78) if hollow else (0.42, 0.62)  # shares of a ring's radius
    for reach, strength, shift in rings:
        outer = radius * reach
        inner = outer * chance.uniform(*between_petals)
        bulge = 0 if pointed else chance.uniform(0.5, 1)
        path = _petals(count, inner, outer, shift, bulge)
        fill, line = (paler(colour, strength), "#fff") if filled else ("#fff", colour)
        body.append(f'<path d="{path}" fill="{fill}" stroke="{line}" stroke-width=".7"/>')
    if not hollow:
        body.append(f'<circle r="{radius * chance.uniform(0.07, 0.12):.1f}" fill="{colour}"/>')
    middle = f"translate({width / 2:.1f} {height / 2:.1f})"
    return svg(f'<g transform="{middle}">{"".join(body)}</g>', width, height)
