"""The print settings."""

import re
from collections.abc import Sequence
from typing import Any

from rulepress.language.link.names import Names, is_yes
from rulepress.language.model.printing import CARD_SIZES, Deck, Printing
from rulepress.language.read.nodes import one_or_many, placed
from rulepress.problems import Mistake, closest
from rulepress.words import fold

POINTS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72, "pt": 1}
MOST_BLEED = 18.01  # 0.25in, with room for rounding
SMALLEST_CARD = 70.0  # 25 mm
LARGEST_CARD = (504.01, 720.01)  # what both papers hold, with bleed and cut marks
MOST_COPIES = 100

_NUMBER, _UNIT = r"([0-9]{0,4}\.?[0-9]{1,4})", "(mm|cm|in|pt)"
_WIDTH_BY_HEIGHT = re.compile(rf"{_NUMBER} ?{_UNIT}? ?(?:x|×|by) ?{_NUMBER} ?{_UNIT}")


def points(length: str) -> float:
    if length.strip() == "0":
        return 0
    if not (match := re.fullmatch(r"([+-]?[0-9]*\.?[0-9]+) ?(mm|cm|in|pt)", length.strip())):
        raise Mistake(f"'{length}' is not a length", "write a number and its unit, such as 3mm")
    size = float(match[1]) * POINTS[match[2]]
    if abs(size) > MOST_BLEED:
        raise Mistake(f"{length} is too far", "a bleed or an offset is at most 0.25in (6.35mm)")
    return size


def card_size(size: str) -> tuple[float, float]:
    """The width and height in points, from a size's name or from '63 x 88mm'."""
    typed = " ".join(size.lower().split())
    if not (match := _WIDTH_BY_HEIGHT.fullmatch(CARD_SIZES.get(typed, typed))):
        hint = f"use one of {', '.join(CARD_SIZES)}, or a width by a height such as 63 x 88mm"
        if meant := closest(typed, CARD_SIZES):
            hint = f"did you mean '{meant}'?"
        raise Mistake(f"'{size}' is not a size of card", hint)
    width = round(float(match[1]) * POINTS[match[2] or match[4]], 2)
    height = round(float(match[3]) * POINTS[match[4]], 2)
    short, long = sorted((width, height))
    if short < SMALLEST_CARD:
        raise Mistake(f"a card of {size} is too small", "each side is at least 1in (25mm)")
    if short > LARGEST_CARD[0] or long > LARGEST_CARD[1]:
        hint = "a card is at most 7 x 10in (177 x 254mm), so that it fits on the paper"
        raise Mistake(f"a card of {size} is too large", hint)
    return width, height


def link_printing(node: dict[str, Any], names: Names) -> Printing:
    settings: dict[str, Any] = {}
    for key, value in node.items():
        try:
            if key in ("bleed", "booklet_bleed"):
                settings[key] = abs(points(value))
            elif key == "back_offset":
                settings[key] = tuple(map(points, value))
            elif key == "deck":
                settings[key] = _decks(value, names)
            elif key == "leave_out":
                settings |= _left_out(value, names)
            elif key == "cards":
                main = _deck(value, names)
                settings |= {"cards": main.size or "poker", "main_deck": main._replace(size="")}
            else:
                is_flag = Printing._field_defaults[key] is False
                settings[key] = is_yes(value) if is_flag else value.lower()
        except Mistake as mistake:
            names.problems.mistake(value, mistake)
    return Printing(**settings)


def _left_out(node: Any, names: Names) -> dict[str, tuple[str, ...]]:
    sections = ("tables", "moves", "lists", "collections")
    known = [name for section in sections for name in names.section(section)]
    known += [name for each in names.section("collections").values() for name in each["entries"]]
    known += ["tables", "moves", "lists", "tiers", "conditions", "effects", "inventory"]
    folded = set(map(fold, known))

    def checked(typed: Any) -> tuple[str, ...]:
        for name in one_or_many(typed):
            if fold(name) not in folded:
                names.unknown(name, "table, move, list, collection or entry", known)
        return tuple(map(fold, one_or_many(typed)))

    if isinstance(node, dict):
        return {f"off_{file}": checked(typed) for file, typed in node.items()}
    return dict.fromkeys(("off_cards", "off_handouts"), checked(node))


def _decks(node: Any, names: Names) -> dict[str, Deck]:
    typed = node if isinstance(node, dict) else dict.fromkeys(one_or_many(node), "")
    known = [*names.section("tables"), *names.section("collections")]
    if names.section("items"):
        known.append("items")
    decks = {}
    for name, parts in typed.items():
        found = names.lookup(name, "tables", "collections")
        if not found and fold(name) == "items" and "items" in known:
            found = placed("items", name)
        if found:
            decks[found] = _deck(parts, names, _entries(found, names))
        else:
            names.unknown(name, "table or collection", known, "add it under 'tables'")
    return decks


def _entries(deck: str, names: Names) -> list[str]:
    if deck in names.section("collections"):
        return list(names.section("collections")[deck]["entries"])
    return [] if deck in names.section("tables") else list(names.section("items"))


def _deck(node: Any, names: Names, entries: Sequence[str] = ()) -> Deck:
    parts = node if isinstance(node, dict) else {"size": node}
    size, copies = parts.get("size", ""), parts.get("copies", "1")
    try:
        card_size(size or "poker")
    except Mistake as mistake:
        names.problems.mistake(size, mistake)
    deck = Deck(size, parts.get("back", ""), parts.get("colour", ""))
    if not isinstance(copies, dict):
        return deck._replace(copies=_copies(copies, names))
    if not entries:
        hint = "write one number here, or make a deck of a collection or of 'items'"
        names.problems.error(copies, "only entries and items have copies of their own", hint)
        return deck
    known = {fold(entry): entry for entry in entries}
    for card in copies:
        if fold(card) not in known:
            names.unknown(card, "card in this deck", entries)
    own = {known.get(fold(card), ""): _copies(number, names) for card, number in copies.items()}
    return deck._replace(copies_of=own)


def _copies(number: str, names: Names) -> int:
    if not 1 <= int(number) <= MOST_COPIES:
        hint = f"write a number from 1 to {MOST_COPIES}"
        names.problems.error(number, f"there cannot be {number} copies", hint)
    return int(number)
