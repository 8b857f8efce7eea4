"""Pictures that reach the edge of the page: in a corner, or over all of it."""

from rulepress.language.markdown.passages import Picture
from rulepress.publish.layout.book.galleys import Art
from rulepress.publish.layout.book.page import Page
from rulepress.publish.layout.templates import Templates

MOST_CROPPED = 0.14  # a picture that would lose more by filling the page is shown whole
DEEPEST_CORNER = 0.6  # of the page
CAPTION = 34.0  # points


def art_for(picture: Picture, name: str, page: Page, templates: Templates) -> Art:
    pictures, bleed = templates.writer.pictures, page.bleed
    if picture.side == "page":
        tallest = page.depth - CAPTION if picture.caption else page.depth
        placed = pictures.placed(picture, page.measure, tallest)
        shapes = placed.width / placed.height, page.width / page.height
        if 1 - min(shapes) / max(shapes) <= MOST_CROPPED and not picture.width:
            file = pictures.files.find(picture)
            placed = pictures.covering(file, page.width + 2 * bleed, page.height + 2 * bleed)
        width, height = placed.width, placed.height
        left, top = (page.width - width) / 2, (page.height - height) / 2
    else:
        placed = pictures.placed(picture, page.width, page.height * DEEPEST_CORNER)
        larger = 1 + bleed / min(placed.width, placed.height)
        width, height = placed.width * larger, placed.height * larger
        left = -bleed if picture.side.endswith("left") else page.width + bleed - width
        top = -bleed if picture.side.startswith("top") else page.height + bleed - height
    html = templates.render_ours(
        "art.html",
        picture=picture,
        src=placed.src,
        box=(left, top, width, height),
        caption=templates.writer.words(picture.caption),
    )
    return Art(name, html, picture.side, width - bleed, height - bleed)
