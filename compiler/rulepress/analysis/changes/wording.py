"""Parts of a game, and changes to prose, as words."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

from rulepress.language.markdown.inline import plain
from rulepress.language.model import (
    Chapter,
    Condition,
    Effect,
    Entry,
    Game,
    Inventory,
    Item,
    Move,
    Option,
    Ruling,
    Stat,
    Table,
)
from rulepress.language.model.moves import Need
from rulepress.language.model.phrases import Phrases
from rulepress.language.model.saying import say_move
from rulepress.language.model.scenes import Scene
from rulepress.language.model.steps import Step
from rulepress.runtime.dice import Amount
from rulepress.words import shortened

CONTEXT = 3  # words on each side of a change
MOST_EDITS = 6
LONGEST_QUOTE = 300  # letters
LONG_TEXT = 2_000  # words, from which the commonest are not matched, to save time


class Technical(str):
    """A detail in the language of formulas: for the designer, not for players. It stays English."""


def describe(thing: object, game: Game) -> str:
    say = game.say

    def each(things: Mapping[str, object]) -> str:
        return ", ".join(
            f"{key.replace('_', ' ')} {describe(v, game)}" for key, v in things.items()
        )

    if isinstance(thing, Step):
        return thing.said(say)
    match thing:
        case Amount():
            return say.dice(thing)
        case Need():
            return thing.words
        case Stat():
            parts: list[str] = [thing.start or thing.formula]
            if thing.low:
                parts.append(say("at least {number}", number=thing.low))
            if thing.high:
                parts.append(say("at most {number}", number=thing.high))
            parts += [f"{option.name} {each(option.values)}".strip() for option in thing.options]
            return ", ".join(filter(None, parts))
        case Option():
            return each(thing.values)
        case Move():
            facts = (
                f"{heading}{say.colon}{words.rstrip('.')}."
                for heading, words in say_move(thing, game).facts
            )
            bands = say.semicolon.join(
                f"{say.span(b.span) if b.span else b.name}{say.colon}{b.text}" for b in thing.bands
            )
            return plain(" ".join(filter(None, [thing.text, *facts, bands])))
        case Scene():
            sides: dict[str, list[str]] = {side: [] for side in thing.sides}
            for member in thing.members:
                number = f"{member.number} " if member.number > 1 else ""
                sides[member.side].append(number + member.entry)
            return say.semicolon.join(f"{k}{say.colon}{say.all_of(v)}" for k, v in sides.items())
        case Table():
            return say("{dice}, rows: {number}", dice=say.dice(thing.roll), number=len(thing.rows))
        case Entry() | Item():
            return plain(", ".join(filter(None, [each(thing.fields), thing.text])))
        case Inventory():
            return say("{number} slots", number=thing.slots) if thing.slots else plain(thing.text)
        case Effect() | Condition():
            return plain(thing.text)
        case Ruling():
            return plain(thing.answer)
        case Chapter():
            return shortened(plain(thing.text), 120)
        case Mapping():
            return each(thing)
        case tuple():
            fields = thing[1:] if hasattr(thing, "name") else thing
            return ", ".join(describe(part, game) for part in fields if part) or say("nothing")
        case bool():
            return say("yes") if thing else say("no")
        case str():
            return " ".join(thing.split()) or say("nothing")
    return say("not set") if thing is None else str(thing)


def field_words(field: str, say: Phrases) -> str:
    """What players call a field. One that they have no word for is only for the designer."""
    return {
        "low": say("the minimum"),
        "high": say("the maximum"),
        "slots": say("the number of slots"),
        "slot_names": say("the list of slots"),
        "slot": say("where it goes"),
        "inventory": say("where it goes"),
        "size": say("the size"),
        "uses": say("the number of uses"),
        "tags": say("the list of tags"),
        "start": say("the start"),
        "where": say("where it strikes"),
        "allows": say("the list of moves left"),
        "moves": say("the list of moves"),
        "formula": say("the formula"),
        "needs": say("the prerequisite"),
        "modifier": say("the modifier"),
        "roll": say("the die"),
        "columns": say("the list of headings"),
        "label": say("the name"),
    }.get(field, "")


def goes_from(what: str, before: object, after: object, say: Phrases) -> str:
    return say("{stat} goes from {before} to {after}", stat=what, before=before, after=after)


def was_now(what: str, before: object, after: object, say: Phrases) -> str:
    return say("{what} was {before}, and is now {after}", what=what, before=before, after=after)


def reworded(old: str, new: str, say: Phrases) -> Iterator[str]:
    """Each edit with a few words around it. Where lines break is no change."""
    before, after = old.split(), new.split()
    if before == after:
        if _paragraphs(old) != _paragraphs(new):
            yield Technical("its paragraphs break elsewhere")
        return
    if not (before and after):
        words = say.quoted(shortened(plain(new), LONGEST_QUOTE))
        yield say("now says {words}", words=words) if after else say("its text is gone")
        return
    matcher = SequenceMatcher(None, before, after, autojunk=len(before) > LONG_TEXT)
    edits = list(matcher.get_grouped_opcodes(CONTEXT))
    for group in edits[:MOST_EDITS]:
        _, old_start, _, new_start, _ = group[0]
        _, _, old_end, _, new_end = group[-1]
        was, now = " ".join(before[old_start:old_end]), " ".join(after[new_start:new_end])
        if plain(was) == plain(now):
            yield Technical(f"“{was}” is now marked “{now}”")
        else:
            was, now = (say.quoted(shortened(plain(words), LONGEST_QUOTE)) for words in (was, now))
            yield say("{before} is now {after}", before=was, after=now)
    if len(edits) > MOST_EDITS:
        yield say("further edits: {number}", number=len(edits) - MOST_EDITS)


def _paragraphs(text: str) -> list[list[str]]:
    return [words for part in text.split("\n\n") if (words := part.split())]
