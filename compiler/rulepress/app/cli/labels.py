"""labels."""

from pathlib import Path

import click

from rulepress.app.cli.terminal import echo, game_argument
from rulepress.problems import Mistake, Problems
from rulepress.words import fold


@click.command()
@game_argument
@click.option("--find", default="", metavar="WORDS", help="Only those that have these words.")
def labels(game: Path, find: str) -> None:
    """List the words that rulepress adds to a game, as YAML to copy and change."""
    import yaml

    from rulepress.language.link.phrases import link_phrases, wording
    from rulepress.language.read.folder import read_sources
    from rulepress.language.read.merge import read_game
    from rulepress.language.read.shape import check_shape

    # Problems are passed over: a label with an error is the usual reason to come here.
    node = read_game(read_sources(game), problems := Problems())
    check_shape(node, problems)
    say = link_phrases(node, problems)
    every = {english: say.labels.get(english, english) for english in wording("en")}
    found = {key: words for key, words in every.items() if fold(find) in fold(f"{key}|{words}")}
    if not found:
        raise Mistake(f"no label has '{find}'", "try one word, with no name or number of your own")
    echo(yaml.safe_dump({"labels": found}, allow_unicode=True, sort_keys=False, width=500).strip())
