"""How the odds moved, whatever it was that moved them."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from heapq import nlargest
from itertools import islice

from rulepress.analysis.changes.wording import goes_from
from rulepress.analysis.odds.aftermath import Aftermath, aftermath
from rulepress.analysis.odds.branches import Branches
from rulepress.analysis.odds.chances import Outcome, outcomes, people_of, percent
from rulepress.analysis.odds.findings import rolled_moves, starts, wear
from rulepress.analysis.odds.reads import played_by, reads_of
from rulepress.analysis.odds.ways import TooLarge
from rulepress.analysis.progress import in_steps
from rulepress.analysis.scenes.odds import about, chance_of, scene_odds
from rulepress.analysis.scenes.summaries import PLAYS
from rulepress.engine.rules import Call, Rules, Settings
from rulepress.graphs import leading_to
from rulepress.language.link.stats import is_plain
from rulepress.language.model import Move
from rulepress.problems import Mistake
from rulepress.words import formula_word, label

MOST_SHIFTS = 6
MOST_TRIED = 8  # of a stat's options, and of the items that have changed
EVENTS_IN_A_TRIAL = 50_000
NEVER = Fraction(0)
Chances = dict[str, Fraction]
Trial = tuple[str, str, Settings]  # who it is, the stat or inventory that is theirs, and the rest
_MECHANICS = ("stats", "situation", "inventories", "items", "conditions", "moves", "routines")


def _bounded(rules: Rules, call: Call) -> Branches:
    """Every move is tried for several characters, so none may take long."""
    dice = Branches(rules, people_of(call))
    dice.allow(EVENTS_IN_A_TRIAL)
    return dice


class _Shifts:
    def __init__(self, old: Rules, new: Rules) -> None:
        self.old, self.new, self.say = old, new, new.game.say

    def _between(self, before: Chances, after: Chances, who: str = "") -> list[str]:
        """The largest changes, in the order given."""
        pairs = {name: (before.get(name, NEVER), after.get(name, NEVER)) for name in after | before}
        moved = {name: abs(now - was) for name, (was, now) in pairs.items() if now != was}
        largest = nlargest(MOST_SHIFTS, moved, key=moved.__getitem__)
        found = []
        for name in (name for name in moved if name in largest):
            was, now = pairs[name]
            first, second = (self.say.percent(percent(p)) for p in (was, now))
            if first == second:
                first, second = str(was), str(now)
            found.append(goes_from(f"{name} {who}".strip(), first, second, self.say))
        return found

    def _of_outcomes(self, before: list[Outcome], after: list[Outcome], who: str = "") -> list[str]:
        """Text that is in only one version is left out: it has been reported as new or gone."""
        shared = {each.text for each in before} & {each.text for each in after}

        def by_text(found: list[Outcome]) -> Chances:
            chances: Chances = {}
            for each in (each for each in found if each.text in shared):
                words = self.say.quoted(each.text)
                chances[words] = chances.get(words, NEVER) + each.p
            return chances

        return self._between(by_text(before), by_text(after), who)

    def _effects(self, after: Aftermath) -> Chances:
        chances = {label(name): p for name, p in after.effects_told.items()}
        ends = {name: p for name, p in after.conditions.items() if label(name) not in chances}
        return chances | {
            self.say("ending {condition}", condition=name): p for name, p in ends.items()
        }

    def _trials(self) -> Iterator[Trial]:
        """New characters first; then one with each stat at its minimum, and with each item."""
        say, game, items = self.say, self.new.game, self.old.game.items
        for tier, settings in starts(game).items():
            if tier in starts(self.old.game):
                yield tier and say("at {level}", level=tier), "", settings
        for name, stat in game.stats.items():
            if stat.low and is_plain(stat.low):
                yield say("at {level}", level=f"{stat.title} {stat.low}"), name, {name: stat.low}
            if name != "tier":
                for option in stat.options[:MOST_TRIED]:
                    yield say("for a {kind}", kind=option.name), name, {name: option.name}
        changed = (each for name, each in game.items.items() if items.get(name, each) != each)
        for item in islice((item for item in changed if item.inventory), MOST_TRIED):
            yield say("with {item}", item=item.name), item.inventory, {item.inventory: [item.name]}

    def _of_move(self, move: Move, settings: Settings, who: str) -> list[str]:
        """The bands if they moved; or else the effects; or else the stats."""
        calls = [(rules, rules.call(move.name, settings)) for rules in (self.old, self.new)]
        before, after = (outcomes(*each, dice=_bounded(*each)) for each in calls)
        takes_modifier = any(formula_word(ask.name) == "modifier" for ask in move.asks)
        plainly = who or (self.say("at {level}", level="+0") if takes_modifier else "")
        have_moved = {o.band: o.p for o in before} != {o.band: o.p for o in after}
        if have_moved and (shifts := self._of_outcomes(before, after, plainly)):
            return shifts
        was, now = (aftermath(*each, dice=_bounded(*each)) for each in calls)
        first, second = (
            {f"{label(stat)} {by:+}": p for (stat, by), p in a.changes.items()} for a in (was, now)
        )
        of_effects = self._between(self._effects(was), self._effects(now), who)
        return of_effects or self._between(first, second, who)

    def moves(self) -> Iterator[tuple[str, str]]:
        trials, reads = list(self._trials()), reads_of(self.new)
        for name, move in in_steps(self.new.game.moves.items(), "Comparing moves"):
            if not move.bands or name not in self.old.game.moves:
                continue
            found: list[str] = []
            read = reads.of(("move", name)) | {"", *self.new.game.inventories}
            for who, theirs, settings in trials:
                if theirs in read and (not found or "tier" in settings):
                    try:
                        found += self._of_move(move, settings, who)
                    except TooLarge:
                        break
                    except Mistake:  # this character cannot make the move
                        continue
            yield from ((name, sentence) for sentence in found)

    def tables(self) -> Iterator[tuple[str, str]]:
        old, new = self.old.game, self.new.game
        tables = old.every_table()
        touched = {key for key, table in new.every_table().items() if tables.get(key) != table}
        leads = {key: {to for row in t.rows for to in row.leads_to} for key, t in tables.items()}
        for name in leading_to(touched, leads) & new.tables.keys() & old.tables.keys():
            with suppress(Mistake):  # too large
                before, after = (outcomes(r, r.call(name, {})) for r in (self.old, self.new))
                yield from ((name, sentence) for sentence in self._of_outcomes(before, after))

    def scenes(self) -> Iterator[tuple[str, str]]:
        say = self.say
        old, new = (played_by(rules) for rules in (self.old, self.new))
        changed = [name for name in new if name in old and old[name] != new[name]]
        for name in in_steps(changed, "Comparing scenes"):
            with suppress(Mistake):  # one of them cannot end
                before = scene_odds(self.old, name, plays=PLAYS)
                after = scene_odds(self.new, name, plays=PLAYS, may_be_exact=before["exact"])
                noise = before.get("margin", 0) + after.get("margin", 0)
                for side in self.new.game.scenes[name].sides:
                    if abs(chance_of(before, side) - chance_of(after, side)) > noise:
                        was, now = (say.percent(about(each, side)) for each in (before, after))
                        yield name, goes_from(side, was, now, say)

    def tiers(self) -> Iterator[tuple[str, str]]:
        old, new, say = self.old, self.new, self.say
        if not (old.game.tiers and new.game.tiers):
            return
        lasted = {(each.move, each.stat.name): each.tiers for each in wear(old, rolled_moves(old))}
        for now in wear(new, rolled_moves(new)):
            for tier, result in now.tiers.items():
                was = lasted.get((now.move, now.stat.name), {}).get(tier)
                if not was or was.mean != result.mean:
                    words = say(
                        "{stat} lasts {number} rolls of {move} on average",
                        stat=now.stat.title,
                        number=say.number(result.mean or 0),
                        move=label(now.move),
                    )
                    if was:
                        earlier = say("it was {number}", number=say.number(was.mean or 0))
                        words = f"{words} ({earlier})"
                    yield tier, words


def odds_changes(old: Rules, new: Rules) -> dict[tuple[str, str], list[str]]:
    """Sentences on odds, under the section and name of each table, move and tier."""
    shifts = _Shifts(old, new)
    sections = {"tables": shifts.tables}

    def differ(*parts: str) -> bool:
        return any(repr(getattr(old.game, part)) != repr(getattr(new.game, part)) for part in parts)

    if differ(*_MECHANICS):
        sections |= {"moves": shifts.moves, "tiers": shifts.tiers}
    if new.game.scenes:
        sections["scenes"] = shifts.scenes
    found: dict[tuple[str, str], list[str]] = {}
    for section, sentences in sections.items():
        for name, sentence in sentences():
            found.setdefault((section, name), []).append(sentence)
    return found
