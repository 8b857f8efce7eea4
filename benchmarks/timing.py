"""Timing commands and calls, with the peak memory of all their processes."""

import statistics
import subprocess
import threading
import time
import timeit
from contextlib import suppress
from typing import NamedTuple

import psutil


class Measure(NamedTuple):
    seconds: float
    megabytes: float = 0


def memory_of(pid):
    """Proportional set size where the system has it, so that shared pages count once."""
    total = 0
    with suppress(psutil.Error):
        for process in (top := psutil.Process(pid), *top.children(recursive=True)):
            with suppress(psutil.Error):
                facts = process.memory_full_info()
                total += getattr(facts, "pss", facts.rss)
    return total / 1e6


def _once(command, watch):
    peak, done = [0], threading.Event()
    start = time.perf_counter()
    with subprocess.Popen(
        [str(part) for part in command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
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
        raise SystemExit(f"{command} failed:\n{said.decode()}")
    return Measure(seconds, max(peak))


def command(words, before=lambda: None, runs=3):
    """The median time. Memory comes from a first run of its own, since watching it costs time."""
    found = []
    for at in range(runs + 1):
        before()
        found.append(_once(words, watch=at == 0))
    return Measure(statistics.median(each.seconds for each in found[1:]), found[0].megabytes)


def call(function):
    timer = timeit.Timer(function)
    number, _ = timer.autorange()
    return Measure(min(timer.repeat(5, number)) / number)
