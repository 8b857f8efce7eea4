"""From files to playable rules."""

from pathlib import Path

from rulepress.engine.compiling import compile_rules
from rulepress.engine.examples import check_examples, try_everything
from rulepress.engine.rules import Rules
from rulepress.language.check.assets import check_assets
from rulepress.language.read.folder import is_game, opener, read_sources
from rulepress.problems import Problem, Problems, stop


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
    if (given := Path(version)).is_dir():
        sources, open_file = read_sources(given), opener(given)
    else:
        from rulepress.language.read.revision import Revision

        revision = Revision(version, folder)
        sources, open_file = revision.sources(), revision.open_file
    rules = compile_rules(sources, problems := Problems(), open_file)
    problems.stop_if_failed()
    return rules


def load_versions(old: str, new: str) -> tuple[Rules, Rules]:
    """Two to compare. A bare revision is of the game that the other names, or of this folder."""
    from rulepress.language.read.revision import path_in

    folder = next((Path(each) for each in (old, new) if Path(each).is_dir()), None)
    if folder is None:
        paths = [path for each in (old, new) if (path := path_in(each)) is not None]
        if paths:
            old, new = (f"{v}:{paths[0]}" if path_in(v) is None else v for v in (old, new))
        elif not is_game(Path()):
            hint = "name two folders, or say which game a revision is of: HEAD~1:content/mine"
            raise stop(f"neither '{old}' nor '{new}' is a folder, and there is no game here", hint)
    return load_version(old, folder or Path()), load_version(new, folder or Path())
