"""Makes the README's picture from the built games: make pictures."""

from pathlib import Path

import pypdfium2
from PIL import Image

DOCS = Path(__file__).parent
HEIGHT, GAP = 460, 14
ROWS = [
    [("cosr/booklet", 0), ("cosr/booklet", 3), ("cosr/cards", 0), ("cosr/handouts", 1)],
    [("graft/booklet", 0), ("graft/booklet", 5), ("graft/cards", 0), ("graft/handouts", 1)],
]


def picture(name, number):
    page = pypdfium2.PdfDocument(DOCS.parent / "build" / f"{name}.pdf")[number]
    return page.render(2 * HEIGHT / page.get_height()).to_pil().reduce(2)


if __name__ == "__main__":
    rows = [[picture(*page) for page in row] for row in ROWS]
    width = GAP + sum(page.width + GAP for page in rows[0])
    sheet = Image.new("RGB", (width, GAP + len(rows) * (HEIGHT + GAP)), "#cfcac2")
    for at, row in enumerate(rows):
        left = GAP
        for page in row:
            sheet.paste(page, (left, GAP + at * (HEIGHT + GAP)))
            left += page.width + GAP
    sheet.quantize(128, Image.Quantize.FASTOCTREE).save(DOCS / "output.png", optimize=True)
