"""One deck's faces, back and stylesheet, as its templates draw them."""

from typing import Any

from rulepress.language.model.printing import Deck
from rulepress.publish.layout.cards import ornament
from rulepress.publish.layout.cards.art import Art, emblem_in, picture_in
from rulepress.publish.layout.cards.design import Design
from rulepress.publish.layout.cards.faces import Face
from rulepress.publish.layout.templates import Templates

TINT = 0.13  # the strength of a deck's own colour behind its rows
LETTER = 4.2  # points; a game's own template may ask how many letters fit across a card
# Of the words in a card's frame: the points kept clear, and the most that each takes of the rest.
FOOT_MARGINS, PLACE_SHARE, VERSION_SHARE = 6, 0.42, 0.25


class Drawer:
    def __init__(self, deck: Deck, design: Design, bleed: float, templates: Templates) -> None:
        self.design, self.bleed = design, bleed
        self.templates, self.game = templates, templates.game
        self.theme = templates.theme
        self._colours: dict[str, Any] = {}
        if deck.colour and not self.game.printing.ink_saving:
            tint = ornament.paler(deck.colour, TINT)
            self.theme = self.theme._replace(accent=deck.colour, tint=tint)
            self._colours = {"theme": self.theme, "solid": deck.colour}

    def face(self, face: Face, is_alone: bool) -> str:
        """One that is alone is a whole document."""
        design = self.design.spanning(face.span, self.bleed)
        return self.templates.render(
            "card.html",
            card=face.card,
            face=face,
            is_alone=is_alone,
            design=design,
            art=self._art(face),
            running=self._running(face, design),
            letters=int(design.size[0] / LETTER),
            words=self.templates.writer.words,
            **self._colours,
        )

    def back(self, title: str, picture: str, span: int) -> str:
        width, height = self.design.spanning(span, self.bleed).size
        size = width + 2 * self.bleed, height + 2 * self.bleed
        placed = picture and self.templates.writer.pictures.covering(picture, *size)
        return self.templates.render(
            "card-back.html", title=title, picture=placed, design=self.design
        )

    def stylesheet(self, span: int, is_back: bool) -> str:
        return self.templates.render(
            "cards.css",
            design=self.design.spanning(span, self.bleed),
            bleed=self.bleed,
            back=is_back,
            frame=ornament.frame,
            **self._colours,
        )

    def _running(self, face: Face, design: Design) -> dict[str, str]:
        """The words in its frame, and those over any face that it runs on to."""
        game, small, room = self.game, design.small, design.width - FOOT_MARGINS
        place = f"{face.number}/{face.out_of}" if face.out_of > 1 else face.card.group
        place = small.shortened(place, room * PLACE_SHARE, "bold")
        version = small.shortened(game.version, room * VERSION_SHARE, "bold")
        beside_name = small.width(f"{place}   {version}", "bold")
        name = small.shortened(game.name, room - beside_name, "bold")
        beside_title = small.width(game.say("{title}, continued", title=""), "bold")
        title = small.shortened(face.title.words, room - beside_title, "bold")
        continued = small.shortened(game.say("{title}, continued", title=title), room, "bold")
        return {"title": continued, "game": f"{name} {version}".strip(), "group": place}

    def _art(self, face: Face) -> Art | None:
        if not face.art:
            return None
        if face.card.picture and face.number == 1:
            return picture_in(face.art, face.card.picture, self.templates.writer.pictures)
        is_filled = not (self.game.printing.ink_saving or self.theme.look == "plain")
        return emblem_in(face.art, face, self.theme, is_filled)
