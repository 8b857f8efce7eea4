"""What a PDF viewer shows in its title bar."""

from rulepress.language.model import Game


def title_of(game: Game, what: str = "") -> str:
    """`what` is words, or a file's name."""
    say = game.say
    kinds = {
        "cards": say("cards"),
        "deck": say("deck"),
        "handouts": say("handouts"),
        "changes": say("changes"),
    }
    parts = [f"{game.name} {game.version}".strip(), kinds.get(what, what)]
    return say.colon.join(filter(None, parts))
