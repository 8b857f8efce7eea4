"""JSON and YAML from other programs, with all text as it was typed."""

import json
import re
from typing import Any

import yaml

from rulepress import limits
from rulepress.exchange.drafts import Notes
from rulepress.problems import Mistake

MOST_VALUES = 2_000_000  # counting each copy that an alias makes
_LETTERS_TO_A_VALUE = 50  # so that copies of a long text count for more
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
# YAML 1.2 allows an anchor such as &Peril.0, which the fast parser does not.
_DOTTED = re.compile(r"(?m)(?<=[:,\[-] )[&*]([\w-]+\.[\w.:/-]*\w)(?=\s*$|[,\]]| [\[{'\"|>])")


def load(text: str, is_yaml: bool, notes: Notes) -> Any:
    try:
        return _load_yaml(text) if is_yaml else json.loads(text)
    except json.JSONDecodeError as error:
        notes.place = notes.place._replace(line=error.lineno - 1, column=error.colno - 1)
        raise Mistake("this JSON is damaged or cut short", "export it again") from None
    except yaml.YAMLError as error:
        notes.place = notes.at(getattr(getattr(error, "problem_mark", None), "line", 0))
        raise Mistake("this YAML is damaged or cut short", "export it again") from None


def _load_yaml(text: str) -> Any:
    """Built from the parser's events, since an anchor may be used again for something else."""
    dotted = {found[1] for found in _DOTTED.finditer(text) if found[0].startswith("&")}
    text = _DOTTED.sub(lambda m: re.sub("[.:/]", "_-", m[0]) if m[1] in dotted else m[0], text)
    anchors: dict[str | None, tuple[Any, int]] = {}
    children: list[Any] = []
    opened: list[tuple[Any, list[Any], int]] = []
    count = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.ScalarEvent):
            children.append(event.value if event.style else _WORDS.get(event.value, event.value))
            size = 1 + len(event.value) // _LETTERS_TO_A_VALUE
            anchors[event.anchor], count = (children[-1], size), count + size
        elif isinstance(event, yaml.AliasEvent):
            value, size = anchors[event.anchor]
            children.append(value)
            count += size
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event, children, count))
            children, count = [], count + 1
        elif isinstance(event, yaml.CollectionEndEvent):
            start, outer, before = opened.pop()
            value = _mapping(children) if isinstance(event, yaml.MappingEndEvent) else children
            anchors[start.anchor], children = (value, count - before), outer
            children.append(value)
        if count > MOST_VALUES or len(opened) > limits.NESTING:
            limit = f"{MOST_VALUES:,} values or {limits.NESTING} levels of nesting"
            raise Mistake(f"this is past the limit of {limit}", "split it into several files")
    return children[0] if len(children) == 1 else children


def _mapping(children: list[Any]) -> dict[Any, Any]:
    """Its own keys win over those that it takes in with <<."""
    merged: dict[Any, Any] = {}
    own = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if key == "<<":
            for other in value if isinstance(value, list) else [value]:
                merged = other | merged
        else:
            own[key] = value
    return merged | own
