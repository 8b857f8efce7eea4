"""The options of 'build' that are about cards."""

import click

from rulepress.problems import Mistake


def _size(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    if text is not None:
        from rulepress.language.link.printing import card_size

        try:
            card_size(text)
        except Mistake as mistake:
            raise click.BadParameter(f"{mistake.message}; {mistake.hint}") from None
    return text


card_size_option = click.option(
    "--cards",
    metavar="SIZE",
    callback=_size,
    help="The card size: poker, tarot, index, mini, square, landscape... or 63x88mm.",
)
card_images_option = click.option(
    "--card-images",
    multiple=True,
    type=click.Choice(("game-crafter", "makeplayingcards", "tabletop-simulator"), False),
    callback=lambda _, __, makers: makers or None,
    help="Also make the cards as PNG, for this maker or program; repeatable.",
)
