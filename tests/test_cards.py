import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import (
    build,
    letters_of,
    table_of,
    text_of,
    tight,
    write_game,
)

MM = 72 / 25.4


def placed(page):
    """The box of everything placed on a sheet."""
    boxes = []
    for operands, operator in pikepdf.parse_content_stream(page, "cm Do"):
        if str(operator) == "cm":
            sign, x, y = (float(operands[at]) for at in (0, 4, 5))
        else:
            width, height = (
                sign * float(side) for side in page.Resources.XObject[operands[0]].BBox[2:]
            )
            boxes.append(
                (min(x, x + width), min(y, y + height), max(x, x + width), max(y, y + height))
            )
    return boxes


def small_cards(folder, count, *options):
    tables = {f"table{n}": table_of(["Jam"]) for n in range(count)}
    game = write_game(folder / "game", {"tables": tables})
    return build(game, folder / "out", "--only", "cards", *options)


@settings(max_examples=6)
@given(
    st.lists(st.lists(st.integers(1, 14), min_size=1, max_size=70), min_size=1, max_size=9),
    st.sampled_from(["poker", "tarot", "index"]),
)
def test_every_word_is_printed_inside_its_card(tmp_path_factory, lengths, size):
    rows = [
        " ".join(f"w{r}n{n}{'m' * length}" for n, length in enumerate(row))
        for r, row in enumerate(lengths)
    ]
    folder = tmp_path_factory.mktemp("words")
    out = build(
        write_game(folder / "game", {"tables": {"t": table_of(rows)}}),
        folder / "out",
        "--cards",
        size,
    )
    for name in ("cards", "handouts", "booklet"):
        assert set(" ".join(rows).split()) <= set(text_of(out / f"{name}.pdf").split())
    with pikepdf.open(out / "cards.pdf") as pdf:
        for page, letters in zip(pdf.pages, letters_of(out / "cards.pdf"), strict=True):
            cards = placed(page)
            for _, points, (left, bottom, right, top) in letters:
                assert points > 6.99
                assert any(
                    a + 6 < left and b + 6 < bottom and right < c - 6 and top < d - 6
                    for a, b, c, d in cards
                )


def test_a_long_outcome_goes_on_to_numbered_faces(tmp_path):
    words = [f"word{n:03}s" for n in range(67)]
    outcomes = {
        "1": " ".join(words),
        "2": " ".join(words).upper(),
        "3": "q" * 60,
        "4": " ".join(words).title(),
    }
    game = write_game(
        tmp_path / "game", {"version": "0.10", "moves": {"m": {"roll": "d4", "outcomes": outcomes}}}
    )
    cards = build(game, tmp_path / "out", "--only", "cards") / "cards.pdf"
    text = text_of(cards)
    assert all(text.lower().count(word) == 3 for word in words) and "q" * 60 in tight(text)
    faces = text.count("Trial 0.10")
    assert faces > 1 and all(f"{n}/{faces}" in text for n in range(1, faces + 1))
    assert min(size for _, size, _ in letters_of(cards)[0]) > 6.99


@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
@pytest.mark.parametrize("size", ["poker", "index"])
def test_backs_land_behind_their_fronts(tmp_path, edge, size):
    sides = []
    for offset in ("0,0", "2mm,1mm"):
        out = small_cards(tmp_path, 4, "--cards", size, "--backs", edge, "--back-offset", offset)
        with pikepdf.open(out / "cards.pdf") as pdf:
            sides.append([placed(page) for page in pdf.pages])
            width, height = map(float, pdf.pages[0].MediaBox[2:])
    (fronts, backs), (moved_fronts, moved_backs) = sides
    about_the_upright_edge = (height > width) == (edge == "long-edge")
    assert len(fronts) == 4 and moved_fronts == fronts
    for (a, b, c, d), back, moved in zip(fronts, backs, moved_backs, strict=True):
        assert back == pytest.approx(
            (width - c, b, width - a, d)
            if about_the_upright_edge
            else (a, height - d, c, height - b),
            abs=0.01,
        )
        assert moved[:2] == pytest.approx((back[0] + 2 * MM, back[1] - MM), abs=0.01)


@pytest.mark.parametrize(
    ("size", "paper", "inches", "count"),
    [
        ("poker", "letter", (2.5, 3.5), 9),
        ("poker", "a4", (2.5, 3.5), 9),
        ("tarot", "a4", (2.75, 4.75), 4),
        ("index", "letter", (3, 5), 4),
    ],
)
def test_the_grid_is_computed(tmp_path, size, paper, inches, count):
    out = small_cards(tmp_path, 10, "--cards", size, "--paper", paper)
    with pikepdf.open(out / "cards.pdf") as pdf:
        width, height = map(float, pdf.pages[0].MediaBox[2:])
        assert len(cards := placed(pdf.pages[0])) == count
    for a, b, c, d in cards:
        assert ((c - a) / 72, (d - b) / 72) == pytest.approx(inches)
        assert min(a, b, width - c, height - d) >= 18


def test_bleed_and_trim(tmp_path):
    out = small_cards(tmp_path, 1, "--bleed", "0.125in")
    for name in ("cards", "cards-shop"):
        with pikepdf.open(out / f"{name}.pdf") as pdf:
            ((a, b, c, d),) = placed(pdf.pages[0])
            assert (c - a, d - b) == (198, 270)
            assert list(map(float, pdf.pages[0].TrimBox)) == [a + 9, b + 9, c - 9, d - 9]


def test_a_card_shows_the_modifier_and_does_not_strand_its_title(tmp_path):
    move = {"roll": "2d6 + pluck - fog", "outcomes": {"7+": "word " * 300, "6-": "Oh."}}
    game = write_game(
        tmp_path / "game", {"character": {"pluck": 1, "fog": 0}, "moves": {"m": move}}
    )
    first = text_of(build(game, tmp_path / "out", "--only", "cards") / "cards.pdf").split("1/")[0]
    assert "+Pluck −Fog" in first and "word" in first
