"""Cards and handouts are remembered between builds. No edit may be missed."""

import json
import shutil

import fontpkg

from helpers import build, table_of, write_game

PRINTED = ("cards.pdf", "deck.pdf", "handouts.pdf")
ONLY = ("--only", "cards", "--only", "handouts")


def drawing(height):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 {height}"><circle r="9"/></svg>'
    )


def test_each_edit_gives_the_bytes_of_a_clean_build(tmp_path):
    omens, weasel = table_of(["Crow", "Bell"]), {"hp": 3, "picture": "weasel.svg"}
    leap = {"roll": "d6", "outcomes": {"4+": "You land.", "1-3": "You fall."}}
    hp, deck = {"start": 4, "max": 4, "draw": "hearts"}, {"size": "mini"}
    content = {
        "name": "Trial",
        "theme": {"body_font": "own.ttf"},
        "print": {"deck": {"beasts": deck}, "backs": "long-edge"},
        "character": {"hp": hp},
        "moves": {"leap": leap},
        "tables": {"omens": omens},
        "collections": {
            "beasts": {
                "as": "character",
                "draw": ["cards", "sheets"],
                "entries": {"Weasel": weasel},
            }
        },
    }
    game = write_game(tmp_path / "game", content)
    picture, font = game / "weasel.svg", game / "own.ttf"
    picture.write_text(drawing(30))
    shutil.copy(fontpkg.path("Barlow"), font)
    # Each edit, and the files that it must change.
    edits = [
        (lambda: omens.update(table_of(["Crow", "Frost"])), {"cards.pdf", "handouts.pdf"}),
        (lambda: picture.write_text(drawing(140)), {"deck.pdf", "handouts.pdf"}),
        (lambda: hp.update(max=6), {"handouts.pdf"}),
        (lambda: deck.update(copies=2, colour="#533"), {"deck.pdf"}),
        (lambda: shutil.copy(fontpkg.path("PT Serif"), font), {*PRINTED}),
        (lambda: content.update(labels={"Notes": "Jottings"}), {"handouts.pdf"}),
        (lambda: content.update(version="2"), {*PRINTED}),
    ]

    def printed(out):
        folder = build(game, tmp_path / out, *ONLY)
        return {name: (folder / name).read_bytes() for name in PRINTED}

    last = printed("out")
    for number, (change, changed) in enumerate(edits):
        change()
        (game / "game.yaml").write_text(json.dumps(content))
        cached = printed("out")
        assert {name for name in PRINTED if cached[name] != last[name]} == changed
        assert cached == printed(f"clean{number}")
        last = cached
