"""From playable rules to the files of a build."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rulepress.engine.generate.data import rules_json
from rulepress.engine.rules import Rules
from rulepress.problems import Problems
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.templates import Templates
from rulepress.publish.press.book.printing import print_booklet
from rulepress.publish.press.pango import NoPango
from rulepress.publish.press.press import Files, Press
from rulepress.words import identifier

if TYPE_CHECKING:
    from rulepress.analysis.changes.compare import Change
    from rulepress.publish.for_the_table import ForTheTable

_SOONEST_FIRST = ("module", "web", "handouts", "cards", "booklet")


class Outputs:
    def __init__(self, rules: Rules, folder: Path, press: Press, pick: Sequence[str] = ()) -> None:
        self.rules, self.game, self.folder = rules, rules.game, folder
        self.press, self.pick = press, pick
        self.problems = Problems()  # only warnings: an error stops the build

    @cached_property
    def blocks(self) -> Blocks:
        return Blocks(self.rules)

    @cached_property
    def templates(self) -> Templates:
        return Templates(self.game, self.folder)

    @cached_property
    def for_the_table(self) -> "ForTheTable":
        from rulepress.publish.for_the_table import ForTheTable

        return ForTheTable(self.blocks, self.templates, self.press, self.pick)

    @cached_property
    def _booklet(self) -> Files:
        return print_booklet(self.blocks, self.templates, self.press, self.problems)

    def start(self, kinds: Sequence[str]) -> list[str]:
        """Queues every job, and gives the kinds in the order in which they will be ready."""
        if {"cards", "handouts"} & {*kinds}:
            self.for_the_table.start(kinds)
        if "booklet" in kinds:
            with suppress(NoPango):  # it is raised again when the files are asked for
                _ = self._booklet
        return [kind for kind in _SOONEST_FIRST if kind in kinds]

    def files(self, kind: str) -> Files:
        if kind == "module":
            name = identifier(self.folder.resolve().name)
            yield f"{name}_rules.py", self.rules.generated.source.encode()
            yield "rules.json", rules_json(self.game).encode()
        elif kind == "web":
            from rulepress.publish.web.edition import web_files

            yield from web_files(self.blocks, self.folder)
        elif kind == "booklet":
            yield from self._booklet
        elif kind == "cards":
            yield from self.for_the_table.cards()
        else:
            yield from self.for_the_table.handouts()

    def changes(self, old: Rules, changes: list["Change"]) -> Files:
        return self.for_the_table.changes(old, changes)
