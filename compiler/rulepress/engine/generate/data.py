"""rules.json: the game, for programs in other languages. Its keys are fixed here."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, assert_never

from rulepress.language.markdown.inline import plain
from rulepress.language.model import Band, Entry, Game, Item, Move, Option, Row, Stat, Table
from rulepress.language.model import steps as do
from rulepress.language.model.moves import SecondChance, Working
from rulepress.language.model.scenes import Scene
from rulepress.language.model.values import Formula, Kind, rolls
from rulepress.language.notation.bounds import ENDLESS
from rulepress.language.notation.dice import leading_dice
from rulepress.language.notation.ranges import Range, as_range
from rulepress.runtime.dice import Amount
from rulepress.words import as_whole

FORMAT = 1
Data = dict[str, Any]
Thing = TypeVar("Thing")


def _given(**fields: object) -> Data:
    """A field that has its usual value is left out."""
    return {key: value for key, value in fields.items() if value}


def _each(things: Mapping[str, Thing], written: Callable[[Thing], object]) -> Data:
    return {name: written(thing) for name, thing in things.items()}


def _span(span: Range | None) -> Data | None:
    return span and dict(
        zip(("min", "max"), (None if abs(end) == ENDLESS else end for end in span), strict=True)
    )


def _dice(dice: Amount) -> Data:
    pools = [
        {"number": number, "sides": die.sides}
        | _given(
            style=die.style,
            keep=pool.keep,
            sign=pool.sign < 0 and pool.sign,
            with_next=at + 1 < len(pool.groups),
        )
        for pool in dice.pools
        for at, (number, die) in enumerate(pool.groups)
    ]
    return {"label": dice.label, "pools": pools} | _given(bonus=dice.bonus)


def _work(name: str, typed: Mapping[str, str], is_rolled: bool) -> Data:
    """Dice that a formula starts with are given apart from what is added to them."""
    text = typed.get("roll") or typed.get("formula", "")
    dice, rest = leading_dice(text) if is_rolled else (None, text)
    if dice is None or rest[:1] not in ("", "+", "-"):
        dice, rest = None, text
    is_die = "roll" in typed and not dice
    end, _, kept = typed.get("keep", "").lower().partition(" ")
    return {"name": name} | _given(
        formula=not is_die and rest,
        dice=dice and _dice(dice),
        die=is_die and text,
        number=typed.get("count"),
        keep=end and int(kept or 1) * (1 if end == "highest" else -1),
        successes=_span(as_range(typed.get("successes", ""))),
        separate=typed.get("separate", "").lower() in ("yes", "true"),
        **{key: typed.get(key) for key in ("pick", "add", "natural", "min", "max", "text")},
    )


def _working(working: Working, move: Move) -> Data:
    written = _work(working.local.name, dict(working.typed), not working.is_answer)
    if move.modifier and not move.roll and working is move.workings[-1]:
        added = written.get("formula", "")
        written["formula"] = f"{f'+ (0 {added})' if ' if ' in added else added} + ({move.modifier})"
    return written


def steps_data(steps: do.Steps) -> list[Data]:
    return [_step(step) for step in steps]


def _verb(verb: str, target: str = "", **more: object) -> Data:
    return {"verb": verb} | _given(target=target, **more)


def _amount(name: str, amount: Formula) -> Data | None:
    return _work(name, {"formula": amount}, rolls(amount)) if amount else None


def _option(option: do.Alternative) -> Data:
    return _verb(
        "option",
        option.test,
        then=steps_data(option.cost + option.do),
        label=option.label,
        cost=len(option.cost),
    )


def _step(step: do.Step) -> Data:
    match step:
        case do.Change():
            amount = _amount("" if step.how == "set" else step.stat, step.amount)
            return _verb(step.how, step.stat, amount=amount, whose=step.whose)
        case do.Become():
            return _verb("become", step.condition)
        case do.Clear():
            return _verb("clear", step.condition)
        case do.Empty():
            return _verb("clear", step.inventory)
        case do.Mark():
            return _verb("mark", step.items)
        case do.Repair():
            return _verb("repair", step.items)
        case do.Lose():
            return _verb("lose", step.items)
        case do.Put():
            return _verb("put", step.items, into=step.into)
        case do.Gain():
            return _verb("gain", step.item, into=step.into)
        case do.RollOn():
            amount = _amount(step.table, step.modifier)
            return _verb(
                "table",
                step.table,
                amount=amount,
                into=step.into,
                whole=step.whole,
                times=step.times,
            )
        case do.Shuffle():
            return _verb("shuffle", step.deck)
        case do.If():
            return _verb(
                "if", step.test, then=steps_data(step.then), otherwise=steps_data(step.otherwise)
            )
        case do.Choose():
            return _verb("choose", then=list(map(_option, step.options)), times=step.times)
        case do.As():
            return _verb("as", step.other, then=steps_data(step.do))
        case do.Say():
            return _verb("say", step.words)
        case do.RunEffect() if step.typed_amount:
            return _verb(
                "run", step.effect, amount=_amount("N", step.given[0][1]), label=step.words
            )
        case do.RunEffect():
            return _verb("run", step.effect, settings=step.given, label=step.words)
        case do.RunMove():
            return _verb("run", step.move, settings=step.given, label=step.words)
        case _:
            assert_never(step)


def _band(band: Band) -> Data:
    written = _given(
        span=_span(band.span), when=band.when, meaning=band.meaning, text=plain(band.text)
    )
    return {"name": band.name, **written, **_given(do=steps_data(band.do)), "band": band.label}


def _second_chance(chance: SecondChance) -> Data:
    return {"label": chance.label} | _given(
        text=chance.text,
        when=chance.test,
        only_on=chance.only_on,
        reroll=[_given(step=step, faces=_span(faces)) for step, faces in chance.rerolled],
        add=chance.added,
        use=dict(chance.used),
        raised=chance.raised,
        cost=steps_data(chance.cost),
        again=chance.again,
    )


def move_data(move: Move) -> Data:
    return {"name": move.name} | _given(
        text=plain(move.text),
        group=move.group,
        asks=list(map(_stat, move.asks)),
        needs=move.needs,
        only_for=move.only_for,
        cost=steps_data(move.cost),
        work=[_working(each, move) for each in move.workings if each.typed],
        after=list(map(_second_chance, move.second_chances)),
        bands=list(map(_band, move.bands)),
        choices=list(map(_option, move.choices)),
        do=steps_data(move.do),
        modifier=move.modifier,
        rolled_by=move.rolled_by,
    )


def _stat_option(option: Option) -> Data:
    more = _given(text=plain(option.text), moves=option.moves, start=option.start, was=option.was)
    return {"name": option.name, "values": option.values} | more


def _stat(stat: Stat) -> Data:
    return {"name": stat.name} | _given(
        start=not stat.rolled and stat.start,
        low=stat.low,
        high=stat.high,
        formula=stat.formula,
        options=list(map(_stat_option, stat.options)),
        kind=stat.kind in (Kind.TEXT, Kind.CHARACTER) and not stat.formula and stat.kind.value,
        label=stat.label,
        text=plain(stat.text),
        draw=stat.draw,
        roll=stat.rolled,
        table=stat.table,
        once=stat.once,
        was=stat.was,
    )


def _item(item: Item) -> Data:
    values = {
        key: text if (n := as_whole(text)) is None else n for key, text in item.fields.items()
    }
    return (
        {"name": item.name, "uses": item.uses, "tags": item.tags, "values": values}
        | _given(
            inventory=item.inventory,
            slot=item.slot,
            text=plain(item.text),
            picture=item.picture,
            was=item.was,
        )
        | ({"size": item.size} if item.size != 1 else {})
    )


def _row(row: Row) -> Data:
    written = {
        "span": _span(row.span),
        "cells": list(map(plain, row.cells)),
        "text": plain(row.text),
    }
    if row.name or row.then or row.inner or row.gaps or row.entries or row.do:
        written |= _given(
            name=plain(row.name),
            then=row.then,
            inner=row.inner and _table(row.inner),
            gaps=[gap._asdict() for gap in row.gaps],
            entries=row.entries,
            do=steps_data(row.do),
        )
    if row.gaps:
        written["cells"] = [plain(cell, keep_references=True) for cell in row.cells]
    return written


def _table(table: Table) -> Data:
    written = {
        "key": table.key,
        "name": table.name,
        "roll": _dice(table.roll),
        "rows": list(map(_row, table.rows)),
    }
    return written | _given(
        columns=table.columns,
        text=plain(table.text),
        credit=table.credit,
        licence=table.licence,
        deck=table.is_deck,
    )


def scene_data(scene: Scene) -> Data:
    members = [
        {
            "entry": each.entry,
            "side": each.side,
            "number": each.number,
            "out": each.out,
            "target": each.target,
        }
        | _given(
            each_turn=steps_data(each.each_turn),
            strength=each.strength != each.out and each.strength,
        )
        for each in scene.members
    ]
    return {"name": scene.name, "members": members} | _given(
        text=plain(scene.text),
        rounds=scene.rounds,
        choose=scene.choose,
        judge={effect: steps_data(steps) for effect, steps in scene.judge},
        aim=_each(scene.aims, _span),
        sweep=scene.sweeps,
    )


def _entry(entry: Entry) -> Data:
    """A field that is written as a plain whole number is one."""

    def value(typed: str | tuple[str, ...]) -> object:
        if not isinstance(typed, str):
            return list(map(plain, typed))
        return number if str(number := as_whole(typed)) == typed.removeprefix("+") else plain(typed)

    return _each(entry.fields, value) | _given(text=plain(entry.text), picture=entry.picture)


def collections_data(game: Game) -> Data:
    return _each(game.collections, lambda collection: _each(collection.entries, _entry))


def _record(thing: Any, *fields: str) -> Data:
    """Its name, and these fields if they are given."""
    return {"name": thing.name} | _given(**{field: getattr(thing, field) for field in fields})


def rules_json(game: Game) -> str:
    about = ("name", "version", "tagline", "credits", "licence", "language")
    inventory = ("slots", "slot_names", "overflow", "uses", "boxes", "start", "text", "was")
    data = {
        "format": FORMAT,
        **{field: getattr(game, field) for field in about},
        **_given(author=game.author, blurb=game.blurb, was=game.was),
        "tiers": {tier.name: tier.values for tier in game.tiers},
        "stats": _each(game.stats, _stat),
        "situation": _each(game.situation, _stat),
        "inventories": _each(game.inventories, lambda each: _record(each, *inventory)),
        "items": _each(game.items, _item),
        "conditions": _each(
            game.conditions,
            lambda each: (
                _record(each, "text", "when", "where", "was")
                | ({} if each.allows is None else {"allows": each.allows})
            ),
        ),
        "collections": collections_data(game),
        "moves": _each(game.moves, move_data),
        "effects": _each(
            game.effects,
            lambda each: _record(each, "text", "also") | _given(do=steps_data(each.do)),
        ),
        "tables": _each(game.tables, _table),
        "scenes": _each(game.scenes, scene_data),
        "lists": _each(
            game.lists,
            lambda e: {"text": e.text, "columns": e.columns, "rows": e.rows} | _record(e, "by"),
        ),
        "terms": game.terms,
        "rulings": [{"question": each.question, "answer": each.answer} for each in game.rulings],
        "examples": [
            {
                key: getattr(each, key)
                for key in ("name", "text", "settings", "dice", "choose", "expect")
            }
            for each in game.examples
        ],
        "chapters": [
            {"title": each.title} | _given(text=each.text, show=each.show) for each in game.chapters
        ],
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n"
