"""Python names for a designer's. Programs rely on these, so the reserved words are a fixed list."""

import keyword

from rulepress.language.model.values import Local
from rulepress.words import identifier, unused

_WORDS = """
ASKS Amount Any AttributeError BaseException Callable Character Choice Chooser ClassVar Dice Event
FLAGS Inventory Item Items Iterable LARGEST Listing MOST_DICE MOST_EVENTS MOST_REROLLS MOST_SIDES
MOVES NamedTuple Pool RecursionError Refused Result Row RuleError SAVE_FORMAT Self Setting Sheet
TABLES Table Turn TypeError ValueError ZeroDivisionError abc abs all any bisect bisect_left bool
bytes classmethod collections dict filter float format frozenset getattr int isinstance json len
list map math max min next object property random range re round set setattr sorted str sum tuple
type typing unicodedata
"""
RESERVED = frozenset([*_WORDS.split(), *keyword.kwlist])
# A function of one of these names would hide the built-in one from the runtime.
BUILT_IN = frozenset({"enumerate", "hasattr", "hash", "ord", "repr", "super", "zip"})
_OUR_LOCALS = frozenset({"hero", "turn", "dice", "choose", "character", "self", "band", "text"})
_SHEET_WORDS = """
CONDITIONS GAME INVENTORIES ITEMS STATS USUAL_INVENTORY
carried current from_dict from_entry from_json has stow to_dict to_json
"""
_TAKEN = RESERVED | _OUR_LOCALS | frozenset(_SHEET_WORDS.split())


def variable(name: str) -> str:
    """A name for a stat or an argument that clashes with nothing of ours."""
    word = identifier(name)
    return f"{word}_" if word in _TAKEN else word


def local_name(local: Local) -> str:
    if local.is_ours:
        return f"_our_{identifier(local.name)}{local.number or ''}"
    return variable(local.name) + "_" * local.number


class Globals:
    """Hands out names at the top level of the module."""

    def __init__(self, has_constants: bool = True) -> None:
        self.has_constants = has_constants
        self._taken: set[str] = set()
        self._constants: dict[str, str] = {}

    def public(self, name: str) -> str:
        word = identifier(identifier(name).lower())
        return unused(f"{word}_" if word in RESERVED | BUILT_IN else word, self._taken)

    def private(self, prefix: str, name: str) -> str:
        return unused(f"_{prefix}_{identifier(name)}", self._taken)

    def constant(self, prefix: str, name: str, code: str) -> str:
        if not self.has_constants:
            return code
        if code not in self._constants:
            self._constants[code] = self.private(prefix, identifier(name).upper())
        return self._constants[code]

    def constants(self) -> list[str]:
        return [f"{name} = {code}" for code, name in self._constants.items()]
