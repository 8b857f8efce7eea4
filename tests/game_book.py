"""What a random game has besides its rules: prose, earlier names, and a language."""

import json
import re

# For each language: its letter for dice, its range, and a cell in its own words.
LANGUAGES = {
    "de": ("W", "oder weniger", "Verliere 1 hp und Erhalte 1 luck"),
    "fr": ("d", "ou moins", "Dépensez 1 luck et Perdez 1 hp"),
    "pl": ("k", "lub mniej", "Strać 1 hp i Zyskaj 1 luck"),
}


def add_book(maker):
    made, one = maker.made, maker.one
    made |= {"version": "0.3", "tagline": "A trial", "author": "Ann", "blurb": "It is short."}
    made |= {"credits": ["By Ann"], "licence": "CC0"}
    made["collections"]["charms"] = {
        "text": "Small magics.",
        "draw": one("table", ["blocks", "cards"]),
        "entries": {"Dew": {"cost": one(1, "d4"), "text": "It **glows**."}, "Ash": "It is grey."},
    }
    made["terms"] = {"Referee": "Whoever plays the *world*."}
    made["rulings"] = [{"question": "Is a tie a hit?", "answer": one("It is.", "Never.")}]
    made["lists"] = {
        "prices": {"text": "In pips.", "columns": ["Thing", "Pips"], "rows": {"Jam": ["2"]}},
        "fortunes": {"by": "luck", "columns": ["luck", "grit"]},
    }
    made["tables"]["signs"] = {
        "roll": "d2",
        "rows": ["Crow", "[[Dew]]"],
        "text": "When you look up.",
        "credit": "Bo",
        "licence": "CC0",
    }
    made["examples"] = [{"table": "signs", "text": "Up!", "dice": [1], "expect": {"text": "Crow"}}]
    made["moves"]["pray"] = {"do": [{"set": "grit", "to": 2}]}
    made["examples"].append({"move": "pray", "character": {"grit": 0}, "expect": {"grit": 2}})
    made["chapters"] = [
        {"title": "Play", "text": "A [[Weasel]] has ${Weasel.hp}.\n\n![[signs]]", "columns": 2},
        {"title": "Lore", "text": "See [[Play]].", "show": ["charms", "prices"], "fit": "page"},
    ]


def add_earlier_names(maker):
    made = maker.made
    made["was"] = "Draft"
    things = [made["character"]["luck"], made["collections"]["beasts"]["entries"]["Stoat"]]
    for section in ("inventory", "items", "conditions", "tiers"):
        things += [each for each in made.get(section, {}).values() if isinstance(each, dict)]
    for number, thing in enumerate(things):
        thing["was"] = maker.one(f"old{number}", [f"old{number}", f"older{number}"])


def translated(game, language):
    """With its dice, its ranges and one of its cells typed as that language has them."""
    letter, or_less, cell = LANGUAGES[language]
    text = json.dumps(game | {"language": language, "labels": {"Needs": "Wants"}})
    text = re.sub(r"(?<![A-Za-z])d(?=[0-9])", letter, text)
    return json.loads(text.replace("or less", or_less).replace("-1 hp & -1 luck", cell))
