"""What the last build measured and drew, so that an edit costs only what it changed."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from rulepress.publish.cache import Cache, font_digest, key_for
from rulepress.publish.layout.templates import Templates

Plain = TypeVar("Plain")  # text and numbers, or lists of them; a tuple comes back as a list

_ANY_FRAME = 1e6  # points


class Notebook:
    """It lasts from one process to the next, and keeps only what the last build used."""

    def __init__(self, subject: object, templates: Templates, cache: Cache) -> None:
        """A result may follow the subject, its key, and the game's name, words, look and paper."""
        game, self._templates, self._cache = templates.game, templates, cache
        fonts = [font_digest(face.data) for face in templates.metrics.faces.values()]
        look = game.theme, fonts, game.printing
        self._name = key_for(subject, game.name, game.version, game.say.labels, look)
        # A game's own template can read anything, so no key would say what it follows.
        self._is_kept = not templates.overrides
        saved = cache.recall(self._name) if self._is_kept else None
        self._last: dict[str, Any] = json.loads(saved or "{}")
        self._now: dict[str, Any] = {}

    def __call__(self, key: str, work: Callable[[], Plain]) -> Plain:
        if key not in self._now:
            self._now[key] = self._last[key] if key in self._last else work()
        result: Plain = self._now[key]
        return result

    def shape_of(self, picture: str) -> object:
        """All that layout knows of a picture, for the key of whatever shows it."""
        return picture and self._templates.writer.pictures.within(picture, _ANY_FRAME, _ANY_FRAME)

    def save(self) -> None:
        if self._is_kept and self._now.keys() != self._last.keys():
            self._cache.remember(self._name, json.dumps(self._now).encode())
            self._last = dict(self._now)
