"""Choices made in advance, by label."""

from collections.abc import Iterable

from rulepress.problems import Mistake, did_you_mean
from rulepress.runtime.records import Choice, Chooser
from rulepress.runtime.scenes import _matching


class Answers:
    """Answers each choice with the first label that fits, or else leaves it to `otherwise`.

    A label is used once, unless `standing`: then it is a policy, taken whenever it is offered.
    """

    def __init__(
        self, labels: Iterable[str], otherwise: Chooser | None = None, standing: bool = False
    ) -> None:
        self.labels, self.otherwise, self.standing = list(labels), otherwise, standing
        self.unused = list(self.labels)
        self.unanswered: dict[str, None] = {}

    def __call__(self, choice: Choice) -> str:
        if self.standing:
            self.unused = [each for each in self.unused if not _matching(each, choice.options)]
        for label in self.labels if self.standing else self.unused:
            if option := _matching(label, choice.options):
                if not self.standing:
                    self.unused.remove(label)
                return option
        self.unanswered.update(dict.fromkeys(choice.options))
        return self.otherwise(choice) if self.otherwise else choice.options[0]

    def check(self) -> None:
        """A label that fitted nothing, while a choice went unanswered, is a slip."""
        if self.unused and self.unanswered:
            hint = did_you_mean(self.unused[0], self.unanswered)
            raise Mistake(f"'{self.unused[0]}' is not one of the options", hint)
