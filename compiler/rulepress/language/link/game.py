"""Puts the linked parts together."""

from rulepress.language.link import book, character
from rulepress.language.link.cells import Glossary
from rulepress.language.link.chapters import link_chapter
from rulepress.language.link.collections import link_collection
from rulepress.language.link.facts import Facts
from rulepress.language.link.look import link_printing, link_theme
from rulepress.language.link.moves import link_move
from rulepress.language.link.names import Names
from rulepress.language.link.steps import link_steps
from rulepress.language.link.tables import link_table
from rulepress.language.model import Effect, Game, Phrases, Ruling
from rulepress.language.read.folder import OpenFile
from rulepress.language.read.nodes import Mapping, one_or_many
from rulepress.problems import Problems
from rulepress.words import fold


def link_game(node: Mapping, problems: Problems, faulty: set[str], open_file: OpenFile) -> Game:
    """Entries that cannot be linked are left out, and their names are added to `faulty`."""
    names = Names(node, problems, faulty, open_file)
    if not node.get("name") and "name" not in faulty:
        hint = "add a line such as 'name: My Game' to any of its files"
        problems.error(node, "the game has no name", hint)
    names.check_distinct()
    Facts(names).bind(node)
    glossary = Glossary(names)

    def entries(section: str) -> list[tuple[str, Mapping]]:
        return list(names.section(section).items())

    tables = {name: link_table(name, name, entry, names) for name, entry in entries("tables")}
    moves = {name: link_move(name, entry, glossary) for name, entry in entries("moves")}
    faulty.update(fold(name) for name, linked in (tables | moves).items() if linked is None)
    effects = {}
    for name, entry in entries("effects"):
        parts = character.parts_of(entry)
        also = tuple(one_or_many(parts.get("also")))
        steps = link_steps(parts.get("do"), glossary)
        effects[name] = Effect(name, parts.get("text", ""), steps, also)
    inventories = {n: character.link_inventory(n, e, names) for n, e in entries("inventory")}
    examples = (book.link_example(entry, names) for entry in node.get("examples", ()))
    return Game(
        name=node.get("name", ""),
        version=node.get("version", ""),
        tagline=node.get("tagline", ""),
        author=node.get("author", ""),
        blurb=node.get("blurb", ""),
        credits=tuple(one_or_many(node.get("credits"))),
        licence=node.get("licence", ""),
        language=node.get("language", "en"),
        say=Phrases(dict(names.section("labels"))),
        collections={n: link_collection(n, e, names) for n, e in entries("collections")},
        stats=character.link_stats(names),
        situation={n: character.link_stat(n, e, names) for n, e in entries("situation")},
        inventories=inventories,
        items={n: character.link_item(n, e, inventories, names) for n, e in entries("items")},
        conditions={n: character.link_condition(n, e, names) for n, e in entries("conditions")},
        moves={name: move for name, move in moves.items() if move},
        effects=effects,
        tables={name: table for name, table in tables.items() if table},
        lists={name: book.link_list(name, entry, names) for name, entry in entries("lists")},
        terms=dict(names.section("terms")),
        rulings=tuple(Ruling(each["question"], each["answer"]) for each in node.get("rulings", ())),
        examples=tuple(filter(None, examples)),
        chapters=tuple(link_chapter(each, names) for each in node.get("chapters", ())),
        theme=link_theme(names.section("theme")),
        printing=link_printing(names.section("print"), names),
    )
