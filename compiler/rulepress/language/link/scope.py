"""What a formula can see."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rulepress.language.model.character import Item
from rulepress.language.model.phrases import Phrases
from rulepress.language.model.values import ME, UNKNOWN, Current, Kind, Local, Trait, Value
from rulepress.problems import Problems
from rulepress.words import formula_word


class Vocabulary:
    """The words that any formula of a game may use."""

    def __init__(
        self, items: Mapping[str, Item], say: Phrases, problems: Problems, faulty: set[str]
    ) -> None:
        self.say, self.problems, self.faulty = say, problems, faulty
        self.traits: dict[str, Value] = {}
        self.items = {formula_word(name): name for name in items}
        self.tagged: dict[str, tuple[str, list[str]]] = {}  # each tag as typed, and its items
        self.valued: dict[str, tuple[str, dict[str, str]]] = {}
        for name, item in items.items():
            for tag in dict.fromkeys((name, *item.tags)):
                self.tagged.setdefault(formula_word(tag), (tag, []))[1].append(name)
            for key, value in item.fields.items():
                self.valued.setdefault(formula_word(key), (key, {}))[1][name] = value

    def declare(self, name: str, value: Value) -> None:
        self.traits.setdefault(formula_word(name), value._replace(form=Trait(ME, name)))


@dataclass
class Scope:
    words: Vocabulary
    locals: dict[str, Value] = field(default_factory=dict)
    who: str = ""  # the second character whom this happens to, if it is not the first
    rolling: str = ""  # what the log calls any dice; with none, they cannot be rolled here
    wants_die: bool = False
    die_steps: frozenset[str] = frozenset()  # steps that hold a die which is not yet rolled
    changing: bool = False  # whether items may have changed since a step took note of them
    move: str = ""  # for messages: the move that this is in, or that led here
    is_effect: bool = False
    opponent: Value | None = None  # in a scene: the second character of any move that needs one
    # For an effect that is read on its own: the names that some move could give it, and all that
    # it has looked for.
    offered: frozenset[str] = frozenset()
    sought: set[str] = field(default_factory=set)

    def trait(self, word: str, of: Value = ME) -> Value | None:
        value = self.words.traits.get(word)
        if value is None or not isinstance(value.form, Trait):
            return value
        owner = self.who if of is ME else formula_word(of.said(self.words.say))
        return value._replace(form=Trait(of, value.form.name), owner=value.owner or owner)

    def find(self, word: str) -> Value | None:
        self.sought.add(word)
        value = self.locals.get(word)
        if value and value.kind is Kind.ITEMS and self.changing and value.owner == self.who:
            return value._replace(form=Current(value))
        return value or self.trait(word) or (UNKNOWN if word in self.offered else None)

    def known(self) -> list[str]:
        values = (*self.locals.values(), *self.words.traits.values())
        names = (value.form.name for value in values if isinstance(value.form, Local | Trait))
        return [name if name.isidentifier() else formula_word(name) for name in names]

    def define(self, name: str, value: Value) -> Local:
        local, word = Local(name), formula_word(name)
        earlier = self.locals.get(word)
        if earlier and isinstance(earlier.form, Local):
            local = earlier.form
            if earlier.kind != value.kind:
                local = local._replace(number=local.number + 1)
        self.locals[word] = value._replace(form=local)
        return local

    def rolled_as(self, name: str) -> Scope:
        return replace(self, rolling=name or "roll")
