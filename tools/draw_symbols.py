"""Draws templates/symbols.ttf. Run it again after changing a shape: python tools/draw_symbols.py

Shapes are lists of points around (0, 0), in a square that reaches 350 each way.
"""

from io import BytesIO
from itertools import pairwise
from math import cos, hypot, radians, sin
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

FONT = Path(__file__).parents[1] / "templates" / "symbols.ttf"
MIDDLE = 300  # above the baseline, in thousandths of the type size
SIDE_SPACE = 55
STROKE = 58
SPACES = " \u00a0"  # Pango sets a space in the font of the letter before it
RELEASED = 3_850_000_000  # a fixed date, so that the same shapes give the same bytes


def arc(x, y, radius, start=0, end=360):
    steps = max(3, round(abs(end - start) / (6 if radius > 150 else 18)))
    angles = [radians(start + (end - start) * step / steps) for step in range(steps + 1)]
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def circle(radius, x=0, y=0):
    return arc(x, y, radius)[:-1]


def curve(*corners):
    """A Bézier curve, without its last point."""

    def at(part, points):
        while len(points) > 1:
            points = [
                (ax + (bx - ax) * part, ay + (by - ay) * part)
                for (ax, ay), (bx, by) in pairwise(points)
            ]
        return points[0]

    return [at(step / 14, corners) for step in range(14)]


def square(half, corner=0):
    if not corner:
        return [(half, half), (-half, half), (-half, -half), (half, -half)]
    quarter = arc(half - corner, half - corner, corner, 0, 90)
    return [point for angle in range(0, 360, 90) for point in turned(quarter, angle)]


def star(points, *radii):
    """With one radius, a regular polygon."""
    corners = points * len(radii)
    return [turned([(0, radii[at % len(radii)])], 360 * at / corners)[0] for at in range(corners)]


def turned(shape, degrees):
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return [(x * c - y * s, x * s + y * c) for x, y in shape]


def moved(shape, right=0, up=0, scale=1):
    return [(x * scale + right, y * scale + up) for x, y in shape]


def mirrored(right_half):
    return right_half + [(-x, y) for x, y in reversed(right_half) if abs(x) > 1]


def ink(shape):
    """TrueType fills what runs clockwise."""
    area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*shape, shape[0]]))
    return shape if area < 0 else shape[::-1]


def hole(shape):
    return ink(shape)[::-1]


def solid(*shapes):
    return [ink(shape) for shape in shapes]


def hollow(shape):
    """Each corner moves in along its bisector, which keeps the line even."""
    shape, inner = ink(shape), []
    for at, (x, y) in enumerate(shape):
        (ax, ay), (bx, by) = inward(shape[at - 1], (x, y)), inward((x, y), (shape * 2)[at + 1])
        reach = STROKE / max(0.15, 1 + ax * bx + ay * by)
        inner.append((x + (ax + bx) * reach, y + (ay + by) * reach))
    # Beside a sharp corner, points overshoot and end up too near the other edge.
    clear = [p for p in inner if all(hypot(p[0] - x, p[1] - y) > STROKE - 3 for x, y in shape)]
    return [shape, hole(clear)]


def inward(start, end):
    across, up = end[0] - start[0], end[1] - start[1]
    return up / hypot(across, up), -across / hypot(across, up)


def die(pips):
    places = {"c": (0, 0), "a": (165, 165), "b": (-165, 165), "m": (165, 0)}
    dots = {(x * way, y * way) for x, y in map(places.get, pips) for way in (1, -1)}
    return hollow(square(365, 120)) + solid(*(circle(64, *dot) for dot in sorted(dots)))


HEART = mirrored(
    curve((0, 185), (60, 400), (345, 370), (345, 125))
    + curve((345, 125), (345, -50), (130, -160), (0, -340))
    + [(0, -340)]
)
STEM = [*curve((32, -115), (40, -230), (70, -290), (135, -345)), (135, -345)]
SPADE = mirrored(
    curve((0, 370), (120, 200), (320, 110), (320, -55))
    + curve((320, -55), (320, -235), (110, -255), (32, -115))
    + STEM
)
CLUB = mirrored(arc(0, 200, 165, 90, -42) + arc(185, -62, 165, 106, -152) + STEM)
DIAMOND = [(0, 370), (285, 0), (0, -370), (-285, 0)]
STAR = moved(star(5, 410, 172), up=-25)
TRIANGLE = [(0, 290), (320, -270), (-320, -270)]
DOT, BOX = circle(300), square(315, 72)
TICK = [(-320, 10), (-245, 75), (-110, -115), (265, 340), (330, 285), (-120, -300)]
PLUS = [
    point
    for angle in range(0, 360, 90)
    for point in turned([(340, -52), (340, 52), (52, 52)], angle)
]
CROSS = turned(PLUS, 45)
ARROW = turned(mirrored([(0, 370), (230, 70), (55, 70), (55, -350)]), -90)
BOTH_WAYS = turned(
    mirrored([(0, 440), (220, 150), (55, 150), (55, -150), (220, -150), (0, -440)]), 90
)
WIDE_ARROW = turned(mirrored([(0, 400), (290, 50), (125, 50), (125, -360)]), -90)
BOLT = [(130, 390), (-230, -50), (-30, -50), (-130, -390), (230, 70), (30, 70)]


def part_filled(start, end):
    return hollow(DOT) + solid([(0, 0), *arc(0, 0, 280, start, end)])


