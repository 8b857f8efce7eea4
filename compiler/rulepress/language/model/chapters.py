"""The designer's prose."""

from typing import NamedTuple


class Chapter(NamedTuple):
    title: str
    text: str = ""  # Markdown, without front matter or comments
    show: tuple[str, ...] = ()
    file: str = ""  # within the game's folder, if the text came from one
    columns: int = 0  # 0 leaves it to the book
    fit: str = ""  # "page" or "spread", to hold the chapter to one
    aliases: tuple[str, ...] = ()  # other names that links may use
