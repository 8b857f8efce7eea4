"""A scene's odds, from many seeded plays. Those that are in the same state move on together."""

import os
import random
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from rulepress.analysis.odds.branches import SAMPLES, Samples
from rulepress.analysis.odds.ways import TooLarge
from rulepress.analysis.scenes.exact import ENDLESS
from rulepress.analysis.scenes.stage import After, Bout, Ending, Stage, State, Totals
from rulepress.engine.rules import Rules, loaded
from rulepress.runtime.scenes import MOST_ROUNDS

BATCHES = 8  # each has its own seed, so the answer is the same on any number of cores
WORKED_OUT_AFTER = 150  # plays of one turn, after which it is quicker to work out all its ways
TURN_EVENTS = 20_000  # the most work that one turn is worth
SLOW = 0.8  # seconds, past which other cores are worth starting
Progress = Callable[[int, int], None]


class _Batch:
    def __init__(self, stage: Stage, seed: int) -> None:
        self.stage, self.chance = stage, random.Random(seed)
        self.dice = Samples((), seed)
        self.played: Counter[Bout] = Counter()
        self.drawn_from: dict[Bout, tuple[list[After], list[float]] | None] = {}

    def _table(self, at: int, bout: Bout) -> tuple[list[After], list[float]] | None:
        self.stage.branches.allow(TURN_EVENTS)
        try:
            ways = self.stage.ways(at, bout)
        except TooLarge:
            return None
        return list(ways), list(accumulate(map(float, ways.values())))

    def _afters(self, at: int, bout: Bout, plays: int) -> Iterable[tuple[After, int]]:
        if bout not in self.drawn_from:
            self.played[bout] += plays
            if self.played[bout] >= WORKED_OUT_AFTER:
                self.drawn_from[bout] = self._table(at, bout)
        if table := self.drawn_from.get(bout):
            found = self.chance.choices(table[0], cum_weights=table[1], k=plays)
        else:
            found = [self.stage.play(at, bout, self.dice) for _ in range(plays)]
        return [(found[0], 1)] if plays == 1 else Counter(found).items()

    def run(self, plays: int) -> Totals:
        stage, counted = self.stage, Counter[tuple[Any, ...]]()
        endings: dict[Ending, int] = {}
        going: dict[State | Ending, int] = {stage.start(): plays}
        for _ in range(MOST_ROUNDS):  # the inner loop is one round
            begun, going = going, {}
            while begun:
                now, begun = begun, {}
                for state, number in now.items():
                    if isinstance(state, Ending):
                        endings[state] = endings.get(state, 0) + number
                    else:
                        self._turn(state, number, begun, going, counted)
            counted["rounds",] += sum(going.values())
            if not going:
                break
        counted.update(
            {
                ("rounds",): plays * (not isinstance(stage.start(), Ending)),
                ("band", ENDLESS): sum(going.values()),
            }
        )
        counted.update(stage.totals(endings))
        return counted

    def _turn(
        self,
        state: State,
        plays: int,
        this_round: dict[Any, int],
        next_round: dict[Any, int],
        counted: Totals,
    ) -> None:
        stage = self.stage
        out = stage.out(state[3])
        targets = stage.targets(state[0], state[3], out)
        aims = (
            Counter(self.chance.choices(targets, k=plays)).items()
            if targets[1:]
            else [(targets[0], plays)]
        )
        for target, aimed in aims:
            for after, number in self._afters(state[0], stage.bout(state, target), aimed):
                then, is_new_round = stage.following(state, out, target, after)
                waiting = next_round if is_new_round else this_round
                waiting[then] = waiting.get(then, 0) + number
                if after[3]:
                    counted["refused", after[3]] += number


class _Loaded:
    """As much of the rules as another process needs."""

    def __init__(self, source: str) -> None:
        self.module, self.formula_names = loaded(source), dict[str, Any]()


def _elsewhere(source: str, name: str, seeds: range, plays: int) -> list[Totals]:
    stage = Stage(_Loaded(source), name)
    return [_Batch(stage, seed).run(plays) for seed in seeds]


def sampled(rules: Rules, stage: Stage, progress: Progress, plays: int = SAMPLES) -> Totals:
    each, began = plays // BATCHES, time.process_time()
    totals = _Batch(stage, 0).run(each)
    is_slow = (time.process_time() - began) * BATCHES > SLOW
    cores = min(BATCHES - 1, os.cpu_count() or 1) if is_slow else 1
    own, *others = (range(1 + core, BATCHES, cores) for core in range(cores))
    with _other_cores(len(others)) as start:
        waiting = [
            start(_elsewhere, rules.generated.source, stage.scene.name, seeds, each)
            for seeds in others
        ]
        for done, seed in enumerate(own):
            progress(done + 1, len(own) + 1)
            totals.update(_Batch(stage, seed).run(each))
        for batch in (batch for future in waiting for batch in future.result()):
            totals.update(batch)
    progress(1, 1)
    return totals


@contextmanager
def _other_cores(number: int) -> Iterator[Any]:
    if not number:
        yield None
        return
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    ignoring_ctrl_c = (signal.signal, (signal.SIGINT, signal.SIG_IGN))
    with ProcessPoolExecutor(
        number, multiprocessing.get_context("spawn"), *ignoring_ctrl_c
    ) as pool:
        yield pool.submit
