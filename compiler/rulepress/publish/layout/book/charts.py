"""The designer's appendix: band odds by modifier, survival by tier, and the findings."""

import json
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from rulepress.analysis.odds.chances import Outcome, outcomes, percent, sweep
from rulepress.analysis.odds.findings import Wear, findings, number_asks, rolled_moves, wear
from rulepress.analysis.odds.reads import played_by
from rulepress.analysis.scenes.summaries import Bar, Summary, summary
from rulepress.engine.rules import Rules
from rulepress.language.model import Phrases
from rulepress.problems import Mistake
from rulepress.publish.cache import Cache, key_for
from rulepress.publish.layout.blocks import dashed
from rulepress.publish.layout.drawings import svg
from rulepress.words import label

DASHES = ("none", "7 4", "2 3", "10 3 2 3", "14 4", "1 6")
PLOT = (300, 130)


class Bars(NamedTuple):
    title: str
    axis: str
    bands: list[str]
    rows: list[tuple[str, list[tuple[float, str]]]]  # each value, with each band's share and label


class Curves(NamedTuple):
    title: str
    picture: str
    turns: list[int]
    legend: list[tuple[str, str]]  # a sample of each line, and what it is


def _shares(found: list[Outcome]) -> list[tuple[float, str]]:
    return [(float(o.p) * 100, percent(Fraction(round(o.p * 100), 100))[:-1]) for o in found[::-1]]


def _bars(rules: Rules, names: list[str]) -> list[Bars]:
    alike: dict[str, tuple[list[str], Bars]] = {}
    for name in names:
        move = rules.game.moves[name]
        asks = number_asks(rules, move)
        ask = next((each for each in asks if each.name == "modifier"), asks[0] if asks else None)
        with suppress(Mistake):
            table = (
                sweep(rules, name, ask.name, {})
                if ask
                else {"": outcomes(rules, rules.call(name, {}))}
            )
            signed = "+" if any(str(value).startswith("-") for value in table) else ""
            rows = [(dashed(f"{value:{signed}}"), _shares(found)) for value, found in table.items()]
            while len(rows) > 2 and rows[-1][1] == rows[-2][1]:
                rows.pop()
            bands = [dashed(rules.game.say.span(band.label)) for band in move.bands[::-1]]
            chart = Bars("", ask.title if ask else "", bands, rows)
            alike.setdefault(repr(chart), ([], chart))[0].append(label(name))
    return [
        chart._replace(
            title=rules.game.say.all_of(moves)
            if len(moves) < 5
            else rules.game.say("{move}, and others like it", move=moves[0])
        )
        for moves, chart in alike.values()
    ]


def _curves(found: Wear, ink: str, say: Phrases) -> Curves:
    longest = max(each.mean or 0 for each in found.tiers.values())
    step = max(1, min(100, round(float(longest) / 2)))
    turns, (width, height) = 6 * step, PLOT
    body = [
        f'<path d="M0 {y * height / 4:g}H{width}" stroke="#ccc" stroke-width=".5"/>'
        for y in range(5)
    ]
    body += [
        f'<path d="M{x * width / 6:g} 0V{height}" stroke="#ccc" stroke-width=".5"/>'
        for x in range(7)
    ]
    legend = []
    for at, (tier, each) in enumerate(found.tiers.items()):
        chances = enumerate([Fraction(1), *each.lasting(turns)])
        points = " ".join(
            f"{n * width / turns:.1f},{1 + float(1 - p) * (height - 2):.1f}" for n, p in chances
        )
        dashes = DASHES[at % len(DASHES)]
        stroke = f'fill="none" stroke="{ink}" stroke-width="1.5" stroke-dasharray="{dashes}"'
        body.append(f'<polyline points="{points}" {stroke}/>')
        legend.append(
            (
                svg(f'<path d="M0 4H26" {stroke}/>', 26, 8),
                f"{tier}{say.colon}{say.number(each.mean or 0)}",
            )
        )
    title = say("{move}: how long {stat} lasts", move=label(found.move), stat=found.stat.title)
    return Curves(title, svg("".join(body), width, height), list(range(0, turns + 1, step)), legend)


def _scenes(rules: Rules, cache: Cache) -> Iterator[Summary]:
    """A sampled scene takes seconds, so it is worked out again only if its rules change."""
    for name, played in played_by(rules).items():
        scene = rules.game.scenes[name]
        key = key_for("scene", played, scene.text, scene.sweeps, rules.game.say.labels)
        if saved := cache.recall(key):
            found = Summary(*json.loads(saved))
            yield found._replace(bars=tuple(Bar(*bar) for bar in found.bars))
        else:
            yield (found := summary(rules, scene))
            cache.remember(key, json.dumps(found).encode())


def appendix(rules: Rules, cache: Cache) -> dict[str, Any]:
    moves = rolled_moves(rules)
    return {
        "bars": _bars(rules, list(moves)),
        "curves": [
            _curves(found, rules.game.theme.ink, rules.game.say) for found in wear(rules, moves)
        ],
        "scenes": list(_scenes(rules, cache)),
        "findings": [each for each in findings(rules, moves) if each.kind != "aim met"],
    }