SYMBOLS = {
    "♠": solid(SPADE),
    "♣": solid(CLUB),
    "♥❤": solid(HEART),
    "♦": solid(DIAMOND),
    "♤": hollow(SPADE),
    "♧": hollow(CLUB),
    "♡": hollow(HEART),
    "♢": hollow(DIAMOND),
    "★⭐⭑": solid(STAR),
    "☆✩⭒": hollow(STAR),
    "✦": solid(star(4, 370, 135)),
    "✧": hollow(star(4, 370, 150)),
    "✶✷": solid(star(6, 360, 165)),
    "●⬤⚫⏺": solid(DOT),
    "○◯⚪⭘": hollow(DOT),
    "◉⦿": hollow(DOT) + solid(circle(160)),
    "◎": hollow(DOT) + hollow(circle(160)),
    "⊙☉": hollow(DOT) + solid(circle(70)),
    "⊗": hollow(DOT) + solid(moved(CROSS, scale=0.72)),
    "⊕": hollow(DOT) + solid(moved(PLUS, scale=0.72)),
    "◦": hollow(circle(135)),
    "∙": solid(circle(100)),
    "◐": part_filled(90, 270),
    "◑": part_filled(-90, 90),
    "◒": part_filled(180, 360),
    "◓": part_filled(0, 180),
    "◔": part_filled(0, 90),
    "◕": part_filled(-180, 90),
    "◼⬛": solid(square(290)),
    "◻⬜": hollow(square(290)),
    "▣": hollow(square(290)) + solid(square(150)),
    "▪◾": solid(square(160)),
    "▫◽": hollow(square(160)),
    "⬥⯁": solid(star(4, 340)),
    "⬦": hollow(star(4, 340)),
    "◈❖": hollow(star(4, 350)) + solid(star(4, 165)),
    "⬟": solid(star(5, 340)),
    "⬠": hollow(star(5, 340)),
    "⬢": solid(star(6, 345)),
    "⬡": hollow(star(6, 345)),
    "►➤": solid(turned(TRIANGLE, -90)),
    "◄": solid(turned(TRIANGLE, 90)),
    "▴": solid(moved(TRIANGLE, scale=0.55)),
    "▾": solid(moved(turned(TRIANGLE, 180), scale=0.55)),
    "▸‣": solid(moved(turned(TRIANGLE, -90), scale=0.55)),
    "◂": solid(moved(turned(TRIANGLE, 90), scale=0.55)),
    "☐▢❏❑": hollow(BOX),
    "☑✅": hollow(BOX) + solid(moved(TICK, up=-10, scale=0.64)),
    "☒⊠❎": hollow(BOX) + solid(moved(CROSS, scale=0.7)),
    "✓✔": solid(TICK),
    "✗✘✕✖❌": solid(CROSS),
    "✚➕": solid(PLUS),
    "➔➜➝➞➡⮕⟶": solid(ARROW),
    "⬅⟵": solid(turned(ARROW, 180)),
    "⬆": solid(turned(ARROW, 90)),
    "⬇": solid(turned(ARROW, -90)),
    "⬌⟷⇔": solid(BOTH_WAYS),
    "⬍⇕": solid(turned(BOTH_WAYS, 90)),
    "⇒⇨": hollow(WIDE_ARROW),
    "⇐⇦": hollow(turned(WIDE_ARROW, 180)),
    "⇑⇧": hollow(turned(WIDE_ARROW, 90)),
    "⇓⇩": hollow(turned(WIDE_ARROW, -90)),
    "⚡": solid(BOLT),
    "⚀": die("c"),
    "⚁": die("a"),
    "⚂": die("ac"),
    "⚃": die("ab"),
    "⚄🎲": die("abc"),
    "⚅": die("abm"),
}


def font() -> bytes:
    # A glyph for each character, even where they look alike: a PDF copies text out by glyph.
    letters = {letter: shapes for group, shapes in SYMBOLS.items() for letter in group}
    metrics = {".notdef": (500, 0)} | {f"u{ord(space):04X}": (200, 0) for space in SPACES}
    glyphs = {name: TTGlyphPen(None).glyph() for name in metrics}
    for letter, shapes in letters.items():
        across = [x for shape in shapes for x, _ in shape]
        pen = TTGlyphPen(None)
        for shape in shapes:
            first, *others = [
                (round(x), round(y)) for x, y in moved(shape, SIDE_SPACE - min(across), MIDDLE)
            ]
            pen.moveTo(first)
            for point in others:
                pen.lineTo(point)
            pen.closePath()
        name = f"u{ord(letter):04X}"
        glyphs[name] = pen.glyph()
        metrics[name] = (round(max(across) - min(across)) + 2 * SIDE_SPACE, SIDE_SPACE)
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(
        {ord(letter): f"u{ord(letter):04X}" for letter in (*SPACES, *letters)}
    )
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    # The same as Alegreya Sans, so that a symbol does not make its line taller.
    builder.setupHorizontalHeader(ascent=900, descent=-300)
    builder.setupNameTable(
        {"familyName": "Rulepress Symbols", "styleName": "Regular", "psName": "RulepressSymbols"}
    )
    builder.setupOS2(usWinAscent=900, usWinDescent=300, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=RELEASED, modified=RELEASED)
    builder.font.recalcTimestamp = False
    builder.save(saved := BytesIO())
    return saved.getvalue()


if __name__ == "__main__":
    FONT.write_bytes(font())
