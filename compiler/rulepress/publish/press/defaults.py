"""WeasyPrint's default styles, without those that our own templates never bring into play.

For every element it would style a list marker and five kinds of note, and for every page sixteen
boxes in the margins. That is a tenth of all layout.
"""

from copy import copy
from functools import lru_cache
from typing import Any

from rulepress.publish.press.engine import weasyprint

_PSEUDO_ELEMENT = 3  # in a rule of a cssselect2 matcher


@lru_cache(maxsize=8)
def with_defaults(css: str | None) -> Any:
    """A kind of weasyprint.HTML, for pages that have no other styles than these, or for any."""
    if css is None:
        return weasyprint.HTML
    sheet = _needed_with(css)

    class Lean(weasyprint.HTML):  # type: ignore[misc]
        def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
            return [sheet, *super()._ua_stylesheets(forms)[1:]]

    return Lean


def _needed_with(css: str) -> Any:
    sheet = copy(weasyprint.html.UA_STYLESHEET)
    sheet.page_rules = [
        (rule, selectors, declarations)
        for rule, selectors, declarations in sheet.page_rules
        if any(not margin or margin in css for _, margin, _ in selectors)
    ]
    sheet.matcher = matcher = copy(sheet.matcher)
    for_all, by_tag = matcher.other_selectors, matcher.lower_local_name_selectors
    markers = [rule for rule in for_all if rule[_PSEUDO_ELEMENT] == "marker"]
    matcher.lower_local_name_selectors = by_tag | {"li": by_tag["li"] + markers}
    matcher.other_selectors = [rule for rule in for_all if not rule[_PSEUDO_ELEMENT]]
    return sheet
