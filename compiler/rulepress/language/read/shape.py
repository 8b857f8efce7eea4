"""Checks the YAML against the schema, and says what is wrong in a designer's words."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from rulepress.language.notation.ranges import as_range
from rulepress.language.read.mend import quoted_line
from rulepress.language.read.nodes import Mapping
from rulepress.language.read.schema import schema
from rulepress.problems import Problem, Problems, closest, did_you_mean, place_of
from rulepress.words import fold, shortened

if TYPE_CHECKING:
    from jsonschema import ValidationError

MOST_REPORTED = 500
_LISTED = (
    *("monsters", "bestiary", "creatures", "enemies", "foes", "npcs", "spells", "cards"),
    *("heroes", "pregens", "locations", "factions"),
)
_OPTIONS = ("classes", "playbooks", "backgrounds", "ancestries", "races")
# What designers call things, where that is nothing like our word.
_OUR_WORDS = {
    **dict.fromkeys(("stats", "attributes", "characters"), "character"),
    **dict.fromkeys(("author", "authors"), "credits"),
    **dict.fromkeys(("description", "desc", "body"), "text"),
    **dict.fromkeys(("entries", "results", "items"), "rows"),
    **dict.fromkeys(("die", "dice"), "roll"),
    **dict.fromkeys(_LISTED, "collections"),
    "effects": "do",
    "effect": "do",
    "roll": "table",
    "title": "name",
    "name": "title",
}


@cache
def _quick() -> Any:
    return jsonschema_rs.Draft202012Validator(schema())


def check_shape(game: Mapping, problems: Problems) -> set[str]:
    """Removes each entry that has the wrong shape, so that the rest can still be checked.

    Returns the names removed, folded, so that nobody reports them as unknown.
    """
    # The compiled validator says yes many times sooner, given plain JSON; jsonschema explains a no.
    if _quick().is_valid(json.loads(json.dumps(game, check_circular=False))):
        return set()
    from itertools import islice

    from jsonschema import Draft202012Validator

    faulty: set[tuple[Any, ...]] = set()
    errors = list(islice(Draft202012Validator(schema()).iter_errors(game), MOST_REPORTED))
    strays = {id(error.instance) for error in errors if error.validator == "additionalProperties"}
    for error in errors:
        path = tuple(error.absolute_path)
        # A key that is missing beside one that is unknown is a single typing slip.
        if error.validator not in ("required", "dependentRequired") or (
            id(error.instance) not in strays
        ):
            for problem in _explain(error, game):
                problems.add(problem)
        faulty |= {path[:2]} if path else {(key,) for key in _unknown_keys(error)}
    if len(errors) == MOST_REPORTED:
        problems.stop_if_failed()
    return _remove(game, faulty)


def _remove(game: Mapping, faulty: set[tuple[Any, ...]]) -> set[str]:
    removed: set[str] = set()
    for path in sorted(faulty, key=lambda path: (len(path), _position(path)), reverse=True):
        holder = game[path[0]] if len(path) == 2 else game
        entry = holder.pop(path[-1])
        names = [*path, *(entry if len(path) == 1 and isinstance(entry, dict) else ())]
        if len(path) == 1:
            names.append(
                closest(_OUR_WORDS.get(fold(path[0]), path[0]), schema()["properties"]) or ""
            )
        removed.update(fold(str(name)) for name in names)
    return removed


def _position(path: tuple[Any, ...]) -> int:
    return path[-1] if isinstance(path[-1], int) else 0


def _unknown_keys(error: ValidationError) -> list[str]:
    rules: Any = error.schema
    node: Any = error.instance
    return [key for key in node if key not in rules["properties"]]


def _explain(error: ValidationError, game: Mapping) -> Iterator[Problem]:
    rules: Any = error.schema
    node: Any = error.instance
    wanted: Any = error.validator_value
    holder: Any = None
    owner: Any = game
    key: Any = "game"
    for step in error.absolute_path:
        holder, owner = owner, owner[step]
        key = holder.key(str(step)) if isinstance(holder, Mapping) else key
    at_key = place_of(key if isinstance(holder, Mapping) else node)
    title, advice = rules.get("title", f"'{key}'"), rules.get("x-hint", "")

    match error.validator:
        case "additionalProperties":
            for unknown in _unknown_keys(error):
                yield _unknown(unknown, node, rules)
        case "required" | "dependentRequired":
            needed = wanted
            if error.validator == "dependentRequired":
                needed = [other for name in wanted if name in node for other in wanted[name]]
            subject = f"'{key}'" if isinstance(holder, Mapping) else f"this entry of '{key}'"
            for name in needed:
                if name not in node:
                    about = rules["properties"][name]
                    hint = about.get("x-hint") or f"add '{name}:'. {about['description']}"
                    yield Problem(at_key, f"{subject} has no '{name}'", hint)
        case "enum":
            options = [option for option in wanted if isinstance(option, str) and option.islower()]
            hint = did_you_mean(str(node), options)
            yield Problem(place_of(node), f"'{key}' cannot be {_shown(node)}", hint)
        case "type" if node != "":
            if "string" in wanted and not advice:
                advice = "if it is all one piece of text, put it in quotes"
            hint = advice or _form(rules)
            if title == "text" and isinstance(node, Mapping) and len(node) == 1:
                hint += f":\n{' ' * 8}{_mended(node)}"
            yield Problem(place_of(node), f"{_shown(node)} does not fit under '{key}'", hint)
        case _ if not node:
            yield Problem(at_key, f"'{key}' is empty", advice or _form(rules))
        case _:
            message = f"'{key}' cannot be {_shown(node)}"
            yield Problem(place_of(node), message, advice or rules["description"])


def _unknown(key: str, node: Mapping, rules: dict[str, Any]) -> Problem:
    known, place = rules["properties"], place_of(key)
    if rules.get("x-text") and as_range(key) and node.place.source_line.lstrip().startswith("- "):
        return Problem(place, "this row has both a dash and a number", "remove the dash")
    if rules.get("x-text") and len(node) == 1 and not closest(key, known, 0.75):
        hint = f"write it like this:\n{' ' * 8}{_mended(node)}"
        return Problem(place, "text with a colon or braces in it needs quotes", hint)
    if "entries" in known and "entries" not in node:
        return Problem(
            place, f"'{key}' is not a part of {rules['title']}", "put each entry under 'entries:'"
        )
    if "collections" in known and fold(key) in (*_LISTED, *_OPTIONS):
        under = (
            ("collections", key, "entries")
            if fold(key) in _LISTED
            else ("character", "class", "options")
        )
        lines = (f"{' ' * (8 + 2 * at)}{word}:" for at, word in enumerate(under))
        hint = "list them like this:\n" + "\n".join(lines)
        return Problem(place, f"'{key}' is not a part of {rules['title']}", hint)
    meant = ours if (ours := _OUR_WORDS.get(fold(key), "")) in known else key
    hint = did_you_mean(meant, known)
    if not closest(meant, known):
        hint = f"check how far it is indented, or {hint}"
    return Problem(place, f"'{key}' is not a part of {rules['title']}", hint)


def _mended(node: Mapping) -> str:
    line, column = node.place.source_line, node.place.column
    return line[:column] + quoted_line(f"- a: {line[column:]}").removeprefix("- a: ")


def _form(rules: dict[str, Any]) -> str:
    if "properties" in rules:
        return f"put its parts on indented lines: {', '.join(list(rules['properties'])[:8])}"
    if rules.get("type") == "array":
        return "start each entry with a dash"
    return "put each entry on its own indented line, as 'name: ...', with no dash before it"


def _shown(node: object) -> str:
    if isinstance(node, str):
        return f"'{shortened(node, 40)}'"
    return "a list" if isinstance(node, list) else "something with a colon in it"
