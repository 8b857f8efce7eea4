"""A scene's odds, from many seeded plays of it."""

import os
import random
import signal
import time
from bisect import bisect
from collections import Counter
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from rulepress.analysis.odds.branches import Samples
from rulepress.analysis.odds.ways import TooLarge
from rulepress.analysis.scenes.stage import ENDLESS, NO_ONE, After, Bout, Stage, Tallies, Totals
from rulepress.engine.rules import Rules
from rulepress.engine.running import from_source
from rulepress.runtime.scenes import MOST_ROUNDS

BATCHES = 4  # each has its own seed, so the answer is the same on any number of cores
# After so many plays of one turn, all its ways are worked out, if that is no more work again.
TRY_AT = frozenset({16, 128, 1024, 8192})
EVENTS_IN_A_PLAY = 8
PILOT = 100  # plays, which are timed to see if other cores are worth starting
SLOW = 0.8  # seconds
Progress = Callable[[int, int], None]


class Batch:
    def __init__(self, stage: Stage, seed: int) -> None:
        self.stage, self.random = stage, random.Random(f"batch {seed}").random
        self.dice = Samples((), seed)
        self.played: Counter[Bout] = Counter()
        self.known: dict[Bout, tuple[list[After], list[float]]] = {}
        self.too_few: Counter[int] = Counter()  # for each act, plays that were not worth its ways
        self.tallies = Tallies()

    def _played(self, at: int, bout: Bout) -> After:
        self.played[bout] = plays = self.played[bout] + 1
        if plays in TRY_AT and plays > self.too_few[bout[0]]:
            self.stage.branches.allow(plays * EVENTS_IN_A_PLAY)
            try:
                ways = self.stage.ways(at, bout)
                self.known[bout] = list(ways), list(map(float, accumulate(ways.values())))
            except TooLarge:
                self.too_few[bout[0]] = plays
        return self.stage.play(at, bout, self.dice)

    def play(self) -> None:
        """This loop is nearly all of the time, so it looks up what it can for itself."""
        stage, chance, known, counts = self.stage, self.random, self.known, self.tallies.counts
        acts, outs, has_limit = stage.acts, stage.outs, stage.scene.rounds
        cast, out, decks, rounds = [*stage.cast, NO_ONE], stage.out(stage.cast), 0, 0
        at = round_ = 0
        while type(up := stage.ups[at, round_, out]) is tuple and rounds <= MOST_ROUNDS:
            rounds += up[1] > round_
            at, round_, targets = up[0], up[1] if has_limit else 1, up[2]
            targets = targets or stage.targets(at, cast, out)
            target = targets[int(chance() * len(targets))] if targets[1:] else targets[0]
            bout = acts[at], cast[at], cast[target], decks
            ways = known.get(bout)
            hero, foe, decks, refusal = (
                ways[0][bisect(ways[1], chance())] if ways else self._played(at, bout)
            )
            if hero != cast[at]:
                cast[at], out = hero, out | outs[at][hero]
            if foe != cast[target]:
                cast[target], out = foe, out | outs[target][foe]
            if refusal:
                counts["refused", refusal] += 1
        counts["rounds",] += rounds
        if isinstance(up, str):
            self.tallies.add(up, out, cast[:-1], 1)
        else:
            counts["band", ENDLESS] += 1

    def run(self, plays: int, progress: Callable[[int], None] = lambda _: None) -> Totals:
        for done in range(plays):
            self.play()
            if not done % 500:
                progress(done)
        return self.stage.totals(self.tallies)


class _Loaded:
    """As much of the rules as another process needs."""

    def __init__(self, source: str) -> None:
        self.module, self.formula_names = from_source(source), dict[str, Any]()


def _elsewhere(source: str, name: str, prefers: tuple[str, ...], seed: int, plays: int) -> Totals:
    stage = Stage(_Loaded(source), name)
    stage.scene.prefers = prefers
    return Batch(stage, seed).run(plays)


def sampled(rules: Rules, name: str, plays: int, progress: Progress) -> Totals:
    began, pilot = time.process_time(), Batch(Stage(rules, name), BATCHES)
    for done in range(1, PILOT + 1):
        pilot.play()
        if pilot.tallies.counts["band", ENDLESS] == done == 5:
            return Counter({**pilot.tallies.counts, ("band", ENDLESS): plays})
    is_slow = (time.process_time() - began) * plays / PILOT > SLOW * (2 if pilot.known else 1)
    cores = min(BATCHES, os.cpu_count() or 1) if is_slow else 1
    own, each = range(0, BATCHES, cores), plays // BATCHES

    def own_share() -> Totals:
        totals: Totals = Counter()
        for at, seed in enumerate(own):
            batch = Batch(Stage(rules, name), seed)
            totals.update(batch.run(each, lambda done: progress(at * each + done, len(own) * each)))  # noqa: B023
        return totals

    if cores == 1:
        totals = own_share()
    else:
        import multiprocessing

        work = rules.generated.source, name, pilot.stage.scene.prefers
        jobs = [(*work, seed, each) for seed in range(BATCHES) if seed not in own]
        # Ctrl+C is for this process, which stops the others.
        starting = signal.signal, (signal.SIGINT, signal.SIG_IGN)
        with multiprocessing.get_context("spawn").Pool(cores - 1, *starting) as pool:
            others = pool.starmap_async(_elsewhere, jobs)
            totals = own_share()
            for batch in others.get():
                totals.update(batch)
    progress(1, 1)
    return totals
