"""Moves and tables. A roll that needs an answer stops, and is played again with that answer."""

import rules
import sheets


class _Waiting(Exception):
    def __init__(self, reply):
        self.reply = reply


class _OwnDice(rules.Dice):
    """Asks for each face that has not been typed in. Cards are still drawn by chance."""

    def __init__(self, seed, faces):
        super().__init__(seed)
        self.faces, self.is_dealing = list(faces), False

    def face(self, low, high):
        if self.is_dealing or low == high:
            return super().face(low, high)
        if not self.faces:
            raise _Waiting({"die": [low, high]})
        if not low <= (face := self.faces.pop(0)) <= high:
            raise _Waiting({"die": [low, high], "unused": len(self.faces) + 1})
        return face

    def card(self, *given):
        self.is_dealing = True
        card = super().card(*given)
        self.is_dealing = False
        return card


def _usual_character():
    return rules.Character(dice=rules._USUAL_DICE())


def _settings(key):
    if key in rules.MOVES:
        return rules.ASKS[key]
    return {
        "modifier": rules.Setting("modifier", "number"),
        "whole": rules.Setting("whole", "flag"),
    }


def _told(key, asks):
    settings = _settings(key)
    return {name: settings[name].read(value) for name, value in asks.items() if name in settings}


def _play(key, hero, dice, choose, told):
    if key in rules.MOVES:
        return rules.MOVES[key](hero, dice=dice, choose=choose, **told)
    # A table within a table has no function of its own, so all are rolled as those functions do it.
    roller = rules._Roller(
        rules.Turn(dice, choose, hero), rules._TABLES, hero, told.get("whole", False)
    )
    return roller.result(key, told.get("modifier", 0))


def _events(events):
    return [event._asdict() for event in events]


def roll(key, hero, others, asks, seed, faces, answers, drawn):
    """`hero` and `others` are saved characters. `faces` is null unless the player rolls."""
    who = sheets.opened(hero) if hero else None
    others = {name: sheets.opened(saved) for name, saved in others.items()}
    dice = rules.Dice(seed) if faces is None else _OwnDice(seed, faces)
    dice.drawn = {deck: tuple(cards) for deck, cards in drawn.items()}

    def choose(choice):
        if answers:
            return answers.pop(0)
        question = {"question": choice.question, "options": list(choice.options)}
        raise _Waiting({**question, "events": _events(choice.events)})

    try:
        result = _play(key, who, dice, choose, {**_told(key, asks), **others})
    except _Waiting as waiting:
        return {"waiting": waiting.reply}
    return {
        "result": result.to_dict(),
        "hero": who and sheets.shown(who),
        "others": {name: sheets.shown(other) for name, other in others.items()},
        "drawn": dice.drawn,
    }


def prepare(key, hero, others, asks):
    """The usual value of each thing that a move asks for, and why it would be refused, if so."""
    who = sheets.opened(hero) if hero else _usual_character()
    settings, usual = rules.ASKS[key], {}
    others = {
        name: sheets.opened(others[name]) if name in others else _usual_character()
        for name, setting in settings.items()
        if setting.kind == "character"
    }
    try:
        for name, formula in {**rules._USUAL_SITUATION, **rules._USUAL_ASKS[key]}.items():
            value = formula(who, **others)
            usual[name] = {"value": value, "words": settings[name].show(value)}
        _play(key, who, _OwnDice(0, ()), _stop, {**_told(key, asks), **others})
    except rules.RuleError as error:
        return {"usual": usual, "why": str(error)}
    except (_Waiting, ZeroDivisionError):
        pass
    return {"usual": usual, "why": ""}


def _stop(_):
    raise _Waiting(None)
