"""A game as files for other programs, and what those cannot hold."""

from collections.abc import Iterator
from pathlib import Path

from rulepress.engine.rules import Rules
from rulepress.exchange.write.dice import DICE_ROLLER, FOUNDRY
from rulepress.exchange.write.foundry import Foundry
from rulepress.exchange.write.pages import Book
from rulepress.exchange.write.spreadsheets import csv_files
from rulepress.exchange.write.tables import exported_tables
from rulepress.exchange.write.vault import Vault
from rulepress.language.model import Game
from rulepress.language.notation.ranges import ENDLESS
from rulepress.words import listed

FOUNDRY_DEPTH = 5  # tables after the first
MOST_NAMED = 6


def export_game(rules: Rules, target: str, folder: Path) -> tuple[dict[str, bytes], list[str]]:
    game = rules.game
    if target == "csv":
        return csv_files(game, exported_tables(game, None), folder), list(_lost_in_csv(game))
    losses = list(_lost_in_play(game))
    if target == "markdown":
        return Vault(Book(rules), exported_tables(game, DICE_ROLLER), folder).files(), losses
    foundry = Foundry(Book(rules), exported_tables(game, FOUNDRY), folder)
    files = foundry.files()
    if deep := _too_deep(game):
        losses.append(f"rolls more than five levels deep, where Foundry stops: {_some(deep)}.")
    if foundry.pictures:
        losses.append(f"the pictures, until you copy their folder to Data/{foundry.home}/pictures.")
    return files, losses


def _some(names: list[str]) -> str:
    return listed([*names[:MOST_NAMED], *["others"] * (len(names) > MOST_NAMED)])


def _lost_in_csv(game: Game) -> Iterator[str]:
    others = {
        "moves": game.moves,
        "chapters": game.chapters,
        "tiers": game.tiers,
        "items": game.items,
        "rulings": game.rulings,
        "lists that are worked out": [each for each in game.lists.values() if each.by],
    }
    if left := [name for name, things in others.items() if things]:
        yield f"the {listed(left)}; --to markdown has them."


def _lost_in_play(game: Game) -> Iterator[str]:
    if game.moves:
        yield "playing the moves. They are text: natural rolls, modifiers and effects are by hand."
    rows = [(table, row) for table in game.every_table().values() for row in table.rows]
    if any(ENDLESS in (row.span.high, -row.span.low) for _, row in rows):
        yield "open-ended rows such as 7+, which end where the dice do."
    if any(table.key in row.then for table, row in rows):
        yield "passing over a 'roll twice' row when it comes up again."


def _too_deep(game: Game) -> list[str]:
    """The tables that start a longer chain than Foundry follows."""
    onward = {
        key: {other for row in table.rows for other in row.leads_to} - {key}
        for key, table in game.every_table().items()
    }
    deep = set(onward)
    for _ in range(FOUNDRY_DEPTH + 1):
        deep = {key for key, others in onward.items() if others & deep}
    return [name for name in game.tables if name in deep]
