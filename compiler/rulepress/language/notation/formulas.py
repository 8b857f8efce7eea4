"""Formulas are parsed as Python expressions. What they may hold is decided when they are linked."""

import ast
import keyword
import re
import warnings
from functools import lru_cache

from rulepress import limits
from rulepress.language.notation.dice import nearest_form, single_die, with_d
from rulepress.language.notation.ranges import DASHES
from rulepress.problems import Mistake
from rulepress.words import formula_word, shortened

GRAMMAR = {"and", "or", "not", "if", "else", "in"}
# In the tree, dice are _dice_("2d6"); (grit)d6 is (grit) @ _dice_("d6"); and might! is might ** 0.
DICE = "_dice_"
_SIGNS = str.maketrans(
    {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "÷": "/", "“": '"', "”": '"', "\0": "?"}
)
_TERM = r"[0-9]*{d}(?:[0-9]+|%|f)(?:!(?!=)| sorted| reroll [0-9]+s?(?:-[0-9]+)?)?"
_KEEP = r" ?(?:keep|drop) (?:highest|lowest)(?: ?[0-9]+)?"
_DICE = rf"(?:{_TERM}(?: ?\+ ?{_TERM})*{_KEEP}|{_TERM}(?: ?k[hl] ?[0-9]*)?)(?!\w|!(?!=)|\.[0-9])"
_TOKEN = rf"""(?i)"[^"]*"|'[^']*'|(?P<dice>{_DICE})|\w+|[#@]|\*\*|!(?!=)"""


def _as_python(typed: str, letter: str) -> str:
    def token(match: re.Match[str]) -> str:
        word, before = match[0], typed[: match.start()].rstrip()
        if word == "!":
            return " ** 0"
        if word in ("#", "@", "**"):
            raise SyntaxError  # Python would drop the rest as a comment
        if match["dice"]:
            last = re.search(r"(\w+|\))$", before)
            is_counted = bool(last and last[1].lower() not in GRAMMAR)
            if single_die(word, letter) and not is_counted:
                return word.removeprefix("1")
            dice = f"{DICE}({with_d(word, letter)!r})"
            return f"@ {dice}" if is_counted else dice
        if word.lower() in GRAMMAR:
            return word.lower()
        return f"{word}_" if keyword.iskeyword(word) else word  # a stat may be called 'class'

    return re.sub(_TOKEN.replace("{d}", f"(?:d|{re.escape(letter)})"), token, typed)


def parse_formula(text: str, letter: str = "d") -> ast.expr:
    return _parsed(str(text), letter)  # text that knows its place would keep its file alive


@lru_cache(maxsize=4096)
def _parsed(text: str, letter: str) -> ast.expr:
    if len(text) > limits.FORMULA_LENGTH:
        raise _too_long(f"{limits.FORMULA_LENGTH} characters")
    typed = " ".join(text.translate(DASHES).translate(_SIGNS).split())
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(_as_python(typed, letter), mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        what = "a way to write dice" if nearest_form(with_d(typed, letter)) else "a formula"
        raise Mistake(f"'{shortened(text)}' is not {what}", _advice(typed, letter)) from None
    level: list[ast.AST] = [tree]
    for _ in range(limits.FORMULA_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise _too_long(f"{limits.FORMULA_DEPTH} levels of sums")
    return tree


def _too_long(limit: str) -> Mistake:
    return Mistake(f"this formula is past the limit of {limit}", "work it out in several steps")


def _advice(typed: str, letter: str) -> str:
    if hint := nearest_form(with_d(typed, letter)):
        return hint
    if re.search(r"(?<![<>=!])=(?!=)", typed):
        return "to compare two things write ==, <= or >="
    if typed.count("(") != typed.count(")"):
        return "every ( needs a )"
    if " if " in typed and " else " not in typed:
        return "an 'if' needs an 'else', as in: 2 if advantage else 1"
    if re.fullmatch(r"[^\W\d]\w*( [^\W\d]\w*)+", typed) and not GRAMMAR & set(typed.split()):
        return f"a name in a formula is one word: {typed.replace(' ', '_')}"
    return "a formula looks like: level + 2, or: hearts == 0, or: 2 if advantage else 1"


def as_typed(node: ast.expr) -> str:
    """A part of a formula, for a message."""
    words = re.sub(rf"(@ )?{DICE}\('([^']*)'\)", r"\2", ast.unparse(node))
    return shortened(words.replace(" ** 0", "!"))


def names_in(text: str, letter: str = "d") -> set[str]:
    """The names that a formula reads. One that does not parse reads none."""
    try:
        tree = parse_formula(text, letter)
    except Mistake:
        return set()
    names = (node.id for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {formula_word(name) for name in names if name != DICE}


def has_dice(text: str, letter: str = "d") -> bool:
    """Whether dice are written out in it."""
    return bool(re.search(rf"(?i)(?<![^\W\d]){_TERM}".replace("{d}", "d"), with_d(text, letter)))
