"""The characters of one command: new, ready-made, or kept in files."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from rulepress import limits
from rulepress.engine.rules import Call, Rules, Settings
from rulepress.files import write_files
from rulepress.language.model.values import Kind
from rulepress.language.read.folder import check_size
from rulepress.language.read.text import decode
from rulepress.problems import Mistake
from rulepress.runtime.chance import Dice
from rulepress.runtime.sheet import Sheet
from rulepress.words import formula_word

LOCK_SECONDS = 10


class Outdated(Exception):
    """Another command has saved one of these characters since they were read."""


def _bytes_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


class Party:
    """With `dice`, a character's file may be new, and whoever is new is rolled."""

    def __init__(
        self, rules: Rules, path: Path | None = None, entry: str = "", dice: Dice | None = None
    ) -> None:
        self.rules, self.path, self.entry, self.dice = rules, path, entry, dice
        self.notes: list[str] = []  # on what had to be carried over from earlier rules
        self.files: dict[Path, Sheet] = {}
        self.is_new = False
        self._as_read: dict[Path, bytes | None] = {}

    def _open(self, path: Path) -> Sheet:
        if any(os.path.realpath(path) == os.path.realpath(other) for other in self._as_read):
            raise Mistake("one file is given for two characters", "give each a file of their own")
        try:
            check_size(str(path), path.stat().st_size, limits.FILE_BYTES)
            self._as_read[path] = data = path.read_bytes()
            with self.rules.playing():
                character: Sheet = self.rules.module.Character.from_json(
                    decode(data), lambda note: self.notes.append(f"{path}: {note}")
                )
        except Mistake as mistake:
            raise Mistake(f"{path}: {mistake.message}", "the file has not been changed") from None
        self.notes += [f"{path}: {note}" for note in self._above_their_max(character)]
        return character

    def _above_their_max(self, who: Sheet) -> Iterator[str]:
        rules = self.rules
        for stat in rules.game.stats.values():
            if stat.high and stat.kind is Kind.NUMBER:
                now, most = rules.attribute(who, stat.name), rules.worked_out(stat.high, who)
                if now > most:
                    yield rules.game.say(
                        "{stat} is {now}, which is above its max of {most}.",
                        stat=stat.name,
                        now=now,
                        most=most,
                    )

    def _start(self) -> Sheet | None:
        if self.path and (self.path.exists() or not self.dice):
            if self.entry:
                raise Mistake(
                    f"{self.path} holds a character already", "leave out --as, or name a new file"
                )
            return self._open(self.path)
        if self.path:
            self._as_read[self.path] = None
        self.is_new = not self.entry
        return self.rules.entry(self.entry) if self.entry else None

    def character(self, settings: Settings) -> Sheet:
        hero = self.rules.character(settings, self._start(), dice=self.dice)
        self.files = {self.path: hero} if self.path else {}
        return hero

    def call(self, name: str, settings: Settings) -> Call:
        """A second character is an entry's name, or else a file's."""
        asks = self.rules.asks(self.rules.find(name)).values()
        others = {formula_word(ask.name): ask.name for ask in asks if ask.kind == "character"}
        saved, paths, given = self._start(), {}, dict(settings)
        for key, value in settings.items():
            if formula_word(key) in others and isinstance(value, str) and self._is_file(value):
                paths[others[formula_word(key)]] = path = Path(value)
                given[key] = self._open(path)
        call = self.rules.call(name, given, saved, self.dice)
        self.files = {self.path: call.hero} if self.path else {}
        self.files |= {path: call.others[other] for other, path in paths.items()}
        return call

    def _is_file(self, name: str) -> bool:
        is_like_one = Path(name).suffix or len(Path(name).parts) > 1 or Path(name).is_file()
        return bool(is_like_one) and not self.rules.has_entry(name)

    def save(self) -> None:
        """Raises Outdated, and writes nothing, if any file is no longer as it was read."""
        texts = {os.path.realpath(path): who.to_json().encode() for path, who in self.files.items()}
        with _locked(sorted(texts)):
            if any(_bytes_of(path) != data for path, data in self._as_read.items()):
                raise Outdated
            write_files(Path(), texts)


@contextmanager
def _locked(paths: list[str]) -> Iterator[None]:
    if not paths:
        yield
        return
    import filelock

    with ExitStack() as locks:
        for path in map(Path, paths):
            try:
                locks.enter_context(
                    filelock.SoftFileLock(path.with_name(f".{path.name}.lock"), LOCK_SECONDS)
                )
            except filelock.Timeout:
                raise Mistake(f"{path} is being saved by another command", "try again") from None
        yield
