"""What a maximum can come to, where it follows stats that are rolled."""

from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from itertools import product

from rulepress.engine.rules import Rules
from rulepress.language.model import Stat
from rulepress.language.model.steps import Change, steps_in
from rulepress.language.model.values import traits_in
from rulepress.language.notation.ranges import ENDLESS
from rulepress.problems import Mistake
from rulepress.publish.layout.sheets.hero import Hero

MOST_VARIED = 6  # rolled stats; each doubles the characters that are tried


class Reach:
    def __init__(self, rules: Rules, choices: Collection[str]) -> None:
        """`choices` are the stats that choose a playbook."""
        self.rules, self.game, self.choices = rules, rules.game, choices

    def follows_a_roll(self, formula: str) -> bool:
        """Then no one number suits every new character."""
        return any(stat and stat.rolled for stat in self._sources(formula))

    def is_settled_by_rolls(self, formula: str) -> bool:
        """Whether it follows nothing but rolled stats that no rule changes."""
        sources = self._sources(formula)
        return bool(sources) and all(
            stat and stat.rolled and stat.name not in self._changed for stat in sources
        )

    def of_new_characters(self, formula: str, hero: Hero) -> tuple[int, int] | None:
        """Its least and most for those who take this sheet, whatever they roll."""
        chosen = {name: hero.value_of(name) for name in self.choices}
        rolled = [s for s in self._sources(formula) if s and s.rolled and s.name not in hero.given]
        ends = [self.rules.bounds(stat.start) for stat in rolled]
        if not 0 < len(rolled) <= MOST_VARIED or any(ENDLESS in map(abs, each) for each in ends):
            return None
        found = []
        for values in product(*ends):
            settings = {s.name: str(int(value)) for s, value in zip(rolled, values, strict=True)}
            with suppress(Mistake):  # such as a division by the lowest roll
                character = self.rules.character(chosen | settings)
                found.append(int(self.rules.worked_out(formula, character)))
        return (min(found), max(found)) if found else None

    def _sources(self, formula: str) -> list[Stat | None]:
        """The stats that it is worked out from in the end. None is something else, as gear is."""
        waiting, seen = traits_in(formula), set()
        found: list[Stat | None] = []
        while waiting:
            name = waiting.pop()
            seen.add(name)
            stat = self.game.stats.get(name)
            if not (stat and stat.formula):
                found.append(stat)
            if stat:
                waiting |= traits_in((stat.formula, stat.start)) - seen
        return found

    @cached_property
    def _changed(self) -> set[str]:
        game = self.game
        sections = game.moves, game.effects, game.conditions, game.tables, game.scenes
        steps = steps_in(tuple(tuple(section.values()) for section in sections))
        return {step.stat for step in steps if isinstance(step, Change)}
