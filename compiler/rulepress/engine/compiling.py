"""From YAML to rules that can be played."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from rulepress.engine.rules import Rules
from rulepress.language.check.loops import check_loops
from rulepress.language.check.prose import check_prose
from rulepress.language.check.renames import check_renames
from rulepress.language.check.scenes import check_policies
from rulepress.language.link.fields import entries_as_fields
from rulepress.language.link.game import link_game
from rulepress.language.link.tweaks import tweak
from rulepress.language.read.folder import OpenFile
from rulepress.language.read.merge import read_game
from rulepress.language.read.shape import check_shape
from rulepress.problems import Mistake, Problems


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
        check_policies(game, problems)
        if not problems.failed:
            entries_as_fields(game, problems)
        return Rules(game, sources, open_file)


def tweaked(rules: Rules, changes: Mapping[str, object], scene: str = "") -> Rules:
    """The same game with other numbers, such as Weasel.hp, for its odds alone."""
    if not changes:
        return rules
    with collector_paused():
        node = read_game(rules.sources, problems := Problems())
        node.pop("chapters", None)
        for path, value in changes.items():
            tweak(node, path, value, scene)
        game = link_game(node, problems, check_shape(node, problems), rules.open_file)
        if not problems.failed:
            entries_as_fields(game, problems)
    if fault := next((each for each in problems.in_order() if each.severity == "error"), None):
        tried = ", ".join(f"{path}={value}" for path, value in changes.items())
        raise Mistake(f"with {tried}: {fault.message}", fault.hint)
    return Rules(game, rules.sources, rules.open_file)
