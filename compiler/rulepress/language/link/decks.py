"""The standard deck of 52, from what its ranks, suits and single cards mean."""

import re
from typing import Any

from rulepress.language.link.names import Names
from rulepress.language.link.phrases import shipped_languages, wording
from rulepress.language.model.phrases import Phrases
from rulepress.language.read.nodes import Mapping, one_or_many, placed
from rulepress.words import fold

SUITS = "♠♥♦♣"
_IN_ENGLISH = ("spades", "hearts", "diamonds", "clubs")
JOKERS = 2


def _ranks(say: Phrases) -> list[str]:
    return [say("A"), *map(str, range(2, 11)), say("J"), say("Q"), say("K")]


def standard_cards(table: str, rows: Any, names: Names) -> list[Mapping]:
    """A row for each card. It says what its rank and its suit do, unless it has its own."""
    say = names.say
    ranks = _ranks(say)
    meanings: dict[tuple[int | None, str], Any] = {}
    jokers = []
    if isinstance(rows, list):
        hint = "put each under a rank, a suit or a card, such as '2-10', 'hearts' or 'Q♠'"
        names.problems.error(rows, "the rows of a standard deck need names", hint)
        rows = {}
    for key, row in rows.items():
        if fold(key).removesuffix("s") in ("joker", fold(say("Joker"))):
            jokers = [_card(say("Joker"), [row], key)] * JOKERS
            continue
        if not (cards := _named(key, ranks, names)):
            hint = "write a rank (A, 7, 2-10, J-K), a suit (♥, hearts), a card (Q♠) or joker"
            names.problems.error(key, f"'{key}' is no card", hint)
        for card in cards:
            if card in meanings:
                names.problems.error(key, f"'{key}' overlaps an earlier row", "give each card one")
            meanings[card] = row
    found = []
    for suit in SUITS:
        for at, rank in enumerate(ranks):
            own = meanings.get((at, suit))
            parts = [own] if own else [meanings.get((at, "")), meanings.get((None, suit))]
            found.append(_card(f"{rank}{suit}", list(filter(None, parts)), table))
    return found + jokers


def _named(key: str, ranks: list[str], names: Names) -> list[tuple[int | None, str]]:
    say = names.say
    suits = (say("spades"), say("hearts"), say("diamonds"), say("clubs"))
    typed = fold(key).replace("\ufe0f", "")
    for suit, word, english in zip(SUITS, suits, _IN_ENGLISH, strict=True):
        typed = re.sub(rf"(?:\bof )?\b(?:{re.escape(fold(word))}|{english})\b", suit, typed)
    suit = next((suit for suit in SUITS if suit in typed), "")
    typed = typed.replace(suit, "").strip()
    if not typed:
        return [(None, suit)]
    places = {"ace": 0, "jack": 10, "queen": 11, "king": 12, "a": 0, "j": 10, "q": 11, "k": 12}
    places |= {fold(rank): at for at, rank in enumerate(ranks)}
    ends = [places.get(end.strip()) for end in re.split("[-–]", typed, maxsplit=1)]
    if ends[0] is None or ends[-1] is None:
        return []
    return [(at, suit) for at in range(ends[0], ends[-1] + 1)]


def _card(name: str, rows: list[Any], at: Any) -> Mapping:
    parts = [row if isinstance(row, Mapping) else {"text": row} for row in rows]
    card = Mapping({key: value for part in parts for key, value in part.items()})
    card.place = at.place
    texts = [part["text"] for part in parts if part.get("text")]
    if texts[1:] and all(isinstance(text, str) for text in texts):
        card["text"] = placed(" — ".join(texts), texts[0])
    card["do"] = [step for part in parts for step in one_or_many(part.get("do"))]
    card["name"] = placed(" ".join(filter(None, (name, card.get("name")))), at)
    return card


def card_number(typed: str) -> int | None:
    """Of a card such as Q♠, in the standard deck. No two languages use a letter differently."""
    for language in shipped_languages() if typed.endswith(tuple(SUITS)) else ():
        ranks = _ranks(Phrases(wording(language), {}))
        cards = [f"{rank}{suit}" for suit in SUITS for rank in ranks]
        if typed.upper() in cards:
            return cards.index(typed.upper()) + 1
    return None
