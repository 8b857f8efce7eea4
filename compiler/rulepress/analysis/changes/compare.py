"""Two versions of a game, compared rule by rule. Which file a thing is in plays no part."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import PurePath
from typing import Any, NamedTuple
from urllib.parse import unquote

from rulepress import shipped
from rulepress.analysis.changes.differences import Differences, is_reordered, paired
from rulepress.analysis.changes.odds import odds_changes
from rulepress.analysis.changes.wording import Technical, describe
from rulepress.engine.rules import Rules
from rulepress.language.model import Game
from rulepress.language.read.folder import ASSETS
from rulepress.language.walking import every_text
from rulepress.problems import GameError, Mistake, place_of
from rulepress.words import label

_PICTURE = re.compile(r"!\[(?:\[([^\]|]+)|[^\]]*\]\(<?([^)>]+?)>?(?: \"[^)]*)?\))")
# Those whose order changes play, or the book, wherever they are typed.
_ALWAYS_IN_ORDER = ("tiers", "inventories", "chapters")


class Change(NamedTuple):
    section: str
    subject: str
    details: tuple[str, ...]
    is_for_players: bool = True

    def __str__(self) -> str:
        return f"{self.subject}: {'; '.join(self.details)}"

    def as_data(self) -> dict[str, object]:
        return {"section": self.section, "subject": self.subject, "details": self.details}


def _numbered(names: list[str], things: tuple[Any, ...]) -> dict[str, Any]:
    """Things that may share a name."""
    found: dict[str, Any] = {}
    times: dict[str, int] = {}
    for name, thing in zip(names, things, strict=True):
        times[name] = times.get(name, 0) + 1
        found[name if times[name] == 1 else f"{name} ({times[name]})"] = thing
    return found


def _sections(game: Game) -> dict[str, tuple[str, Mapping[str, Any]]]:
    """Each section's heading and things. Players are told of those that have a heading."""
    say = game.say
    stats = {name: stat for name, stat in game.stats.items() if name != "tier" or not game.tiers}
    about = {say("Title"): game.name, say("Tagline"): game.tagline, say("Author"): game.author}
    about |= {say("Credits"): "\n\n".join(game.credits), say("Licence"): game.licence}
    settings = {"version": game.version, "language": game.language, "blurb": game.blurb}
    return {
        "tiers": (say("Tiers"), {tier.name: tier for tier in game.tiers}),
        "moves": (say("Moves"), game.moves),
        "effects": (say("Effects"), game.effects),
        "conditions": (say("Conditions"), game.conditions),
        "stats": (say("Characters"), stats),
        "situation": (say("Situation"), game.situation),
        "inventories": (say("Inventory"), game.inventories),
        "items": (say("Items"), game.items),
        **{f"in {name}": (label(name), each.entries) for name, each in game.collections.items()},
        "tables": (say("Tables"), game.tables),
        "scenes": (say("Scenes"), game.scenes),
        "lists": (say("Lists"), game.lists),
        "rulings": (say("Rulings"), _numbered([r.question for r in game.rulings], game.rulings)),
        "terms": (say("Glossary"), game.terms),
        "chapters": (say("Chapters"), _numbered([c.title for c in game.chapters], game.chapters)),
        "about": (say("The game"), about),
        "Collections": (
            "",
            {n: c._replace(entries={}, columns=()) for n, c in game.collections.items()},
        ),
        "Examples": ("", _numbered([each.name for each in game.examples], game.examples)),
        "Labels": ("", game.say.own),
        "Settings": ("", {**settings, "theme": game.theme, "print": game.printing}),
    }


def _file_of(name: str) -> str:
    place = place_of(name)
    return PurePath(place.source.name.rpartition(":")[2]).name if place else ""


def _is_reordered(key: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> bool:
    if key in _ALWAYS_IN_ORDER:
        return is_reordered(list(old), list(new))
    files: dict[str, tuple[list[str], list[str]]] = {}
    for at, names in enumerate((old, new)):
        for name in names:
            files.setdefault(_file_of(name), ([], []))[at].append(name)
    return key != "terms" and any(is_reordered(*names) for names in files.values())


def _own_files(game: Game) -> Iterator[str]:
    """The pictures, fonts, stylesheet and templates that it may have."""
    named = every_text((game.theme, game.printing, game.every_picture()))
    yield from (name for name in named if name.lower().endswith(ASSETS))
    for chapter in game.chapters:
        for match in _PICTURE.finditer(chapter.text):
            if (name := unquote(match[1] or match[2])).lower().endswith(ASSETS):
                yield from (
                    name,
                    posixpath.normpath(posixpath.join(posixpath.dirname(chapter.file), name)),
                )
    yield from (f"templates/{path.name}" for path in (shipped.TEMPLATES / "print").glob("*.html"))


def changed_files(old: Rules, new: Rules) -> list[str]:
    """Those that both versions use, and that hold something else now."""

    def held(rules: Rules, name: str) -> bytes | None:
        with suppress(Mistake, GameError):
            return rules.open_file(name)[1]
        return None

    shared = sorted(set(_own_files(old.game)) & set(_own_files(new.game)))
    return [name for name in shared if held(old, name) != held(new, name)]


def compare(old: Rules, new: Rules) -> list[Change]:
    say, differences = new.game.say, Differences(old.game, new.game)
    before, after, odds = _sections(old.game), _sections(new.game), odds_changes(old, new)
    changes: list[Change] = []
    for key in after | before:
        heading, things = after.get(key) or (before[key][0], {})
        earlier = before.get(key, ("", {}))[1]
        found: dict[str, list[str]] = {}
        if key in ("about", "Settings") and len(earlier) == len(things):  # whatever they are called
            earlier = dict(zip(things, earlier.values(), strict=True))
        for name, former, was, now in paired(earlier, things):
            if was is None:
                details = [f"{say('new')}. {describe(now, new.game)}".removesuffix(". ")]
            elif now is None:
                details = [say("removed")]
            else:
                details = [say("it was called {name}", name=former)] if former != name else []
                details += differences.of(was, now)
            found[label(name)] = details + odds.get((key, name), [])
        if _is_reordered(key, earlier, things):
            order = say("the order is now {names}", names=", ".join(list(things)[:40]))
            found[say("Order")] = [order if key in _ALWAYS_IN_ORDER else Technical(order)]
        changes += [
            Change(heading or key, name, tuple(each), bool(heading))
            for name, each in found.items()
            if each
        ]
    files = changed_files(old, new)
    return changes + [Change("Files", name, ("changed",), is_for_players=False) for name in files]
