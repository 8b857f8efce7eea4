"""All of a game's files as one mapping."""

from rulepress.language.read.documents import forget_all_but, read_documents
from rulepress.language.read.nodes import Mapping, Sequence
from rulepress.problems import GameError, Place, Problems, Source


def read_game(sources: dict[str, bytes], problems: Problems) -> Mapping:
    game = Mapping()
    game.place = Place(Source(next(iter(sources)), ()))
    unread = False
    forget_all_but(sources)
    for name, data in sources.items():
        try:
            documents = read_documents(name, data, problems)
        except GameError as error:
            unread = True
            for problem in error.problems:
                problems.add(problem)
            continue
        for document in documents:
            if isinstance(document, Mapping):
                _merge(game, document, problems)
            elif document:
                problems.error(
                    document,
                    "this does not say which part of the game it is",
                    "start with a heading such as 'tables:' or 'moves:', and indent the rest",
                )
    if unread:
        problems.stop_if_failed()  # with a file missing, every name in it would be reported too
    return game


def _merge(game: Mapping, document: Mapping, problems: Problems) -> None:
    def twice(name: str, within: Mapping) -> None:
        hint = "give one of them another name, or remove it; a copy of a file counts too"
        problems.error(name, f"'{name}' is defined twice", hint, other=within.key(name))

    for section, node in document.items():
        earlier = game.get(section)
        if node == "":
            continue
        if earlier is None:
            game[section] = node
        elif isinstance(earlier, Sequence) and isinstance(node, Sequence):
            earlier.extend(node)
        elif isinstance(earlier, Mapping) and isinstance(node, Mapping):
            for name, entry in node.items():
                if name in earlier:
                    twice(name, earlier)
                else:
                    earlier[name] = entry
        else:
            twice(section, game)
