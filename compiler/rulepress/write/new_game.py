"""A new game folder, with completion in editors ready to work offline."""

import json
from pathlib import Path

from rulepress import shipped
from rulepress.problems import stop
from rulepress.read.folder import belongs
from rulepress.words import label
from rulepress.write.files import write_files

SCHEMA = ".rulepress/game.schema.json"
_SCHEMA_LINE = "# yaml-language-server: $schema="


def with_schema_line(text: str) -> bytes:
    rest = text.split("\n", 2)[2] if text.startswith(_SCHEMA_LINE) else text
    return f"{_SCHEMA_LINE}{SCHEMA}\n\n{rest}".encode()


def editor_files(folder: Path) -> dict[str, bytes]:
    return {} if (folder / SCHEMA).parent.exists() else {SCHEMA: shipped.SCHEMA.read_bytes()}


def start_game(folder: Path, example: str | None) -> None:
    if folder.is_file() or any(belongs(Path(path.name)) for path in folder.glob("*")):
        raise stop(f"{folder} is not empty, and nothing is ever overwritten", "name a new folder")
    files = editor_files(folder)
    for path in (shipped.CONTENT / example if example else shipped.STARTER).iterdir():
        files[path.name] = path.read_bytes()
        if path.suffix == ".yaml":
            title = json.dumps(label(folder.resolve().name.replace("-", " ")), ensure_ascii=False)
            files[path.name] = with_schema_line(
                path.read_text("utf-8").replace("name: My game", f"name: {title}")
            )
    write_files(folder, files)
