"""Timing commands and calls in turns, with the peak memory of all their processes."""

import statistics
import subprocess
import threading
import time
import timeit
from contextlib import suppress
from typing import NamedTuple

import psutil

UNITS = ("s", 1), ("ms", 1e3), ("µs", 1e6), ("ns", 1e9)


class Measure(NamedTuple):
    seconds: float
    megabytes: float = 0

    def __str__(self):
        unit, scale = next(each for each in UNITS if self.seconds * each[1] >= 0.5)
        time = f"{self.seconds * scale:.3g} {unit}"
        return f"{time}, {self.megabytes:.0f} MB" if self.megabytes else time


def memory_of(pid):
    """Proportional set size where the system has it, so that shared pages count once."""
    total = 0
    with suppress(psutil.Error):
        for process in (top := psutil.Process(pid), *top.children(recursive=True)):
            with suppress(psutil.Error):
                facts = process.memory_full_info()
                total += getattr(facts, "pss", facts.rss)
    return total / 1e6


def command(*words, before=lambda: None):
    def once(watch):
        before()
        peak, done = [0], threading.Event()
        start = time.perf_counter()
        with subprocess.Popen(
            list(map(str, words)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        ) as process:

            def sample():
                while watch and not done.wait(0.02):
                    peak.append(memory_of(process.pid))

            (sampler := threading.Thread(target=sample)).start()
            said = process.communicate()[1]
        seconds = time.perf_counter() - start
        done.set()
        sampler.join()
        if process.returncode:
            raise SystemExit(f"{words} failed:\n{said.decode()}")
        return Measure(seconds, max(peak))

    return once


def call(function):
    timer = timeit.Timer(function)
    number, _ = timer.autorange()
    return lambda watch: Measure(timer.timeit(number) / number)


def in_turns(*contenders, rounds=7):
    """Each one's median. They take turns, so that a busy moment slows them alike.

    Memory comes from a first round that is not timed, since watching it costs time.
    """
    first, *timed = ([each(at == 0) for each in contenders] for at in range(rounds + 1))
    return [
        Measure(statistics.median(each[at].seconds for each in timed), watched.megabytes)
        for at, watched in enumerate(first)
    ]


def row(work, ours, name="", peer=None, target=None):
    ratio = peer and peer.seconds / ours.seconds
    verdict = f"{target}×, {'met' if ratio >= target else '**missed**'}" if target else ""
    cells = [
        work,
        ours,
        f"{name}: {peer}" if peer else "",
        f"{ratio:.2f}×" if peer else "",
        verdict,
    ]
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
