"""A process that has built a book before remembers much of it, and must come to the same bytes."""

import os
import random
import re
import subprocess

import pytest
from PIL import Image

from helpers import COMMAND, build, copy_of, letters_of, write_game

SEEDS = range(int(os.environ.get("RULEPRESS_EDITS", 1)))
FILLER = "The tide came in over the flats, and nobody had tied up the boat. "


def paragraphs(change):
    def edit(game, chance):
        file = chance.choice(sorted((game / "chapters").iterdir()))
        parts = file.read_text("utf-8").split("\n\n")
        prose = [at for at, part in enumerate(parts) if re.match(r"[A-Z].*\.$", part)]
        if prose:
            at = chance.choice(prose)
            parts[at] = change(parts[at], chance)
        file.write_text("\n\n".join(parts), "utf-8")

    return edit


def redraw(game, chance):
    """A picture that a chapter or an entry has becomes another, of another shape."""
    old, new = chance.sample(sorted((game / "pictures").iterdir()), 2)
    old.write_bytes(new.read_bytes())


def reword_an_entry(game, chance):
    file = game / "creatures.yaml"
    text = file.read_text("utf-8")
    at = chance.choice([*re.finditer(r" text: (>-?\s+)?(?=[A-Z])", text)]).end()
    file.write_text(text[:at] + "So it is said. " * chance.randint(1, 6) + text[at:], "utf-8")


EDITS = [
    paragraphs(lambda text, chance: f"{text} {FILLER * chance.choice([1, 3, 9, 30])}".strip()),
    paragraphs(lambda text, chance: "Gone."),
    paragraphs(lambda text, chance: f"## Aside {chance.randrange(9999)}\n\n{text}"),
    redraw,
    reword_an_entry,
]


@pytest.mark.parametrize("seed", SEEDS)
def test_an_edited_book_is_the_book_that_a_new_process_makes(tmp_path, seed):
    game, chance = copy_of("wrack", tmp_path), random.Random(seed)
    out = build(game, tmp_path / "out", "--only", "booklet")
    first = (out / "booklet.pdf").read_bytes()
    for edit in chance.sample(EDITS * 2, 2 * len(EDITS)):
        edit(game, chance)
        build(game, tmp_path / "out", "--only", "booklet")

    words = [*COMMAND, "build", game, "--only", "booklet", "--out", tmp_path / "clean"]
    elsewhere = os.environ | {"RULEPRESS_CACHE": str(tmp_path / "cache")}
    subprocess.run(words, env=elsewhere, check=True, capture_output=True)
    for name in ("booklet.pdf", "booklet-print.pdf"):
        assert first != (out / name).read_bytes() == (tmp_path / "clean/wrack" / name).read_bytes()


def test_two_games_with_the_same_words_keep_their_own_pictures(tmp_path):
    heights = []
    for name, size in (("wide", (2000, 400)), ("tall", (2000, 1600))):
        chapter = {"title": "One", "text": "![](map.png)\n\nZ"}
        game = write_game(tmp_path / name, {"chapters": [chapter]})
        Image.new("L", size).save(game / "map.png")
        page = letters_of(build(game, tmp_path / "out", "--only", "booklet") / "booklet.pdf")[2]
        heights += [box[1] for letter, _, box in page if letter == "Z"]
    assert heights[0] > heights[1] + 100
