"""Chapters, typed in the YAML or kept in Markdown files."""

import posixpath
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from rulepress.language.link.facts import Facts
from rulepress.language.link.names import Names
from rulepress.language.markdown.chapters import FileText, reading_of
from rulepress.language.markdown.passages import Heading, bare
from rulepress.language.model import Chapter
from rulepress.language.read.nodes import Mapping, Text, one_or_many, placed
from rulepress.language.read.text import control_problem, decode, with_plain_line_ends
from rulepress.problems import Mistake, Place, Problem, Source, did_you_mean
from rulepress.words import listed

if TYPE_CHECKING:
    from rulepress.language.markdown.files import Body

MARKDOWN = (".md", ".markdown", ".txt")
_CHOICES = {"columns": ("1", "2", "3"), "fit": ("page", "spread")}


def link_chapter(node: Mapping, names: Names, facts: Facts | None = None) -> Chapter:
    if "file" in node and "text" in node:
        hint = "move the text into the file, or into a chapter of its own"
        names.problems.error(node.key("text"), "a chapter has 'file' or 'text', not both", hint)
    if "file" not in node and "title" not in node:
        hint = "add 'title: ...', or 'file: rules.md' for a chapter kept in a Markdown file"
        names.problems.error(node, "this chapter needs 'title' or 'file'", hint)
    text, file, settings = node.get("text", ""), "", dict[str, list[str]]()
    if "file" in node:
        file = placed(posixpath.normpath(node["file"].replace("\\", "/")), node["file"])
        try:
            text, settings = _read_file(file, names, facts or Facts(names))
        except Mistake as mistake:
            names.problems.mistake(file, mistake)
            names.faulty.add("chapters")  # links into it would only repeat the error
    aliases = (name for key in ("aliases", "alias", "slug") for name in settings.get(key, ()))
    chosen = {key: values[0] for key, values in settings.items() if values} | node
    for key, choices in _CHOICES.items():
        if key in chosen and chosen[key] not in choices:
            hint = did_you_mean(chosen[key], choices)
            names.problems.error(chosen[key], f"'{key}' cannot be '{chosen.pop(key)}'", hint)
    show = tuple(one_or_many(node.get("show")) or settings.get("show", []))
    columns, fit = int(chosen.get("columns", 0)), chosen.get("fit", "")
    chapter = Chapter(chosen.get("title", ""), text, show, file, columns, fit, tuple(aliases))
    return chapter if chapter.title or not file else chapter._replace(title=_own_title(chapter))


def _own_title(chapter: Chapter) -> str:
    """The first heading, or else the file's name, as in Obsidian."""
    headings = (bare(p.words) for p in reading_of(chapter).passages if isinstance(p, Heading))
    name = posixpath.splitext(posixpath.basename(chapter.file))[0]
    return placed(next(filter(None, headings), name), chapter.text or chapter.file)


@lru_cache(maxsize=256)
def _parts(data: bytes) -> "tuple[str, Body]":
    """All of a file's text, and what of it is for the page."""
    from rulepress.language.markdown.files import body_of

    whole = with_plain_line_ends(decode(data))
    return whole, body_of(whole)


def _read_file(file: str, names: Names, facts: Facts) -> tuple[str, dict[str, list[str]]]:
    """Its text, and the settings of its front matter."""
    if not file.lower().endswith(MARKDOWN):
        raise Mistake(f"'{file}' is not a Markdown file", f"use {listed(MARKDOWN, 'or')}")
    name, data = names.open_file(file)
    whole, body = _parts(data)
    start = Place(Source(name, whole.split("\n")))
    if problem := control_problem(whole, start.source):
        names.problems.add(problem)
    for line, fragment, message, hint, severity in body.slips:
        place = start._replace(line=line).find(fragment)
        names.problems.add(Problem(place, message, hint, severity))

    def filled(words: str, place: Place) -> str:
        text = Text(words)
        text.place = place
        return facts.filled(text) if "${" in text else text

    # Line by line, so that an error points to its own line and not to a comment.
    numbered = zip(body.text.split("\n"), body.lines, strict=False)
    lines = [(filled(s, start._replace(line=n)) if "${" in s else s, n) for s, n in numbered]
    text = FileText("\n".join(line for line, _ in lines))
    text.lines = tuple(number for line, number in lines for _ in line.split("\n")) or (0,)
    text.place = start._replace(line=text.lines[0])
    settings = {
        key: [filled(value, start.find(key).find(value)) for value in _texts(body.settings[key])]
        for key in ("title", "show", "aliases", "alias", "slug", *_CHOICES)
        if key in body.settings
    }
    return text, settings


def _texts(value: Any) -> list[str]:
    return [str(each) for each in one_or_many(value) if isinstance(each, str | int)]
