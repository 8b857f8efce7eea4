"""Dice, hearts and frames as SVG, since fonts cannot be relied on to have them."""

import math
import re
from base64 import b64encode

from rulepress.language.notation.dice import single_die
from rulepress.words import remembered

# Each die: its outline and its facet lines, in a square of 100.
_DICE = {
    4: ("50,6 97,90 3,90", ""),
    6: ("11,11 89,11 89,89 11,89", ""),
    8: ("50,3 97,50 50,97 3,50", "M3 50L22 70H78L97 50"),
    10: ("50,3 96,44 93,62 50,97 7,62 4,44", "M7 62L24 66L50 80L76 66L93 62M50 80V97"),
    12: (
        "50,3 78,12 95,35 95,65 78,88 50,97 22,88 5,65 5,35 22,12",
        "M50 3V15M95 35L85 40M78 88L72 80M22 88L28 80M5 35L15 40M50 15L85 40L72 80H28L15 40Z",
    ),
    20: ("50,2 93,26 93,74 50,98 7,74 7,26", "M7 26L50 14L93 26M50 2V14M7 74L50 84L93 74M50 84V98"),
}
SHAPES = tuple(_DICE)
_DRAWN_AS = {"d100": 12, "d66": 6}
_LONGEST_LABEL = 3  # letters, on a die of no known shape
_HEART = "M50 90C22 68 6 52 6 33C6 9 40 4 50 28C60 4 94 9 94 33C94 52 78 68 50 90Z"


def red_green_blue(colour: str) -> bytes:
    """Of #c33 or #cc3333."""
    digits = colour.removeprefix("#")
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return bytes.fromhex(digits)


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def svg(body: str, width: float = 100, height: float = 100) -> str:
    picture = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}">{body}</svg>'
    )
    return data_url("image/svg+xml", picture.encode())


@remembered
def die_shape(label: str) -> int:
    """Which drawing goes behind this label; 0 if it is too long for one."""
    label = re.sub(r"^(\d*)[^\W\d]{1,2}(?=\d+$)", r"\1d", label)  # in any language: 2W6, k6
    sides = single_die(label)
    if sides and sides in _DICE:
        return sides
    if (pool := re.fullmatch(r"\dd(\d)", label)) and int(pool[1]) in _DICE:
        return int(pool[1])
    if label in _DRAWN_AS:
        return _DRAWN_AS[label]
    return 20 if len(label) <= _LONGEST_LABEL else 0


def _paint(fill: str, line: str, width: float) -> str:
    return f'fill="{fill}" stroke="{line}" stroke-width="{width}" stroke-linejoin="round"'


def _die(sides: int, fill: str, line: str, facets: str) -> str:
    outline, lines = _DICE[sides]
    body = f'<polygon points="{outline}" {_paint(fill, line, 5)}/>'
    if lines:
        body += f'<path d="{lines}" {_paint("none", facets, 2)} stroke-opacity=".45"/>'
    return body


def die(sides: int, fill: str, line: str, facets: str) -> str:
    return svg(_die(sides, fill, line, facets))


def heart(fill: str, line: str) -> str:
    return svg(f'<path d="{_HEART}" {_paint(fill, line, 7)}/>')


def clock(segments: int, colour: str) -> tuple[str, list[tuple[float, float]]]:
    """Its picture, and the middle of each segment in hundredths of its side."""

    def at(turns: float, radius: float) -> tuple[float, float]:
        angle = 2 * math.pi * turns
        return round(50 + radius * math.sin(angle), 1), round(50 - radius * math.cos(angle), 1)

    spokes = "".join("M50 50L{} {}".format(*at(n / segments, 48)) for n in range(segments))
    body = f'<circle cx="50" cy="50" r="48" stroke-width="3"/><path d="{spokes}"/>'
    picture = svg(f'<g fill="none" stroke="{colour}" stroke-width="1.4">{body}</g>')
    return picture, [at((n + 0.5) / segments, 33) for n in range(segments)]


def flourish(colour: str) -> str:
    """A rule with a lozenge in the middle, to go under a title."""
    return svg(
        f'<g fill="{colour}"><path d="M75 0L80 5L75 10L70 5ZM0 5L56 4.3V5.7ZM150 5L94 4.3V5.7Z"/>'
        '<circle cx="63" cy="5" r="1.7"/><circle cx="87" cy="5" r="1.7"/></g>',
        150,
        10,
    )


def dotted_rule(colour: str, dots: int) -> str:
    """Each dot takes twice its own width. A dotted border is far slower, being drawn dot by dot."""
    line = f'stroke="{colour}" stroke-width="1" stroke-linecap="round" stroke-dasharray="0 2"'
    return svg(f'<path d="M.5 .5H{2 * dots}" {line}/>', 2 * dots, 1)


def scattered_dice(width: float, height: float, ground: str, line: str, size: float) -> str:
    """A pattern for covers and card backs."""
    body = [f'<rect width="{width:g}" height="{height:g}" fill="{ground}"/>']
    across = math.ceil(width / size) + 1
    for at in range(across * (math.ceil(height / size) + 1)):
        row, column = divmod(at, across)
        x, y = (column + row % 2 / 2) * size, row * size
        tilt = at * 137 % 70 - 35  # degrees, in no order that the eye can find
        turn = f"translate({x:g} {y:g}) rotate({tilt}) "
        turn += f"scale({size / 150:.3f}) translate(-50 -50)"
        sides = SHAPES[(column + row * 2) % len(SHAPES)]
        body.append(f'<g transform="{turn}">{_die(sides, "none", line, line)}</g>')
    return svg("".join(body), width, height)
