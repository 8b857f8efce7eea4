"""Rolling for real: from the characters' files, and back into them."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from rulepress.engine.choices import Answers
from rulepress.engine.compiling import tweaked
from rulepress.engine.rules import Call, Rules, Settings
from rulepress.engine.saves import Outdated, Party
from rulepress.problems import Mistake
from rulepress.runtime.chance import Dice
from rulepress.runtime.records import Choice, Chooser, Result
from rulepress.runtime.rows import Table


class Wanted(NamedTuple):
    name: str
    settings: Settings
    faces: list[int] | None = None
    seed: int | None = None
    choose: Sequence[str] = ()
    character: Path | None = None
    entry: str = ""
    times: int = 1


class Played(NamedTuple):
    party: Party
    call: Call
    made: dict[str, Any]  # the character, before the first roll
    results: list[tuple[Result, dict[str, Any]]]  # each with the characters after it
    unused: list[int]


def play(rules: Rules, wanted: Wanted, ask: Chooser | None, tell: Callable[[str], None]) -> Played:
    """Nothing is locked while the player thinks. If another command has saved the character in the
    meantime, the roll is played again from there, with the same dice and the same answers.
    """
    chance = random.randrange(2**63) if wanted.seed is None else wanted.seed
    answered: list[str] = []

    def remembering(choice: Choice) -> str:
        answered.append(ask(choice) if ask else choice.options[0])
        return answered[-1]

    while True:
        party = Party(rules, wanted.character, wanted.entry, Dice(chance + 1))
        call = party.call(wanted.name, wanted.settings)
        dice = Dice(chance if wanted.faces is None else wanted.seed, wanted.faces)
        earlier = Answers(answered, remembering)
        answers = Answers(wanted.choose, earlier)
        made, results = call.hero.to_dict(), []
        dice.drawn = _drawn(rules, call)
        for _ in range(wanted.times):
            with rules.playing():
                results.append((call.roll(dice, answers), _described(rules, call)))
        answers.check()
        _keep_drawn(rules, call, dice)
        try:
            party.save()
        except Outdated:
            tell("The character was saved by another roll meanwhile, so this one follows that.")
        else:
            return Played(party, call, made, results, dice.unused)


def _described(rules: Rules, call: Call) -> dict[str, Any]:
    others = {name: rules.describe(who) for name, who in call.others.items()}
    return {"character": rules.describe(call.hero)} | ({"others": others} if others else {})


def play_scene(rules: Rules, name: str, wanted: Wanted) -> list[tuple[Result, dict[str, Any]]]:
    """Each result, with every member as it leaves them."""
    if wanted.character or wanted.entry:
        raise Mistake("--character and --as are for moves", "a scene has its own members")
    rules = tweaked(rules, wanted.settings, name)
    scene, dice, results = rules.module.SCENES[name], Dice(wanted.seed, wanted.faces), []
    answers = Answers(wanted.choose, scene.policy, standing=True)
    for _ in range(wanted.times):
        with rules.playing():
            people = scene.cast()
            result = scene(people, dice=dice, choose=answers)
        names = (member.name for member in scene.members)
        results.append((result, dict(zip(names, map(rules.describe, people), strict=True))))
    return results


def _drawn(rules: Rules, call: Call) -> dict[str, tuple[int, ...]]:
    """A file lists the cards that are out by their words, which outlive their numbers."""
    saved = call.hero._beside.get("drawn")
    if not isinstance(saved, dict):
        return {}
    return {
        name: _cards_saying(texts, deck)
        for name, texts in saved.items()
        if (deck := rules.module._TABLES.get(name)) and isinstance(texts, list)
    }


def _cards_saying(texts: list[str], deck: Table) -> tuple[int, ...]:
    left, cards = list(texts), []
    for card in deck.cards():
        if (text := deck.row_at(card).text) in left:
            left.remove(text)
            cards.append(card)
    return tuple(cards)


def _keep_drawn(rules: Rules, call: Call, dice: Dice) -> None:
    decks = rules.module._TABLES
    drawn = {
        name: [decks[name].row_at(n).text for n in cards] for name, cards in dice.drawn.items()
    }
    if drawn or "drawn" in call.hero._beside:
        call.hero._beside = {**call.hero._beside, "drawn": drawn}
