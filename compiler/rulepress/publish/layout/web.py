"""The web edition: the booklet as one page that needs nothing else."""

import json
import re
from base64 import b64encode
from contextlib import suppress
from hashlib import sha256
from html import unescape
from pathlib import Path
from typing import Any

from rulepress import shipped
from rulepress.analysis.odds.ways import TooLarge, row_ways
from rulepress.engine.rules import Rules
from rulepress.language.check.fonts import faces
from rulepress.problems import Mistake, stop
from rulepress.publish.layout.blocks import anchor, dashed
from rulepress.publish.layout.chapters import as_html, sections
from rulepress.publish.layout.drawings import data_url
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.templates import Templates
from rulepress.publish.pictures import fetch

_PICTURE = re.compile(r'(<img src=")([^"]*)')


def _draws(rules: Rules) -> dict[str, Any]:
    """Each row's chance, from the module, so that the page only has to draw lots."""
    draws = {}
    for key, table in rules.module._TABLES.items():
        with suppress(TooLarge):
            chances = []
            for again in (False, True):
                ways = row_ways(table, 0, again)
                whole = sum(weight for _, weight in ways)
                chances.append({row: weight / whole for row, weight in ways})
            draws[anchor(key)] = [
                [
                    *(each.get(row, 0) for each in chances),
                    dashed(row.band),
                    row.text,
                    [*map(anchor, row.then)],
                ]
                for row in table.rows
            ]
    return draws


def web_files(blocks: Blocks, folder: Path) -> list[tuple[str, bytes]]:
    return [("index.html", web_page(blocks, folder).encode())]


def web_page(blocks: Blocks, folder: Path) -> str:
    game = blocks.game

    def embedded(match: re.Match[str]) -> str:
        try:
            data, kind = fetch(folder, unescape(match[2]), web=True)
        except Mistake as mistake:
            raise stop(mistake.message, mistake.hint) from None
        return match[1] + data_url(kind, data)

    script = (shipped.TEMPLATES / "web" / "page.js").read_text("utf-8")
    templates = Templates(game, folder, "web")
    writer = templates.writer
    html = templates.render(
        "index.html",
        sections=[s._replace(items=as_html(s.items, writer)) for s in sections(blocks, writer)],  # type: ignore[arg-type]
        heading_font=data_url("font/ttf", next(faces(game.theme, folder)).path.read_bytes()),
        draws=json.dumps(_draws(blocks.rules), ensure_ascii=False).replace("<", "\\u003c"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return _PICTURE.sub(embedded, html)
