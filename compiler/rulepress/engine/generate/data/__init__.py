"""rules.json: the game, for programs in other languages. Its keys are fixed here."""

import json
from typing import Any

from rulepress.engine.generate.data.moves import move_data, scene_data, stat_data
from rulepress.engine.generate.data.parts import Data, dice_data, each_of, given, span_data
from rulepress.engine.generate.data.steps import steps_data
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Condition, Effect, Entry, Game, Item, Listing, Row, Table
from rulepress.words import as_whole

FORMAT = 1


def _item(item: Item) -> Data:
    values = {key: _number_if_whole(text) for key, text in item.fields.items()}
    return (
        {"name": item.name, "uses": item.uses, "tags": item.tags, "values": values}
        | given(
            inventory=item.inventory,
            slot=item.slot,
            text=plain(item.text),
            picture=item.picture,
            was=item.was,
        )
        | ({} if item.size == 1 else {"size": item.size})
    )


def _number_if_whole(text: str) -> int | str:
    number = as_whole(text)
    return text if number is None else number


def _row(row: Row) -> Data:
    written = {
        "span": span_data(row.span),
        "cells": list(map(plain, row.cells)),
        "text": plain(row.text),
    }
    if row.name or row.then or row.inner or row.gaps or row.entries or row.do:
        written |= given(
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
        "roll": dice_data(table.roll),
        "rows": list(map(_row, table.rows)),
    }
    return written | given(
        columns=table.columns,
        text=plain(table.text),
        credit=table.credit,
        licence=table.licence,
        deck=table.is_deck,
    )


def _entry(entry: Entry) -> Data:
    """A field that is written as a plain whole number is one."""

    def value(typed: str | tuple[str, ...]) -> object:
        if not isinstance(typed, str):
            return list(map(plain, typed))
        number = as_whole(typed)
        return number if str(number) == typed.removeprefix("+") else plain(typed)

    return each_of(entry.fields, value) | given(text=plain(entry.text), picture=entry.picture)


def collections_data(game: Game) -> Data:
    return each_of(game.collections, lambda collection: each_of(collection.entries, _entry))


def _record(thing: Any, *fields: str) -> Data:
    """Its name, and these fields if they are given."""
    return {"name": thing.name} | given(**{field: getattr(thing, field) for field in fields})


def _condition(condition: Condition) -> Data:
    written = _record(condition, "text", "when", "where", "was")
    return written if condition.allows is None else written | {"allows": condition.allows}


def _effect(effect: Effect) -> Data:
    return _record(effect, "text", "also") | given(do=steps_data(effect.do))


def _list(listing: Listing) -> Data:
    written = {"text": listing.text, "columns": listing.columns, "rows": listing.rows}
    return written | _record(listing, "by")


def rules_json(game: Game) -> str:
    about = ("name", "version", "tagline", "credits", "licence", "language")
    inventory = ("slots", "slot_names", "overflow", "uses", "boxes", "start", "text", "was")
    data = {
        "format": FORMAT,
        **{field: getattr(game, field) for field in about},
        **given(author=game.author, blurb=game.blurb, was=game.was),
        "tiers": {tier.name: tier.values for tier in game.tiers},
        "stats": each_of(game.stats, stat_data),
        "situation": each_of(game.situation, stat_data),
        "inventories": each_of(game.inventories, lambda each: _record(each, *inventory)),
        "items": each_of(game.items, _item),
        "conditions": each_of(game.conditions, _condition),
        "collections": collections_data(game),
        "moves": each_of(game.moves, move_data),
        "effects": each_of(game.effects, _effect),
        "tables": each_of(game.tables, _table),
        "scenes": each_of(game.scenes, scene_data),
        "lists": each_of(game.lists, _list),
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
            {"title": each.title} | given(text=each.text, show=each.show) for each in game.chapters
        ],
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n"
