"""Worked examples, played by the module and told step by step."""

from rulepress.engine.examples import play_example
from rulepress.engine.rules import Rules
from rulepress.publish.layout.blocks import Worked
from rulepress.words import label


def examples_of(rules: Rules, name: str) -> tuple[Worked, ...]:
    worked = []
    for example in rules.game.examples:
        if example.name == name:
            events = play_example(rules, example)[1].events
            shown = [
                event
                for before, event in zip([None, *events], events, strict=False)
                if event.kind not in ("effect", "move")
                and not (before and event.kind == "choice" and before.kind == "choice")
            ]
            worked.append(
                Worked(example.text, tuple(label(event.text).rstrip(".") for event in shown))
            )
    return tuple(worked)
