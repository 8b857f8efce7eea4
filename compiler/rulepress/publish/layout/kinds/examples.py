"""Worked examples, played by the module and told step by step."""

from collections.abc import Iterator

from rulepress.engine.examples import play_example
from rulepress.engine.rules import Rules
from rulepress.engine.sums import added_in
from rulepress.language.model import Example
from rulepress.publish.layout.blocks import Worked
from rulepress.words import label


def _why(rules: Rules, example: Example, added: int) -> Iterator[str]:
    """Nothing, unless the parts come to just what was added."""
    say, terms = rules.game.say, added_in(rules, example)
    if added and sum(amount for _, amount in terms) == added and any(name for name, _ in terms):
        parts = []
        for name, amount in terms:
            number = f"{amount:+}".replace("-", "−")
            parts.append(say("{number} for {thing}", number=number, thing=name) if name else number)
        yield say("You add {things}", things=say.all_of(parts))


def _told(rules: Rules, example: Example) -> Iterator[str]:
    say, result = rules.game.say, play_example(rules, example)[1]
    is_first_outcome, before = True, ""
    for event, entry in zip(result.events, result._log, strict=True):
        if event.kind == "outcome":
            total, dice = entry[-2:]
            if is_first_outcome and total is not None and dice is not None:
                yield from _why(rules, example, total - dice)
            is_first_outcome = False
            yield say("That is {outcome}", outcome=event.text) if total is None else event.text
        elif event.kind == "choice":
            if before != "choice":  # the next only says which item
                yield say("You choose {option}", option=say.quoted(event.text))
        elif event.kind not in ("effect", "move"):
            yield label(event.text)
        before = event.kind


def examples_of(rules: Rules, name: str) -> tuple[Worked, ...]:
    return tuple(
        Worked(example.text, tuple(step.rstrip(".") for step in _told(rules, example)))
        for example in rules.game.examples
        if example.name == name
    )
