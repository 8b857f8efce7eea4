"""Formulas are parsed as Python expressions. What they may hold is decided when they compile."""

import ast
import keyword
import re
import warnings
from collections.abc import Iterable

from rulepress import limits
from rulepress.language.notation.ranges import DASHES
from rulepress.problems import Mistake
from rulepress.words import formula_word, label, remembered, shortened

GRAMMAR = {"and", "or", "not", "if", "else", "in"}
_SIGNS = str.maketrans(
    {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "÷": "/", "“": '"', "”": '"', "\0": "?"}
)
_WORD_OR_QUOTE = re.compile(r""""[^"]*"|'[^']*'|\w+|#""")


def _as_python(match: re.Match[str]) -> str:
    word = match[0]
    if word == "#":
        raise SyntaxError  # Python would drop the rest as a comment
    if word.lower() in GRAMMAR:
        return word.lower()
    if re.fullmatch(r"[0-9]+[dD]([0-9]+|[fF])", word):
        if word[:2].lower() == "1d":
            return word[1:]
        raise never_rolls(word)
    return f"{word}_" if keyword.iskeyword(word) else word  # a stat may be called 'class'


def never_rolls(dice: str) -> Mistake:
    return Mistake(
        f"a formula cannot roll {dice}",
        f"roll it in a step of its own, such as 'damage: {dice}', and use that name here",
    )


@remembered
def parse_formula(text: str) -> ast.expr:
    if len(text) > limits.FORMULA_LENGTH:
        raise Mistake(
            f"this formula is past the limit of {limits.FORMULA_LENGTH} characters",
            "work it out in several named steps",
        )
    typed = " ".join(text.translate(DASHES).translate(_SIGNS).split())
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(_WORD_OR_QUOTE.sub(_as_python, typed), mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise Mistake(f"'{shortened(text)}' is not a formula", _advice(typed)) from None


def _advice(typed: str) -> str:
    if re.search(r"(?<![<>=!])=(?!=)", typed):
        return "to compare two things write ==, <= or >="
    if typed.count("(") != typed.count(")"):
        return "every ( needs a )"
    if " if " in typed and " else " not in typed:
        return "an 'if' needs an 'else', as in: 2 if advantage else 1"
    if re.fullmatch(r"[^\W\d]\w*( [^\W\d]\w*)+", typed) and not GRAMMAR & set(typed.split()):
        return f"a name in a formula is one word: {typed.replace(' ', '_')}"
    return "a formula looks like: level + 2, or: hearts == 0, or: 2 if advantage else 1"


def names_in(text: str) -> set[str]:
    """The names that a formula reads. One that does not parse reads none."""
    try:
        tree = parse_formula(text)
    except Mistake:
        return set()
    return {formula_word(node.id) for node in ast.walk(tree) if isinstance(node, ast.Name)}


def counted_edges(name: str, formulas: Iterable[str]) -> tuple[int, ...]:
    """Where the ranges of count(name, 8, 10) start and stop, if that is all that reads the name."""
    edges: set[int] = set()
    for formula in (each for each in formulas if name in names_in(each)):
        nodes = list(ast.walk(parse_formula(formula)))
        uses = sum(isinstance(node, ast.Name) and formula_word(node.id) == name for node in nodes)
        for node in nodes:
            match node:
                case ast.Call(func=ast.Name(id="count"), args=[ast.Name(id=read), *ends]):
                    faces = [
                        e.value
                        for e in ends
                        if isinstance(e, ast.Constant) and type(e.value) is int
                    ]
                    if formula_word(read) == name and faces and len(faces) == len(ends):
                        edges |= {faces[0], faces[-1] + 1}
                        uses -= 1
        if uses:
            return ()
    return tuple(sorted(edges))


def as_modifier(text: str) -> str:
    """A formula as a card shows it: highest(STR, DEX) is '+STR or +DEX'."""

    def words(node: ast.expr) -> str:
        match node:
            case ast.IfExp(body=first, orelse=second):
                return f"{words(first)} or {words(second)}"
            case ast.Call(func=ast.Name(id="max" | "highest"), args=[_, _, *_] as options):
                return " or ".join(map(words, options))
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return f"{words(left)} {words(right)}"
            case ast.BinOp(left=left, op=ast.Sub(), right=ast.Name() | ast.Constant() as right):
                return f"{words(left)} −{words(right)[1:]}"
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return words(operand)
        shown = label(ast.unparse(node)).strip()
        return shown if shown.startswith(("-", "+")) else f"+{shown}"

    return words(parse_formula(text))
