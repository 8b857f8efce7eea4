"""From YAML to rules that can be played."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from rulepress.engine.rules import Rules
from rulepress.language.check.loops import check_loops
from rulepress.language.check.prose import check_prose
from rulepress.language.check.renames import check_renames
from rulepress.language.link.fields import entries_as_fields
from rulepress.language.link.game import link_game
from rulepress.language.read.folder import OpenFile
from rulepress.language.read.merge import read_game
from rulepress.language.read.shape import check_shape
from rulepress.problems import Problems


@contextmanager
def collector_paused() -> Iterator[None]:
    """Building many small objects takes up to twice as long with the garbage collector on."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def compile_rules(sources: dict[str, bytes], problems: Problems, open_file: OpenFile) -> Rules:
    """The rules may be played only if no error has been added to `problems`."""
    with collector_paused():
        node = read_game(sources, problems)
        faulty = check_shape(node, problems)
        game = link_game(node, problems, faulty, open_file)
        check_loops(game, problems)
        check_prose(game, problems, faulty)
        check_renames(game, problems)
        if not problems.failed:
            entries_as_fields(game, problems)
        return Rules(game, open_file)
