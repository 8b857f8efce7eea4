"""Options that roll, odds and character share."""

import click

set_option = click.option(
    "--set",
    "pairs",
    multiple=True,
    metavar="K=V",
    help="A stat, or something that the move asks for; repeatable.",
)


as_option = click.option(
    "--as", "entry", default="", metavar="ENTRY", help="Be this ready-made character."
)
seed_option = click.option("--seed", type=int, help="The same seed gives the same rolls.")
times_option = click.option(
    "--times", type=click.IntRange(1, 10_000), help="So many, one after the other."
)
