"""Puts the linked parts together."""

from rulepress.language.link import book
from rulepress.language.link.calls import Rulebook
from rulepress.language.link.chapters import link_chapter
from rulepress.language.link.character import Character
from rulepress.language.link.collections import link_collection
from rulepress.language.link.facts import Facts
from rulepress.language.link.look import link_theme
from rulepress.language.link.moves import MoveLinker
from rulepress.language.link.names import Names
from rulepress.language.link.printing import link_printing
from rulepress.language.link.scenes import SceneLinker
from rulepress.language.link.tables import TableLinker
from rulepress.language.model import Game, Ruling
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
    (facts := Facts(names)).bind(node)

    def entries(section: str) -> list[tuple[str, Mapping]]:
        return list(names.section(section).items())

    character = Character(names)
    rules = Rulebook(names, character)
    move_linkers = [MoveLinker(name, entry, rules) for name, entry in entries("moves")]
    rules.read_effects()
    moves = {linker.name: linker.link() for linker in move_linkers}
    table_linker = TableLinker(rules)
    tables = {name: table_linker.table(name, name, entry) for name, entry in entries("tables")}
    scenes = {name: SceneLinker(name, entry, rules).link() for name, entry in entries("scenes")}
    faulty.update(fold(name) for name, linked in (tables | moves).items() if linked is None)
    examples = (book.link_example(entry, names) for entry in node.get("examples", ()))
    return Game(
        name=node.get("name", ""),
        was=tuple(one_or_many(node.get("was"))),
        version=node.get("version", ""),
        tagline=node.get("tagline", ""),
        author=node.get("author", ""),
        blurb=node.get("blurb", ""),
        credits=tuple(one_or_many(node.get("credits"))),
        licence=node.get("licence", ""),
        language=node.get("language", "en"),
        say=names.say,
        collections={n: link_collection(n, e, names) for n, e in entries("collections")},
        stats=character.stats,
        situation=rules.situation,
        inventories=character.inventories,
        items=character.items,
        conditions=character.conditions,
        traits=character.words.traits,
        moves={name: move for name, move in moves.items() if move},
        effects=rules.effects,
        routines=rules.routines(),
        tables={name: table for name, table in tables.items() if table},
        scenes=scenes,
        lists={name: book.link_list(name, entry, names) for name, entry in entries("lists")},
        terms=dict(names.section("terms")),
        rulings=tuple(Ruling(each["question"], each["answer"]) for each in node.get("rulings", ())),
        examples=tuple(filter(None, examples)),
        chapters=tuple(link_chapter(each, names, facts) for each in node.get("chapters", ())),
        theme=link_theme(names.section("theme")),
        printing=link_printing(names.section("print"), names),
    )
