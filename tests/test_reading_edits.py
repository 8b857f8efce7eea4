"""After an edit only part of a file is parsed, and it must come out as the whole would."""

import random

import pytest

from games import seeds
from helpers import CONTENT, refused, run, write_game
from rulepress.language.read import documents
from rulepress.language.read.merge import read_game
from rulepress.problems import GameError, Problems

FILES = [path for path in sorted(CONTENT.glob("*/*.yaml")) if b": &" not in path.read_bytes()]
AWKWARD = """\
name: Odd   # a comment
tables:
    # another
    first:
        roll: d2
        text: |+
            Kept

        rows:
        - One
          and more
        - {text: Two,
           name: Second}

    second: {roll: d2, rows: [a,
      b]}
    third:
        text: "Quoted
        roll: not a key"
        rows:
            -
                text: Low
            - - a
              - b
            -
chapters:
- title: A
  text: >
    Folded

- title: B
  text: Last"""
TYPED = [
    *("word", " more words", ": ", "- ", "  ", "\t", "# note", "  # note", "'", '"', "[", "]", "{"),
    *(
        "}",
        ",",
        "|",
        "|+",
        "&a ",
        "*a",
        "!",
        "? ",
        "---",
        "...",
        "%",
        "\n",
        "\n\n",
        "\nname: Again",
    ),
    *("\n- item", "\n  new: entry", "\n    roll: d4", "\n      - row", "\n        7: Seven", "é"),
]


def edit(text, chance):
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    line, column = lines[at], chance.choice([0, len(lines[at]), chance.randint(0, len(lines[at]))])
    lines[at : at + 1] = chance.choice(
        [
            *[[line[:column] + chance.choice(TYPED) + line[column:]]] * 5,
            [line[:column] + line[column + 1 :]],
            [line, line],
            [line, line.replace("e", "x", 1)],
            [line[2:]],
            [],
        ]
    )
    return "\n".join(lines)


def spelled_out(node):
    inside = [x for pair in node.items() for x in pair] if isinstance(node, dict) else node
    held = str(node) if isinstance(node, str) else [*map(spelled_out, inside)]
    place = getattr(node, "place", None)
    return type(node), place and (str(place), len(place.source.lines), place.source_line), held


def reading(text):
    problems = Problems()
    try:
        node = read_game({"game.yaml": text.encode()}, problems)
    except GameError as error:
        return None, str(error)
    found = spelled_out(node), "".join(map(str, problems.in_order()))
    for section in node.values():  # as linking may
        if not isinstance(section, str):
            section.clear()
    return found


@pytest.mark.parametrize("seed", seeds(12))
def test_any_edit_reads_as_the_whole_file_does(seed, monkeypatch):
    chance, wholes, read_whole = random.Random(seed), [], documents._read_whole
    monkeypatch.setattr(
        documents, "_read_whole", lambda *given: wholes.append(1) or read_whole(*given)
    )
    good, in_part = AWKWARD if seed % 2 else chance.choice(FILES).read_text("utf-8"), 0
    for _ in range(60):
        text = edit(edit(good, chance) if chance.random() < 0.2 else good, chance)
        documents.forget_all_but(())
        expected = reading(text)
        reading(good)
        wholes.clear()
        assert reading(text) == expected, text
        in_part += not wholes
        assert reading(text) == expected
        good = good if expected[1] or len(text) < 200 else text
    assert in_part


def test_an_error_after_an_edit_is_at_its_new_line(tmp_path):
    def game(rows, then):
        listed = "".join(f"      - {row}\n" for row in rows)
        first = f"  first:\n    roll: weights\n    rows:\n{listed}"
        last = "  last:\n    roll: d2\n    rows: [{table: first}, Nothing]\n"
        return write_game(tmp_path, f"name: G\ntables:\n{first.replace('first', then)}{last}")

    run("check", game(["One"], "first"))
    run("check", game(["One", "Two", "Three"], "first"))
    assert "game.yaml:11:20: error" in refused("check", game(["One", "Two", "Three"], "other"))
