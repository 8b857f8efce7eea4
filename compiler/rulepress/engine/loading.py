"""From files to playable rules."""

from pathlib import Path

from rulepress.engine.compiling import compile_rules
from rulepress.engine.examples import check_examples, try_everything
from rulepress.engine.rules import Rules
from rulepress.language.check.assets import check_assets
from rulepress.language.read.folder import opener, read_sources
from rulepress.problems import Problem, Problems


def load(folder: Path, sources: dict[str, bytes] | None = None) -> tuple[Rules, list[Problem]]:
    """The game in this folder, fully checked, and any warnings."""
    problems = Problems()
    rules = compile_rules(sources or read_sources(folder), problems, opener(folder))
    check_assets(rules.game, folder, problems)
    problems.stop_if_failed()
    try_everything(rules, problems)
    check_examples(rules, problems)
    problems.stop_if_failed()
    return rules, problems.in_order()


def load_version(version: str, folder: Path) -> Rules:
    """A game to compare with: a folder, or a git revision of `folder`. Its examples are not run."""
    from rulepress.language.read.revision import read_revision

    given = Path(version)
    sources = read_sources(given) if given.is_dir() else read_revision(version, folder)
    rules = compile_rules(
        sources, problems := Problems(), opener(given if given.is_dir() else folder)
    )
    problems.stop_if_failed()
    rules.game = rules.game._replace(examples=())
    return rules
