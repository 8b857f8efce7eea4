"""The blocks that cards.pdf or handouts.pdf has, and how its moves are grouped."""

from collections import Counter
from collections.abc import Collection, Iterable

from rulepress.language.model import Phrases
from rulepress.publish.layout.blocks import Block, Line
from rulepress.publish.layout.kinds import Blocks
from rulepress.publish.layout.kinds.moves import MoveBlock, MoveList, RollBlock
from rulepress.words import fold


def without(left_out: Collection[str], blocks: Iterable[Block]) -> list[Block]:
    """`left_out` has folded names, or whole kinds such as 'tables'."""
    return [b for b in blocks if fold(b.name) not in left_out and f"{b.kind}s" not in left_out]


def move_groups(blocks: Iterable[Block], say: Phrases) -> list[tuple[str, list[Block]]]:
    """Moves that share a group and bands, together. Those with no roll become one block."""
    groups: dict[tuple[str, object], list[Block]] = {}
    for move in (block for block in blocks if isinstance(block, MoveBlock)):
        alike = (_bands(move), bool(move.die)) if move.group else move.name
        groups.setdefault((move.group, alike), []).append(move)
    found = []
    for (title, _), moves in groups.items():
        if len(moves) > 1 and not (moves[0].lines or moves[0].die):
            moves = [MoveList(title, title, lines=tuple(_as_line(move, say) for move in moves))]
        found.append((title, moves))
    return found


def _bands(move: Block) -> tuple[str, ...]:
    return tuple(line.key for line in move.lines)


def _as_line(move: Block, say: Phrases) -> Line:
    facts = [
        say(
            "{field}: {value}",
            field=f"*{fact.label}*",
            value=fact.value.replace("\n", say.semicolon),
        )
        for fact in move.facts
    ]
    return Line(move.title, tuple(filter(None, (move.text, *facts))))


def with_each_roll_told_once(some: Iterable[Block], blocks: Blocks) -> list[Block]:
    """As in the book, a long roll that moves share comes before the first, and they name it."""
    some, game = list(some), blocks.game
    rolls = {m.name: fold(game.moves[m.name].roll) for m in some if isinstance(m, MoveBlock)}
    counts, told = Counter(rolls.values()), set()
    found: list[Block] = []
    for block in some:
        name = rolls[block.name] if isinstance(block, MoveBlock) else ""
        roll = blocks.by_name.get(name)
        if isinstance(roll, RollBlock) and roll.is_long and counts[name] > 1:
            if name not in told:
                told.add(name)
                found.append(roll)
            block = roll.shortened(block, game.say)
        found.append(block)
    return found
