"""A card gives enough to make its roll, and diff tells of whatever changes one."""

import re

import pytest

from helpers import build, run, text_of, write_game

RANGES = {"outcomes": {"3 or less": "Low.", "4+": "High."}}
OPPOSED = {"mine": "d20 + grit", "theirs": "d12 + foe.wits", "result": "mine - theirs"}
FORMULA_BANDS = {
    "steps": {"action": "d6 + grit", "peril": "d10"},
    "bands": {
        "Strong": "action > peril",
        "Weak": {"when": "action == peril", "text": "The dice tie"},
        "Miss": "otherwise",
    },
    "outcomes": {"Strong": "Good.", "Weak": "Fair.", "Miss": "Bad."},
}
# Each move, and a pattern for what its card must say.
MOVES = {
    "Added": ({"roll": "2d6 + grit", "modifier": -1, **RANGES}, r"2d6 \+ grit − 1"),
    "Kept": ({"roll": {"roll": "d6", "count": 3, "keep": "highest"}, **RANGES}, "3d6.* highest"),
    "Counted": ({"roll": {"roll": "5d10", "successes": "8+"}, **RANGES}, r"5d10, count.* 8\+"),
    "Mixed": ({"roll": "d8+d6", **RANGES}, r"d8 \+ d6"),
    "Stepped": ({"steps": {"face": "d20", "result": "face + grit"}, **RANGES}, r"d20 \+ grit"),
    "Opposed": (
        {"ask": {"foe": {"kind": "character"}}, "steps": OPPOSED, **RANGES},
        r"d20 \+ grit − \(d12 \+ foe’s wits\)",
    ),
    "Compared": (
        FORMULA_BANDS,
        r"d6 \+ grit.*d10.*Strong if action is above peril.*Weak The dice tie",
    ),
}
CHARACTER = {"character": {"grit": 1, "wits": 0}}


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rolls")
    game = {**CHARACTER, "moves": {name: move for name, (move, _) in MOVES.items()}}
    out = build(write_game(folder / "game", game), folder / "out", "--only", "cards")
    _, *parts = re.split(f"({'|'.join(MOVES)})", text_of(out / "cards.pdf"))
    return dict(zip(parts[::2], parts[1::2], strict=True))


@pytest.mark.parametrize("name", MOVES)
def test_a_card_says_the_whole_roll(cards, name):
    assert re.search(MOVES[name][1], cards[name]), cards[name]


def test_the_trouble_card_names_its_dice(built):
    card = text_of(built / "cosr" / "cards.pdf").split("Protect")[0]
    assert all(words in card for words in ("Basic d8", "Advanced d10", "Expert d12")), card


def turned(mapping):
    return dict(reversed(mapping.items()))


def with_tiers(tiers):
    return {"tiers": tiers, "moves": {"m": {"roll": "d6 + edge", **RANGES}}}


def with_bands(bands):
    outcomes = {"High": "Up.", "Even": "Level.", "Rest": "Down."}
    move = {"steps": {"face": "d6"}, "bands": bands | {"Rest": "otherwise"}, "outcomes": outcomes}
    return {"moves": {"m": move}}


def with_condition(**condition):
    return {"conditions": {"dazed": condition}, "moves": {"m": {"roll": "d6", **RANGES}}}


def with_ask(**ask):
    return {"moves": {"m": {"ask": {"aid": {"start": 0, **ask}}, "roll": "d6 + aid", **RANGES}}}


TIERS = {"Easy": {"edge": 1}, "Hard": {"edge": 0}}
BANDS = {"High": "face > 3", "Even": "face % 2 == 0"}
EDITS = {
    "allows": (with_condition(), with_condition(allows=[]), ["Dazed"]),
    "tiers": (with_tiers(TIERS), with_tiers(turned(TIERS)), ["Hard, Easy"]),
    # High was a 4, 5 or 6, and is now only a 5.
    "bands": (with_bands(BANDS), with_bands(turned(BANDS)), ["Even, High", "50% to 16.7%"]),
    "text": (with_ask(text="From a friend."), with_ask(text="From a foe."), ["foe"]),
    "label": (with_ask(label="Help"), with_ask(label="Backing"), ["Backing"]),
}


@pytest.mark.parametrize(("old", "new", "said"), EDITS.values(), ids=EDITS)
def test_diff_tells_of_it(tmp_path, old, new, said):
    text = run("diff", write_game(tmp_path / "old", old), write_game(tmp_path / "new", new)).output
    assert [words for words in said if words not in text] == [], text
