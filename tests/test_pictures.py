"""Pictures, as they are in the PDFs and on the web page."""

import re
from base64 import b64decode
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from helpers import build, refused, run, text_of, write_game

CHAPTER = """\
# Art

![[Old Mill.jpg|2in|The old mill]]

![](turned.jpg){width=1in}

![](grey.png){width=1.5in}

![[coin.png]]
"""


def game_with(folder, text, **more):
    game = write_game(folder / "game", {"chapters": [{"file": "notes/art.md"}], **more})
    (game / "notes").mkdir()
    (game / "notes" / "art.md").write_text(text)
    return game


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    game = game_with(tmp_path_factory.mktemp("gallery"), CHAPTER)
    (game / "attachments").mkdir()
    Image.new("RGB", (3000, 1500), "green").save(game / "attachments" / "Old Mill.jpg")
    Image.new("RGBA", (150, 150), (200, 150, 0, 128)).save(game / "attachments" / "coin.png")
    Image.new("I;16", (900, 300), 0x4000).save(game / "notes" / "grey.png")
    # Orientation 6 means that the left edge of the file is the top of the scene.
    photo, notes = Image.new("RGB", (1200, 600), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 600, 600))
    notes.update({0x0112: 6, 0x013B: "Private Name"})
    photo.save(game / "notes" / "turned.jpg", exif=notes)
    return game, build(game, game.parent / "out")


def printed(pdf):
    """Each picture under its size in pixels, with its width in inches."""
    found = {}
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                left, _, right, _ = each.get_bounds()
                image = each.get_bitmap().to_pil().convert("RGB")
                found[image.size] = image, (right - left) / 72
    return found


def test_pictures_have_300_pixels_to_the_inch(gallery):
    booklet = gallery[1] / "booklet.pdf"
    widths = {size: round(inches, 2) for size, (_, inches) in printed(booklet).items()}
    assert widths == {(600, 300): 2, (300, 600): 1, (450, 150): 1.5, (150, 150): 0.5}
    assert "The old mill" in text_of(booklet)


def test_a_photograph_is_upright_and_loses_the_cameras_notes(gallery):
    booklet = gallery[1] / "booklet.pdf"
    photo, _ = printed(booklet)[300, 600]
    assert photo.getpixel((150, 50))[0] > 200 and photo.getpixel((150, 550))[2] > 200
    assert b"Private Name" not in booklet.read_bytes()


def test_sixteen_bit_grey_keeps_its_shade(gallery):
    grey, _ = printed(gallery[1] / "booklet.pdf")[450, 150]
    assert grey.getpixel((9, 9)) == pytest.approx((64, 64, 64), abs=1)


def test_the_web_gets_smaller_copies(gallery):
    page = (gallery[1] / "index.html").read_text("utf-8")
    copies = re.findall(r'<img[^>]* src="data:image/(?!svg)\w+;base64,([^"]*)', page)
    assert max(Image.open(BytesIO(b64decode(each))).width for each in copies) == 400


def test_the_same_pictures_give_the_same_bytes(gallery, tmp_path, monkeypatch):
    game, first = gallery
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "empty"))
    again = build(game, tmp_path, "--only", "booklet")
    assert (again / "booklet.pdf").read_bytes() == (first / "booklet.pdf").read_bytes()


def test_a_coarse_picture_is_reported(tmp_path):
    game = game_with(tmp_path, "Words\n\n![[map.png|4in]]\n\n![[map.png|1in]]")
    Image.new("L", (384, 200)).save(game / "map.png")
    output = run("check", game).output
    assert "art.md:3:4: warning: 'map.png'" in output and "96 pixels" in output
    assert output.count("will look coarse") == 1


@pytest.mark.parametrize("name", ["cut.jpg", "cut.png", "text.png", "broken.svg"])
def test_check_names_a_picture_that_cannot_be_used(tmp_path, name):
    entries = {"Weasel": {"hp": 1, "picture": name}}
    game = game_with(tmp_path, "Words", collections={"beasts": {"entries": entries}})
    if name.startswith("cut"):
        Image.effect_mandelbrot((400, 400), (-2, -1, 1, 1), 40).save(game / name)
        whole = (game / name).read_bytes()
        (game / name).write_bytes(whole[: len(whole) // 2])
    else:
        (game / name).write_text("<svg")
    output = refused("check", game)
    assert "game.yaml:1:" in output and f"'{name}' is not a picture that can be read" in output


def test_an_items_picture_must_be_there(tmp_path):
    more = {"inventory": {"pack": {"slots": 2}}, "items": {"Rope": {"picture": "rop.png"}}}
    game = game_with(tmp_path, "Words", **more)
    Image.new("L", (9, 9)).save(game / "rope.png")
    assert "did you mean 'rope.png'?" in refused("check", game)
