"""A game of playbooks: each one's odds are its own, wherever they are given."""

from fractions import Fraction

import pytest

from helpers import build, odds, page_texts, refused, run, text_of, write_game

GAME = """
    name: Night Watch
    print: {odds_on_cards: yes}
    character:
      nerve: 0
      wits: 0
      role:
        roll: d2
        options:
          Lamplighter: {start: {nerve: 2, wits: -1}}
          Lookout: {start: {nerve: -1, wits: 1}, moves: [keep watch]}
    moves:
      dare:
        ask: {using: {options: [nerve, wits]}}
        roll: 2d6 + using
        outcomes: {10+: Done., 7-9: Nearly., 6 or less: Undone.}
      keep watch:
        roll: 2d6 + wits
        outcomes: {10+: You see it., 9 or less: You doze.}
    examples:
      - {move: dare, set: {role: Lookout, using: wits}, dice: [3, 3], expect: {band: 7-9}}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("watch") / "watch", GAME)


def test_a_playbooks_move_is_made_by_someone_who_has_it(game):
    assert odds(game, "keep watch")["10+"] == Fraction(4 + 3 + 2 + 1, 36)  # 9 or more, at +1
    assert "For a character with role Lookout" in run("odds", game, "keep watch").output
    assert "You see it." in run("roll", game, "keep watch", "--dice", "4,5").output
    assert "Only Lookout" in refused("roll", game, "keep watch", "--set", "role=Lamplighter")


def test_the_book_numbers_rolled_options_and_names_the_stat_that_was_used(game):
    text = text_of(build(game, game.parent / "out", "--only", "booklet") / "booklet.pdf")
    assert "1 Lamplighter" in text and "2 Lookout" in text
    assert "You add +1 for wits" in text


def test_the_card_of_a_playbooks_move_has_its_odds(game):
    assert "27.8%" in text_of(build(game, game.parent / "out", "--only", "cards") / "cards.pdf")


def test_a_playbooks_sheet_has_no_other_playbooks_odds(game):
    pages = page_texts(build(game, game.parent / "out", "--only", "handouts") / "handouts.pdf")
    sheets = [page for page in pages if "Notes" in page]
    assert any("Undone." in page for page in sheets) and not any("%" in page for page in sheets)
