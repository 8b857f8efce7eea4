"""A scene's odds, from many seeded plays of it."""

import os
import signal
import time
from collections import Counter
from math import floor
from typing import Any

from rulepress.analysis.progress import in_steps
from rulepress.analysis.scenes.stage import NO_ONE, Stage, Up, preferring
from rulepress.analysis.scenes.totals import ENDLESS, Totals, totals_of
from rulepress.analysis.scenes.turns import Fork, Turns
from rulepress.engine.generate.module import Module
from rulepress.engine.running import from_source
from rulepress.runtime.scenes import MOST_ROUNDS

BATCH = 200  # plays. Each batch has its own seed, so the answer is the same on any number of cores
MOST_CORES = 4
SLOW = 1.5  # seconds of work still to do, for which other cores are worth starting
HOPELESS = 5  # plays; if not one of them ends, none is taken to


class _Sample:
    def __init__(self, turns: Turns) -> None:
        self.turns, self.stage = turns, turns.stage
        self.endings: Counter[Any] = Counter()
        self.counts: Totals = Counter()

    def play(self, batch: int, plays: int = BATCH) -> None:
        """This loop is nearly all of the time, so it looks up what it can for itself."""
        stage, turns, outs, counts = self.stage, self.turns, self.stage.outs, self.counts
        turns.chance.seed(batch)
        chance, first, first_out = turns.chance.random, stage.first_up(), stage.out(stage.cast)
        endings, all_rounds = [], 0
        for _ in range(plays):
            up, cast, out, decks, rounds = first, [*stage.cast, NO_ONE], first_out, 0, 0
            while type(up) is Up:
                if up.begins_round and (rounds := rounds + 1) > MOST_ROUNDS:
                    counts["band", ENDLESS] += 1
                    break
                at, targets = up.at, up.targets or stage.targets(up.at, cast, out)
                target = targets[floor(chance() * len(targets))] if len(targets) > 1 else targets[0]
                after: Any = turns[up.act, cast[at], cast[target], decks]
                while type(after) is Fork:
                    after = after[after.roll()]
                hero, foe, decks, refusal = after
                if hero != cast[at]:
                    cast[at], out = hero, out | outs[at][hero]
                if foe != cast[target]:
                    cast[target], out = foe, out | outs[target][foe]
                if refusal:
                    counts["refused", refusal] += 1
                up = up.following[out]
            else:
                endings.append((up, out, tuple(cast)))
            all_rounds += rounds
        self.endings.update(endings)
        counts["rounds",] += all_rounds

    def totals(self) -> Totals:
        totals = totals_of(self.stage, self.endings)
        totals.update(self.counts)
        return totals


class _Loaded:
    """As much of the rules as another process needs."""

    def __init__(self, source: str) -> None:
        self.module, self.formula_names = from_source(source), dict[str, Any]()


def _elsewhere(source: str, name: str, prefers: tuple[str, ...], batches: range) -> Totals:
    rules = _Loaded(source)
    sample = _Sample(Turns(Stage(rules, preferring(rules, name, prefers))))
    for batch in batches:
        sample.play(batch)
    return sample.totals()


def _on_all_cores(sample: _Sample, source: str, batches: range, cores: int) -> Totals:
    import multiprocessing

    scene = sample.stage.scene
    own, *others = (batches[core::cores] for core in range(cores))
    jobs = [(source, scene.name, scene.prefers, each) for each in others]
    # Ctrl+C is for this process, which stops the others.
    starting = signal.signal, (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(len(others), *starting) as pool:
        results = pool.starmap_async(_elsewhere, jobs)
        for batch in in_steps(own, "Sampling"):
            sample.play(batch)
        totals = sample.totals()
        for each in results.get():
            totals.update(each)
    return totals


def sampled(turns: Turns, plays: int, generated: Module | None = None) -> Totals:
    """`plays` is a whole number of batches. Given the module, other cores may help."""
    trial = _Sample(turns)
    trial.play(0, HOPELESS)
    if trial.counts["band", ENDLESS] == HOPELESS:
        return Counter({**trial.counts, ("band", ENDLESS): plays})
    sample, batches = _Sample(turns), range(plays // BATCH)
    cores, began = min(MOST_CORES, os.cpu_count() or 1), time.process_time()
    for batch in in_steps(batches, "Sampling"):
        before = time.process_time()
        sample.play(batch)
        now, left = time.process_time(), batches[batch + 1 :]
        # The first batches say little, since no turn is known yet.
        is_slow = now - began > SLOW / 3 and (now - before) * len(left) > SLOW
        if is_slow and generated and cores > 1:
            break
    else:
        return sample.totals()
    return _on_all_cores(sample, generated.source, left, cores)
