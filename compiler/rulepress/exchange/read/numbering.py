"""Which columns of a grid number a table, rather than hold its results."""

from itertools import pairwise

from rulepress.exchange.read.cells import (
    Line,
    as_key,
    column,
    follows,
    has_ranges,
    is_nothing,
    is_run,
    spans_of,
    used_columns,
)
from rulepress.exchange.read.dice import as_dice, dice_among
from rulepress.exchange.read.headings import heads_numbers, is_row_or_header
from rulepress.exchange.read.unnumbered import NAME_HEADINGS, are_names
from rulepress.words import fold


class _Column:
    def __init__(self, lines: list[Line], at: int) -> None:
        self.at = at
        cells = [cell for cell in column(lines, at) if cell]
        first = next((n for n, cell in enumerate(cells) if as_key(cell)), None)
        self.heading = cells[first - 1] if first else ""  # the last words above its first number
        self.below = [] if first is None else cells[first:]
        self.spans = spans_of(self.below)
        self.has_die = bool(as_dice(self.heading))

    @property
    def is_mostly_numbers(self) -> bool:
        return bool(self.spans) and len(self.spans) >= len(self.below) / 2

    @property
    def counts_up(self) -> bool:
        return len(self.spans) == 1 or is_run(self.below)


def number_columns(lines: list[Line]) -> list[int]:
    used = used_columns([line for line in lines if line.is_wide] or lines)
    fields = _fields(lines, used)
    columns = [_Column(lines, at) for at in used if at not in fields]
    any_die = any(each.has_die for each in columns)
    found: list[_Column] = []
    for each in (each for each in columns if each.is_mostly_numbers):
        if _numbers_another(each, found, used) if found else _numbers_first(each, used, any_die):
            found.append(each)
    return [each.at for each in found]


def _numbers_first(each: _Column, used: list[int], any_die: bool) -> bool:
    if each.has_die:
        return True
    if each.at == used[0]:
        return not any_die or each.counts_up
    has_rolled_ranges = not any_die and each.spans[0].low == 1 and has_ranges(each.spans)
    return (heads_numbers(each.heading) or has_rolled_ranges) and each.counts_up


def _numbers_another(each: _Column, found: list[_Column], used: list[int]) -> bool:
    if each.at == found[-1].at + 1 or (found[0].at == used[0] and each.at == used[-1]):
        return False  # a second die, or a result
    is_apart = each.at - 1 not in used
    if each.heading:
        if each.has_die or each.heading == found[0].heading:
            return True
        return (is_apart or heads_numbers(each.heading)) and each.counts_up
    reached = sorted(span for other in (*found, each) for span in other.spans)
    goes_on = all(follows(*pair) for pair in pairwise(reached))
    return goes_on or (is_apart and (each.counts_up or each.spans[0].low == 1))


def _fields(lines: list[Line], used: list[int]) -> set[int]:
    """In a sheet with a row for each named thing, the columns whose numbers are in no order.

    A monster's 1d4 above another's 1 is then no die above a table.
    """
    rows = [line for line in lines if is_row_or_header(line)]
    if len(used) < 3 or len(rows) < 2:
        return set()
    header, *body = rows
    headings = header.only(used).cells
    if not are_names(headings) or any(as_key(cell) or dice_among(cell) for cell in headings):
        return set()
    named_by = next((at for at in used if fold(header.cells[at]) in NAME_HEADINGS), used[0])
    names = [name for name in column(body, named_by) if name]
    if not are_names(names) or any(map(as_key, names)):
        return set()
    return {at for at in used if not _may_number_rows(body, at)}


def _may_number_rows(body: list[Line], at: int) -> bool:
    """Whether most rows have a number here, in order. One slip in them is allowed for."""
    filled = [cell for cell in column(body, at) if not is_nothing(cell)]
    spans = spans_of(filled)
    in_order = sorted(spans)
    if len(spans) < len(filled) or in_order not in (spans, spans[::-1]):
        return False
    beside = [line.cells[at + 1] for line in body if line.cells[at + 1 :]]
    if len(spans_of(beside)) == len(body) and is_run(beside[:2]):
        return True  # before a second die, each number is repeated or written once
    overlaps = [first for first, second in pairwise(in_order) if first.high >= second.low]
    return len(spans) > len(body) / 2 and len(overlaps) < 2
