"""What fills the room that a face's words leave: its picture, or an emblem with its dice."""

from typing import NamedTuple

from rulepress.language.model import Theme
from rulepress.publish.layout.cards import ornament
from rulepress.publish.layout.cards.faces import Face
from rulepress.publish.layout.cards.stacks import Find
from rulepress.publish.layout.drawings import die_shape
from rulepress.publish.layout.pieces import SMALLEST_TYPE
from rulepress.publish.picture_files import is_drawing
from rulepress.publish.pictures import Pictures, Placed

COVERING = 0.48  # a photograph (a JPEG) that fills this much of its window is cropped to fill it
# In points.
INSET = 2
ROOMY = 60  # in a larger window, a find's dice stand in the corner
SMALLEST_DIE, CORNER_DIE, LARGEST_DIE = 18, 24, 58
# Shares of the window.
DICE_HEIGHT, DICE_WIDTH = 0.5, 0.8
# Shares of a die's side: the type of its number, and that times its letters.
NUMBER_TYPE, NUMBER_WIDTH = 0.4, 1.25


class Cast(NamedTuple):
    """A die, and what it shows."""

    shape: int
    shows: str
    type_size: float


class Art(NamedTuple):
    is_tinted: bool
    picture: Placed | None = None
    is_cropped: bool = False
    emblem: str = ""
    dice: tuple[Cast, ...] = ()
    die_side: float = 0
    is_cornered: bool = False
    above: float = 0  # the room over its picture or dice


def picture_in(window: tuple[float, float], name: str, pictures: Pictures) -> Art:
    width, height = window
    placed = pictures.within(name, width - 2 * INSET, height - 2 * INSET)
    is_photograph = name.lower().endswith((".jpg", ".jpeg"))
    if is_photograph and placed.width * placed.height > COVERING * width * height:
        return Art(False, pictures.covering(name, width, height), is_cropped=True)
    return Art(is_drawing(name) or is_photograph, placed, above=(height - placed.height) / 2)


def emblem_in(window: tuple[float, float], face: Face, theme: Theme, is_filled: bool) -> Art:
    card, (width, height) = face.card, window
    if isinstance(card, Find):
        dice = [(fact.label, fact.value) for fact in card.way]
    else:
        dice = [(die, die) for die in face.title.dice if die_shape(die)]
    is_cornered = isinstance(card, Find) and min(window) > ROOMY
    is_hollow = bool(dice) and not is_cornered
    emblem = ornament.emblem(card.title, window, theme.accent, theme.look, is_filled, is_hollow)
    if not dice:
        return Art(is_filled, emblem=emblem)
    largest = CORNER_DIE if is_cornered else LARGEST_DIE
    side = min(height * DICE_HEIGHT, width * DICE_WIDTH / len(dice), largest)
    side = max(side, min(SMALLEST_DIE, height))
    above = height - side - INSET if is_cornered else (height - side) / 2
    return Art(
        is_filled,
        emblem=emblem,
        dice=tuple(_cast(die, shows, side) for die, shows in dice),
        die_side=side,
        is_cornered=is_cornered,
        above=max(0, above),
    )


def _cast(die: str, shows: str, side: float) -> Cast:
    size = side * min(NUMBER_TYPE, NUMBER_WIDTH / len(shows))
    return Cast(die_shape(die) or 20, shows, max(SMALLEST_TYPE, size))
