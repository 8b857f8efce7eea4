"""Chapters."""

from rulepress.language.link.names import Names
from rulepress.language.model import Chapter
from rulepress.language.read.nodes import Mapping, one_or_many


def link_chapter(node: Mapping, names: Names) -> Chapter:
    return Chapter(node["title"], node.get("text", ""), tuple(one_or_many(node.get("show"))))
