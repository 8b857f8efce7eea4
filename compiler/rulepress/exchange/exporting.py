"""A game as files for other programs, and what those cannot hold."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from rulepress.engine.rules import Rules
from rulepress.exchange.write.dice import DICE_ROLLER, FOUNDRY, Spelling
from rulepress.exchange.write.foundry import Foundry
from rulepress.exchange.write.pages import Book
from rulepress.exchange.write.spreadsheets import csv_files
from rulepress.exchange.write.tables import Exported, exported_tables
from rulepress.exchange.write.vault import Vault
from rulepress.language.model import Game, Row
from rulepress.language.notation.ranges import ENDLESS
from rulepress.words import listed

FOUNDRY_DEPTH = 5  # tables after the first
MOST_NAMED = 6


def export_game(rules: Rules, target: str, folder: Path) -> tuple[dict[str, bytes], list[str]]:
    game = rules.game
    spelling = {"markdown": DICE_ROLLER, "foundry": FOUNDRY}.get(target)
    tables = exported_tables(game, spelling)
    if spelling is None:
        return csv_files(game, tables, folder), [*_lost_in_csv(game), *_lost_anywhere(tables)]
    losses = [*_lost_anywhere(tables), *_lost_in_play(game, tables, spelling)]
    if spelling == DICE_ROLLER:
        return Vault(Book(rules), tables, folder).files(), losses
    foundry = Foundry(Book(rules), tables, folder)
    files = foundry.files()
    if foundry.pictures:
        losses.append(f"the pictures, until you copy their folder to Data/{foundry.home}/pictures.")
    return files, losses


def _told(what: str, names: Iterable[str]) -> Iterator[str]:
    found = list(dict.fromkeys(names))
    if len(found) > MOST_NAMED:
        found = [*found[:MOST_NAMED], "others"]
    if found:
        yield f"{what}: {listed(found)}."


def _having(tables: list[Exported], test: Callable[[Row], object]) -> list[str]:
    return [each.draft.name for each in tables if any(map(test, each.table.rows))]


def _lost_anywhere(tables: list[Exported]) -> Iterator[str]:
    yield from _told("what rows do to a character", _having(tables, lambda row: row.do))
    yield from _told("the pictures of rows", _having(tables, lambda row: row.picture))


def _lost_in_csv(game: Game) -> Iterator[str]:
    others = {
        "moves": game.moves,
        "chapters": game.chapters,
        "tiers": game.tiers,
        "items": game.items,
        "rulings": game.rulings,
        "scenes": game.scenes,
        "lists that are worked out": [each for each in game.lists.values() if each.by],
    }
    if left := [name for name, things in others.items() if things]:
        yield f"the {listed(left)}; --to markdown has them."


def _lost_in_play(game: Game, tables: list[Exported], spelling: Spelling) -> Iterator[str]:
    if game.moves:
        yield "playing the moves. They are text: natural rolls, modifiers and effects are by hand."
    open_ended = _having(tables, lambda row: ENDLESS in (row.span.high, -row.span.low))
    yield from _told("open-ended rows such as 7+, which end where the dice do", open_ended)
    again = (t.name for t in game.every_table().values() for row in t.rows if t.key in row.then)
    yield from _told("passing over a 'roll twice' row when it comes up again", again)
    shared = _having(tables, lambda row: any(gap.pick for gap in row.gaps))
    yield from _told("using one roll twice in a row", shared)
    lacking = (
        f"{each.draft.name} ({each.table.roll.label})" for each in tables if each.is_renumbered
    )
    yield from _told(f"dice that {spelling.program} lacks; one die has the same odds", lacking)
    if spelling == DICE_ROLLER:
        decks = (each.draft.name for each in tables if each.table.is_deck)
        yield from _told("drawing without putting back", decks)
    else:
        within = _having(tables, lambda row: row.gaps)
        yield from _told("rolls within a sentence, which Foundry lists after it", within)
        yield from _told("rolls more than five levels deep, where Foundry stops", _too_deep(game))


def _too_deep(game: Game) -> list[str]:
    """The tables that start a longer chain than Foundry follows."""
    onward = {
        key: {other for row in table.rows for other in row.rolls_on} - {key}
        for key, table in game.every_table().items()
    }
    deep = set(onward)
    for _ in range(FOUNDRY_DEPTH + 1):
        deep = {key for key, others in onward.items() if others & deep}
    return [name for name in game.tables if name in deep]
