"""Lifts the text off a painted page, so that each line can be put wherever its slug goes."""

from typing import NamedTuple

_OWN_TRANSFORMS = 2  # WeasyPrint turns the page over, and then scales it to CSS pixels
_PAINTS = {b"f", b"f*", b"S", b"s", b"B", b"B*", b"b", b"b*", b"Do", b"sh", b"TJ", b"EI"}


class Run(NamedTuple):
    x: float
    y: float  # of the baseline, in CSS pixels from the top
    operators: list[bytes]


class _State(NamedTuple):
    transforms: int = 0
    colour: bytes = b"0 0 0 rg"  # empty if it is no plain colour
    font: bytes = b""
    opaque: bool = True


def lift_text(operators: list[bytes]) -> tuple[list[Run], list[bytes]]:
    """The text, and the drawing that is left, if it paints anything.

    Text that is turned, see-through or part of a picture stays in the drawing.
    """
    runs: list[Run] = []
    drawing: list[bytes] = []
    state, saved = _State(), []
    lifting = paints = False
    for operator in operators:
        operands, _, name = operator.rpartition(b" ")
        if name == b"Tm":
            lifting = state.transforms == _OWN_TRANSFORMS and state.opaque and bool(state.colour)
            if lifting:
                x, y = map(float, operands.split()[4:])
                runs.append(Run(x, y, [state.colour, state.font]))
        elif name == b"q":
            saved.append(state)
        elif name == b"Q":
            state = saved.pop()
        elif name == b"cm":
            state = state._replace(transforms=state.transforms + 1)
        elif name in (b"rg", b"scn"):
            state = state._replace(colour=operator if name == b"rg" else b"")
        elif name == b"Tf":
            state = state._replace(font=operator)
        elif name == b"gs" and not operands.startswith(b"/A"):  # a capital is for strokes
            state = state._replace(opaque=operands in (b"/a1", b"/a1.0"))
        elif name == b"ET":
            lifting = False
        if lifting:
            runs[-1].operators.append(operator)
        if not lifting or name == b"Tf":
            drawing.append(operator)
            paints = paints or name in _PAINTS
    return runs, drawing if paints else []
