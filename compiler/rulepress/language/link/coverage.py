"""Ranges must cover every result once: no gaps, no overlaps, both ends."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from rulepress.language.notation.ranges import ENDLESS, Range
from rulepress.problems import Problems
from rulepress.words import listed

Keyed = Sequence[tuple[Range, object]]  # each range, in order, with the text that it was typed as


def find_gaps(spans: Keyed, problems: Problems) -> list[tuple[Range, object]]:
    """Reports overlaps, and returns each gap with the entry after it."""
    gaps = []
    reach, reached_by = spans[0]
    for span, key in spans[1:]:
        if span.low <= reach.high:
            shared = Range(span.low, min(span.high, reach.high))
            problems.error(
                key,
                f"{reach} and {span} overlap: both have {shared}",
                f"give {shared} to only one of them",
                other=reached_by,
            )
        elif span.low > reach.high + 1:
            gaps.append((Range(reach.high + 1, span.low - 1), key))
        if span.high >= reach.high:
            reach, reached_by = span, key
    return gaps


def check_rows(
    name: str, die: str, totals: Sequence[int], spans: Keyed, problems: Problems
) -> None:
    if [span for span, _ in spans] == [(total, total) for total in totals[: len(spans) + 1]]:
        return  # a row for each result, as most tables have
    low, high = spans[0][0].low, max(span.high for span, _ in spans)
    gaps = find_gaps(spans, problems)
    gaps += [(Range(-ENDLESS, low - 1), spans[0][1]), (Range(high + 1, ENDLESS), spans[-1][1])]
    possible = Range(totals[0], totals[-1])

    def faces(span: Range) -> Sequence[int]:
        return totals[bisect_left(totals, span.low) : bisect_right(totals, span.high)]

    missing = []
    for gap, key in gaps:
        if found := faces(gap):
            missing.append((Range(found[0], found[-1]), key))
        elif gap.high - gap.low < ENDLESS and not possible.holds(gap.low) and _open(gap, spans):
            missing.append((gap, key))  # only a modifier reaches it
    if missing:
        missing.sort(key=lambda entry: entry[0])
        problems.error(
            missing[0][1],
            f"'{name}' has no row for {listed(gap for gap, _ in missing[:12])}",
            f"{die} gives {possible}: add a row, widen one, or change the die",
        )
    # Rows past the dice are fine on a side that ends in an open row: modifiers reach them.
    plain_count = f"each digit of {die} is a die; for a plain count write 'roll: 1-{totals[-1]}'"
    if "!" in die:
        plain_count = "a top face is rolled again and added, so join this row to its neighbour"
    floor = low if low == -ENDLESS else possible.low
    ceiling = high if high == ENDLESS else possible.high
    for span, key in spans:
        if span.low < floor or span.high > ceiling:
            below = span.low < floor
            beyond = (
                Range(span.low, min(span.high, floor - 1))
                if below
                else Range(max(span.low, ceiling + 1), span.high)
            )
            open_ended = Range(-ENDLESS, span.high) if below else Range(span.low, ENDLESS)
            hint = f"change the row or the die; for a modified roll, write '{open_ended}'"
            if below and type(totals) is not range:
                hint = plain_count
            elif span.high < 0 < possible.low:
                hint = f"for {-span.high} and below, write '{-span.high} or less'"
            problems.error(
                key,
                f"'{name}' has a row for {beyond}, but {die} gives only {possible}",
                hint,
            )
        elif type(totals) is not range and possible.holds(span.low) and not faces(span):
            problems.error(key, f"{die} never gives {span}", plain_count)


def _open(gap: Range, spans: Keyed) -> bool:
    return spans[-1][0].high == ENDLESS or (spans[0][0].low == -ENDLESS and gap.high < ENDLESS)
