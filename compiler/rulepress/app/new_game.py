"""A new game folder, with completion in editors ready to work offline."""

import json
from pathlib import Path

from rulepress import shipped
from rulepress.files import write_files
from rulepress.language.read.folder import belongs
from rulepress.language.read.schema import editor_files, with_schema_line
from rulepress.problems import stop
from rulepress.words import label


def start_game(folder: Path, example: str | None) -> None:
    if folder.is_file() or any(belongs(Path(path.name)) for path in folder.glob("*")):
        raise stop(f"{folder} is not empty, and nothing is ever overwritten", "name a new folder")
    files = editor_files(folder)
    source = shipped.CONTENT / example if example else shipped.STARTER
    for path in filter(Path.is_file, source.rglob("*")):
        name = path.relative_to(source).as_posix()
        files[name] = path.read_bytes()
        if path.suffix == ".yaml":
            title = json.dumps(label(folder.resolve().name.replace("-", " ")), ensure_ascii=False)
            files[name] = with_schema_line(
                path.read_text("utf-8").replace("name: My game", f"name: {title}")
            )
    write_files(folder, files)
