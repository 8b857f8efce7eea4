"""The schema, joined from its parts, and the copy of it that gives editors their completion."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from rulepress import shipped

EDITORS_COPY = ".rulepress/game.schema.json"
_SCHEMA_LINE = "# yaml-language-server: $schema="


@cache
def schema() -> dict[str, Any]:
    parts = {
        path.name: json.loads(re.sub(r'"\w+\.schema\.json#', '"#', path.read_text("utf-8")))
        for path in sorted(shipped.SCHEMAS.glob("*.schema.json"))
    }
    whole: dict[str, Any] = parts.pop("game.schema.json")
    for part in parts.values():
        whole["$defs"] |= part["$defs"]
    return whole


def with_schema_line(text: str) -> bytes:
    rest = text.split("\n", 2)[2] if text.startswith(_SCHEMA_LINE) else text
    return f"{_SCHEMA_LINE}{EDITORS_COPY}\n\n{rest}".encode()


def editor_files(folder: Path) -> dict[str, bytes]:
    if (folder / EDITORS_COPY).parent.exists():
        return {}
    return {EDITORS_COPY: json.dumps(schema(), indent=2).encode()}
