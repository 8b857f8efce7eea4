"""From files to playable rules: stages 1 to 6, in order."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulepress.check.assets import check_assets
from rulepress.check.loops import check_loops
from rulepress.check.prose import check_prose
from rulepress.generate.module import Module
from rulepress.generate.scope import Context
from rulepress.link.game import link_game
from rulepress.play.examples import check_examples, try_everything
from rulepress.play.rules import Rules
from rulepress.problems import Problem, Problems
from rulepress.read.folder import read_sources
from rulepress.read.merge import read_game
from rulepress.validate.shape import check_shape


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


def compile_rules(sources: dict[str, bytes], problems: Problems) -> Rules:
    """The rules may be played only if no error has been added to `problems`."""
    with collector_paused():
        node = read_game(sources, problems)
        faulty = check_shape(node, problems)
        game = link_game(node, problems, faulty)
        check_loops(game, problems)
        check_prose(game, problems, faulty)
        return Rules(Module(Context(game, problems, faulty)))


def load(folder: Path, sources: dict[str, bytes] | None = None) -> tuple[Rules, list[Problem]]:
    """The game in this folder, fully checked, and any warnings."""
    problems = Problems()
    rules = compile_rules(sources or read_sources(folder), problems)
    check_assets(rules.game, folder, problems)
    problems.stop_if_failed()
    try_everything(rules, problems)
    check_examples(rules, problems)
    problems.stop_if_failed()
    return rules, problems.in_order()


def load_version(version: str, folder: Path) -> Rules:
    """A game to compare with: a folder, or a git revision of `folder`. Its examples are not run."""
    from rulepress.read.revision import read_revision

    given = Path(version)
    sources = read_sources(given) if given.is_dir() else read_revision(version, folder)
    rules = compile_rules(sources, problems := Problems())
    problems.stop_if_failed()
    rules.game = rules.game._replace(examples=())
    return rules
