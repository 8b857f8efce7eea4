"""Makes the README's picture from the built games, and the manual's from its own examples."""

import contextlib
import re
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from helpers import page_texts, run  # noqa: E402
from test_docs import follow  # noqa: E402

GAP, BACKGROUND = 14, "#cfcac2"
README_HEIGHT = 460
README = [
    [("wrack/booklet", page) for page in (0, 9, 19, 25)] + [("wrack/deck", 2)],
    [("cosr/booklet", 0), ("cosr/booklet", 3), ("graft/booklet", 0), ("graft/booklet", 5)]
    + [("graft/cards", 0)],
]
# For each picture in the manual: what to build, the file, words on the page, and pixels to an inch.
MANUAL = {
    "move": ("game --pick leap", "cards-picked", "Leap", 90),
    "sheet": ("game --only handouts", "handouts", "Guard", 70),
    "monsters": ("game --only cards", "cards", "Supper", 70),
    "chapter": ("game --only booklet", "booklet", "Life in town", 80),
    "scene": ("rainy --only booklet --odds-appendix", "booklet", "Ambush", 80),
}
UP_TO = {"Life in town": "A short chapter", "Ambush": "Notes"}
CLEAR = 8  # points over the words
LOOKS = ("soft", "stark", "zine", "plain")


def drawn(pdf, number, ppi=None, height=None):
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number]
        scale = ppi / 72 if ppi else height / page.get_height()
        return page.render(2 * scale).to_pil().convert("RGB").reduce(2)


def from_words(pdf, words, ppi):
    """The first page after any contents that has these words; in a booklet, only their topic."""
    pages = enumerate(page_texts(pdf))
    at = min(at for at, text in pages if words in text and "Contents" not in text)
    picture = drawn(pdf, at, ppi)
    if pdf.stem != "booklet":
        return picture
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[at].get_textpage()

        def height_of(words):
            every = iter(text.search(words, match_case=True).get_next, None)
            top = max((text.get_charbox(start)[3] + CLEAR for start, _ in every), default=0)
            return picture.height - round(top * ppi / 72)

        return picture.crop((0, height_of(words), picture.width, height_of(UP_TO[words])))


def trimmed(page):
    """Its first stretch of ink, with a margin."""
    ink = ImageChops.invert(page).convert("L").point(lambda level: 255 * (level > 8))
    rows = [y for y in range(ink.height) if ink.crop((0, y, ink.width, y + 1)).getbbox()]
    breaks = (y for y, after in zip(rows, rows[1:], strict=False) if after - y > GAP * 2)
    left, top, right, bottom = ink.crop((0, 0, ink.width, next(breaks, rows[-1]) + 1)).getbbox()
    framed = Image.new("RGB", (right - left + 2 * GAP, bottom - top + 2 * GAP), "white")
    framed.paste(page.crop((left, top, right, bottom)), (GAP, GAP))
    return framed


def side_by_side(rows):
    width = GAP + max(sum(page.width + GAP for page in row) for row in rows)
    height = rows[0][0].height + GAP
    sheet = Image.new("RGB", (width, GAP + len(rows) * height), BACKGROUND)
    for at, row in enumerate(rows):
        left = GAP
        for page in row:
            sheet.paste(page, (left, GAP + at * height))
            left += page.width + GAP
    return sheet


def looks():
    pages = []
    for look in LOOKS:
        run("new", look)
        game = Path(look, "game.yaml")
        game.write_text(game.read_text("utf-8").replace("look: soft", f"look: {look}"), "utf-8")
        run("build", look, "--only", "booklet")
        pages.append(drawn(Path("build", look, "booklet.pdf"), 2, height=400))
    return side_by_side([pages])


def printed(name):
    options, file, words, ppi = MANUAL[name]
    run("build", *options.split())
    pdf = Path("build", options.split()[0], f"{file}.pdf")
    return trimmed(from_words(pdf, words, ppi))


def save(picture, name):
    small = picture.quantize(128, Image.Quantize.FASTOCTREE)
    small.save(DOCS / "pictures" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    for page in sorted(DOCS.glob("*.md")):
        text = page.read_text("utf-8")
        for link in re.finditer(r"\]\(pictures/([\w-]+)\.png\)", text):
            with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
                follow(text[: link.start()])
                save(looks() if link[1] == "looks" else printed(link[1]), link[1])
    built = DOCS.parent / "build"
    rows = [
        [drawn(built / f"{name}.pdf", number, height=README_HEIGHT) for name, number in row]
        for row in README
    ]
    save(side_by_side(rows), "games")
