"""What stands under a title: words, then rows, then a credit."""

from collections import deque
from itertools import chain
from typing import NamedTuple

from rulepress.publish.layout.measured.parts import GAP, Part, height_of, side_by_side, take
from rulepress.publish.layout.measured.rows import Rows
from rulepress.publish.layout.measured.type import Type

MOST_IN_A_FOLD = 120  # rows


class Body(NamedTuple):
    lead: list[Part]
    rows: Rows
    folds: list[list[Part]]  # its share of the rows
    tail: list[Part]
    type: Type

    @classmethod
    def of(cls, lead: list[Part], rows: Rows, tail: list[Part], type: Type) -> "Body":
        return cls(lead, rows, side_by_side(rows.parts, rows.folds), tail, type)

    @classmethod
    def uncut(
        cls, lead: list[Part], rows: Rows, share: list[Part], tail: list[Part], type: Type
    ) -> "Body":
        """Its share of the rows is not yet side by side, since it is still to be cut."""
        return cls(lead, rows, [share] if share else [], tail, type)

    @property
    def is_empty(self) -> bool:
        return not (self.lead or self.folds or self.tail)

    @property
    def depth(self) -> int:
        """How many rows stand one above another."""
        return max(map(len, self.folds), default=0)

    @property
    def rows_height(self) -> float:
        return max(map(height_of, self.folds), default=0)

    @property
    def height(self) -> float:
        rows = self._above_rows(self.lead) + self.rows_height if self.folds else 0
        return height_of(self.lead) + rows + height_of(self.tail)

    def _above_rows(self, lead: list[Part]) -> float:
        return self.rows.heading_height + (GAP * self.type.size if lead else 0)

    def air_within(self, spare: float) -> float:
        """What can be added to each row, for the whole to grow by no more than this."""
        fullest = self.rows_height
        each = ((spare + fullest - height_of(fold)) / len(fold) for fold in self.folds)
        return max(0, min(each, default=0))

    def unbreakable(self) -> "Body":
        """To be cut only between its parts."""

        def whole(parts: list[Part]) -> list[Part]:
            return [part._replace(room=0) for part in parts]

        return self._replace(lead=whole(self.lead), folds=list(map(whole, self.folds)))

    def cut(self, room: float, must: bool) -> tuple["Body", "Body"]:
        """What fits, and the rest. With `must`, something is taken even if nothing fits."""
        waiting, credit = deque(self.lead), deque(self.tail)
        rows_left = deque(chain.from_iterable(self.folds))
        lead = take(waiting, room, self.type, must)
        taken: list[Part] = []
        if not waiting:
            free = room - height_of(lead) - self._above_rows(lead)
            for _ in range(self.rows.folds):
                taken += take(rows_left, free, self.type, must and not (lead or taken))
        head = self._replace(lead=lead, folds=side_by_side(taken, self.rows.folds), tail=[])
        if not (waiting or rows_left):
            tail = take(credit, room - head.height, self.type, must and head.is_empty)
            head = head._replace(tail=tail)
        return head, Body.uncut(list(waiting), self.rows, list(rows_left), list(credit), self.type)

    def folded(self) -> "Body":
        """Far more rows than a page holds are left as they are, since they must be cut."""
        if sum(map(len, self.folds)) > MOST_IN_A_FOLD * self.rows.folds:
            return self
        every = list(chain.from_iterable(self.folds))
        return self._replace(folds=side_by_side(every, self.rows.folds))
