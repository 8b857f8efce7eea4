"""Puts the page together."""

import json
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import unescape
from pathlib import Path

from markupsafe import Markup

from rulepress.engine.rules import Rules
from rulepress.language.check.direction import direction_problems
from rulepress.problems import GameError, Mistake, stop
from rulepress.publish.fetching import fetch
from rulepress.publish.layout.drawings import data_url
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.templates import Templates
from rulepress.publish.web import interpreter, look, scripts
from rulepress.publish.web.book import Book
from rulepress.publish.web.play_data import play_data
from rulepress.publish.web.play_rules import rules_for_the_page

_MANY_ROWS = 1000
_PICTURE = re.compile(r'(<img [^>]*?src=")([^"]*)')


def web_files(blocks: Blocks, folder: Path) -> list[tuple[str, bytes]]:
    templates = Templates(blocks.game, folder, "web")
    return [("index.html", _page(blocks.rules, templates, Book(blocks, templates.writer)).encode())]


def play_page(rules: Rules, folder: Path) -> str:
    """The play screen without the book, for the preview."""
    return _page(rules, Templates(rules.game, folder, "web"), None)


def _page(rules: Rules, templates: Templates, book: Book | None) -> str:
    game, script = rules.game, scripts.bundle("main.js")
    if problems := direction_problems(game):
        raise GameError(problems)
    body = templates.render("body.html", book=book)
    data = {
        "words": {english: game.say(english) for english in scripts.phrases(script)},
        **play_data(rules, book.anchor_of if book else lambda _: ""),
    }
    # No < is left for the browser to take for a tag.
    as_json = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return templates.render(
        "index.html",
        **look.styling(templates, unescape(body) + as_json),
        body=Markup(_with_pictures(book.mended(body) if book else body, templates)),
        is_long=body.count("<tr") > _MANY_ROWS,
        data=Markup(as_json),
        rules=interpreter.packed(rules_for_the_page(rules)),
        interpreter=interpreter.interpreter(),
        licence=Markup(interpreter.licence()),
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _with_pictures(html: str, templates: Templates) -> str:
    @cache
    def embedded(src: str) -> str:
        try:
            data, kind = fetch(templates.folder, unescape(src), web=True)
        except Mistake as mistake:
            raise stop(mistake.message, mistake.hint) from None
        return data_url(kind, look.with_its_fonts(data, templates) if "svg" in kind else data)

    return _PICTURE.sub(lambda match: match[1] + embedded(match[2]), html)
