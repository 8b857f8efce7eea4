"""The game's language, and its own labels."""

from rulepress.language.model.phrases import Phrases
from rulepress.language.read.nodes import Mapping
from rulepress.problems import Problems


def link_phrases(game: Mapping, problems: Problems) -> Phrases:
    return Phrases({}, dict(game.get("labels", {})))
