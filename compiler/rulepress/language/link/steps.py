"""What outcomes and effects do."""

from typing import Any

from rulepress.language.link.cells import Glossary
from rulepress.language.link.names import is_yes
from rulepress.language.link.work import link_work
from rulepress.language.model import Step, Work
from rulepress.language.read.nodes import Mapping, one_or_many
from rulepress.words import listed

# Each verb, with the other keys that may stand beside it.
VERBS = {
    "if": {"then", "else"},
    "reduce": {"by"},
    "increase": {"by"},
    "set": {"to"},
    "become": set(),
    "clear": set(),
    "mark": set(),
    "repair": set(),
    "lose": set(),
    "gain": {"into"},
    "put": {"into"},
    "table": {"into", "whole", "by"},
    "choose": set(),
    "run": {"with"},
    "as": {"do"},
    "say": set(),
}


def link_steps(node: Any, glossary: Glossary) -> tuple[Step, ...]:
    steps: list[Step] = []
    for entry in one_or_many(node):
        if isinstance(entry, str):
            steps += glossary.steps(entry, prose_allowed=False)
        elif step := _step(entry, glossary):
            steps.append(step)
    return tuple(steps)


def _step(node: Mapping, glossary: Glossary) -> Step | None:
    names, problems = glossary.names, glossary.names.problems
    verbs = [key for key in node if key in VERBS]
    if len(verbs) != 1:
        message = f"this does {listed(map(repr, verbs))} at once" if verbs else "this does nothing"
        hint = "start each with its own dash" if verbs else f"use one of: {', '.join(VERBS)}"
        problems.error(node, message, hint)
        return None
    verb = verbs[0]
    for key in node:
        if key != verb and key not in VERBS[verb]:
            hint = f"'{verb}' takes {listed(map(repr, sorted(VERBS[verb]))) or 'nothing else'}"
            problems.error(key, f"'{key}' does not go with '{verb}'", hint)
    target = node[verb]
    if verb == "choose":
        names.distinct(target)
        options = tuple(_option(label, entry, glossary) for label, entry in target.items())
        return Step("choose", then=options)
    sections = {
        "become": ("condition", "conditions"),
        "clear": ("condition or inventory", "conditions", "inventory"),
        "table": ("table", "tables"),
        "run": ("effect or move", "effects", "moves"),
    }
    if verb in sections and not (target := names.find(target, *sections[verb])):
        return None
    into = node.get("into", "") and names.find(node["into"], "inventory", "inventory")
    amount = Work("", node["to"]) if "to" in node else None
    if "by" in node:
        amount = link_work(target, node["by"], problems)
    return Step(
        str(verb),
        target,
        amount,
        into or "",
        is_yes(node.get("whole")),
        tuple(node.get("with", {}).items()),
        link_steps(node.get("then", node.get("do")), glossary),
        link_steps(node.get("else"), glossary),
    )


def _option(label: str, node: Any, glossary: Glossary) -> Step:
    parts = node if isinstance(node, Mapping) else {"then": node}
    steps = link_steps(parts["then"], glossary)
    return Step("option", parts.get("if", ""), then=steps, label=label)
