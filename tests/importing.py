"""What the tests of `import` share."""

from helpers import as_json, data_of, run


def imported(tmp_path, name, content, *options, status=0):
    """`content` is a file's text or bytes, or a folder's files by name. None: it is there."""
    files = (
        {f"{name}/{k}": v for k, v in content.items()}
        if isinstance(content, dict)
        else {name: content}
    )
    for path, data in files.items():
        if data is not None:
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_bytes(data if isinstance(data, bytes) else data.encode())
    said = run(
        "import", tmp_path / name, "--into", tmp_path / "game", *options, status=status
    ).output
    if status == 0:
        run("check", tmp_path / "game")
    return tmp_path / "game", said


def rows(game, name=None):
    (name,) = [name] if name else as_json("list", game)["tables"]
    return {each["band"]: each["text"] for each in as_json("odds", game, name)["outcomes"]}


def data(game):
    return data_of(game, game.parent / "out")


def dice(game):
    return {name: table["roll"]["label"] for name, table in data(game)["tables"].items()}
