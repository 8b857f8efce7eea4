"""Characters in files."""

import os
from pathlib import Path

from rulepress import limits
from rulepress.engine.rules import Call, Rules, Settings
from rulepress.files import write_files
from rulepress.language.read.folder import check_size
from rulepress.language.read.text import decode
from rulepress.problems import Mistake
from rulepress.runtime.sheet import Sheet
from rulepress.words import formula_word


def _read(rules: Rules, path: Path) -> Sheet:
    try:
        check_size(str(path), path.stat().st_size, limits.FILE_BYTES)
        with rules.playing():
            character: Sheet = rules.module.Character.from_json(decode(path.read_bytes()))
    except Mistake as mistake:
        raise Mistake(
            f"{path}: {mistake.message}", "mend the file; it has not been changed"
        ) from None
    return character


def call_with_files(
    rules: Rules, name: str, settings: Settings, hero: Path | None, may_be_new: bool = False
) -> tuple[Call, dict[Path, Sheet]]:
    """The call, and the file of each character in it that has one."""
    asks = rules.asks(rules.find(name)).values()
    others = {formula_word(ask.name) for ask in asks if ask.kind == "character"}
    paths = {
        key: Path(str(value)) for key, value in settings.items() if formula_word(key) in others
    }
    everyone = [*paths.values(), *filter(None, [hero])]
    if len({os.path.realpath(path) for path in everyone}) < len(everyone):
        raise Mistake("one file is given for two characters", "give each a file of their own")
    loaded = {key: _read(rules, path) for key, path in paths.items()}
    saved = _read(rules, hero) if hero and (hero.exists() or not may_be_new) else None
    call = rules.call(name, {**settings, **loaded}, saved)
    files = {path: loaded[key] for key, path in paths.items()}
    return call, ({hero: call.hero} if hero else {}) | files


def save(files: dict[Path, Sheet]) -> None:
    texts = {os.path.realpath(path): who.to_json().encode() for path, who in files.items()}
    write_files(Path(), texts)
