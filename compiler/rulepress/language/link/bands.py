"""A move's bands: which there are, in what order, and whether every result has one."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from rulepress.language.link.coverage import find_gaps
from rulepress.language.link.names import Names
from rulepress.language.model.moves import Band
from rulepress.language.notation.bounds import ENDLESS, Bounds
from rulepress.language.notation.ranges import Range
from rulepress.language.read.nodes import Mapping
from rulepress.problems import closest, did_you_mean
from rulepress.words import fold


class Planned(NamedTuple):
    """A band whose formula and outcomes are still as they were typed."""

    name: str
    span: Range | None = None
    when: str = ""
    meaning: str = ""
    outcomes: tuple[Any, ...] = ()  # the move's own, then the one that its roll adds


def _named(node: dict[str, Any], names: Names) -> list[Planned]:
    names.distinct(node)
    bands = []
    for name, entry in node.items():
        parts = entry if isinstance(entry, Mapping) else {"when": entry}
        text, band = parts["when"], Planned(name, meaning=parts.get("text", ""))
        if names.is_range(text):
            bands.append(band._replace(span=names.range(text)))
        elif fold(text) in ("otherwise", "else", fold(names.say("otherwise"))):
            bands.append(band)
        else:
            bands.append(band._replace(when=text))
    return bands


def _matches(key: str, band: Planned, names: Names) -> bool:
    """By name, or by range, where '1' will do for '1 or less'."""
    if fold(key) == fold(band.name):
        return True
    span, own = names.is_range(key), band.span
    if not (span and own):
        return False
    return own.low in (span.low, -ENDLESS) and own.high in (span.high, ENDLESS)


def _keyed(move: str, node: Any, named: list[Planned], names: Names) -> list[Planned | None]:
    """Each outcome with its band. None stands for one that has been reported."""
    found: list[Planned | None] = []
    for key, cell in node.items():
        band = next((band for band in named if _matches(key, band, names)), None)
        if band is None and names.is_range(key):
            band = Planned(key, span) if (span := names.range(key)) else None
        elif band is None:
            advice = "write a range such as 7-9, 6 or less, or 10+"
            hint = did_you_mean(key, [band.name for band in named], advice)
            names.problems.error(key, f"'{move}' has no band called '{key}'", hint)
        if not cell:
            names.problems.error(key, f"'{move}' has an empty outcome for {key}", "write 'nothing'")
        if band and band in named and any(each and each.name == band.name for each in found):
            label = band.span or band.name
            names.problems.error(key, f"'{move}' has two outcomes for {label}", "remove one")
        else:
            found.append(band and band._replace(outcomes=(cell,) if cell else ()))
    return found


def plan_bands(name: str, node: Mapping, roll: dict[str, Any], names: Names) -> list[Planned]:
    """In the order that they are tried; none if they are faulty."""
    if "outcomes" not in node and "outcomes" not in roll:
        return []
    named = _named(node.get("bands") or roll.get("bands") or {}, names)
    own = _keyed(name, node.get("outcomes", {}), named, names)
    shared = _keyed(node.get("roll", ""), roll.get("outcomes", {}), named, names)
    is_misread = None in own or None in shared
    bands = _together(filter(None, own), filter(None, shared))
    at_outcomes = node.key("outcomes") if "outcomes" in node else name
    strays = node.get("outcomes", {}).keys() - {band.name for band in bands}
    lacking = _without_outcomes(named, bands)
    for band in lacking:
        if not (is_misread and closest(band.name, strays)):  # that slip has been reported
            span = f" ({band.span})" if band.span else ""
            message = f"'{name}' has no outcome for the band '{band.name}'{span}"
            names.problems.error(at_outcomes, message, f"add a line such as '{band.name}: nothing'")
    if is_misread or lacking:
        return []
    written = {band.name: at for at, band in enumerate(named)}
    ordered = _in_order(sorted(bands, key=lambda band: written.get(band.name, 0)))
    return ordered if _covered(at_outcomes, ordered, names) else []


def _together(own: Iterable[Planned], shared: Iterable[Planned]) -> list[Planned]:
    """On a band that both have, the roll's outcome comes after the move's."""
    bands = list(own)
    for band in shared:
        keys = [each.span or each.name for each in bands]
        if (key := band.span or band.name) in keys:
            at = keys.index(key)
            bands[at] = bands[at]._replace(outcomes=bands[at].outcomes + band.outcomes)
        else:
            bands.append(band)
    return bands


def _without_outcomes(named: list[Planned], bands: list[Planned]) -> list[Planned]:
    filled = {band.name for band in bands}
    has_own_ranges = bool(filled - {band.name for band in named})  # they stand in for the roll's
    return [b for b in named if b.name not in filled and not (has_own_ranges and b.span)]


def _in_order(bands: list[Planned]) -> list[Planned]:
    """Formulas are tried first, as written; then ranges, highest first; then 'otherwise'."""
    ranged = sorted((band for band in bands if band.span), key=lambda band: band.span or ())
    rest = [band for band in bands if not band.span]
    return [*(b for b in rest if b.when), *ranged[::-1], *(b for b in rest if not b.when)]


def _covered(at: str, bands: list[Planned], names: Names) -> bool:
    problems = names.problems
    spans = [(band.span, band.name) for band in bands[::-1] if band.span]
    leftovers = [band for band in bands if not band.span and not band.when]
    for extra in leftovers[1:]:
        problems.error(extra.name, "only one band can be 'otherwise'", "give it a range or formula")
    gaps = find_gaps(spans, problems) if spans else []
    if leftovers:
        return True
    for gap, key in gaps:
        problems.error(key, f"no band has {gap}", "widen a neighbouring band, or add one")
    if not spans:
        hint = "add a last band whose value is 'otherwise'"
        problems.error(
            bands[-1].name if bands else at,
            "nothing says what happens when none of the bands is true",
            hint,
        )
    return bool(spans) and not gaps


def _widening(wider: Range, beyond: str) -> str:
    if wider == (-ENDLESS, ENDLESS):
        return f"add a band for '{beyond}'"
    return f"add a band, or write this one as '{wider}'"


def check_ends(move: str, bands: tuple[Band, ...], result: Bounds, names: Names) -> None:
    """Every total must have a band."""
    ranged = [(band.name, band.span) for band in bands if band.span]
    if not bands[-1].span:
        return
    (top_name, top), (bottom_name, bottom) = ranged[0], ranged[-1]
    if result.low < bottom.low:
        hint = _widening(Range(-ENDLESS, bottom.high), f"{bottom.low - 1} or less")
        message = f"'{move}' can come to less than {bottom.low}, which no band has"
        names.problems.error(bottom_name, message, hint)
    if result.high > top.high:
        hint = _widening(Range(top.low, ENDLESS), f"{top.high + 1}+")
        message = f"'{move}' can come to more than {top.high}, which no band has"
        names.problems.error(top_name, message, hint)
