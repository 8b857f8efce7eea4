"""A step that works out a value: a formula, a roll or a pick."""

from rulepress.engine.generate.formulas import compile_formula
from rulepress.engine.generate.python import literal, tidy
from rulepress.engine.generate.scope import NUMERIC, UNKNOWN, Scope, Value
from rulepress.language.model import Work
from rulepress.language.notation.dice import pool_bounds
from rulepress.language.notation.formulas import counted_edges
from rulepress.language.notation.ranges import ENDLESS
from rulepress.language.walking import every_formula
from rulepress.runtime.dice import Pool
from rulepress.words import formula_word, label


def compile_work(work: Work, scope: Scope, *kinds: str) -> Value:
    if work.pick:
        items = compile_formula(work.pick, scope, "items")
        question = literal(f"Which {label(work.name).lower()}?")
        return items._replace(code=f"turn.pick({question}, {items.code})")
    if not (work.dice or work.die):
        return compile_formula(work.formula, scope, *kinds)
    parts = [_roll(work, pool, scope) for pool in (work.dice.pools if work.dice else [Pool(1, 0)])]
    if work.dice and work.dice.bonus:
        parts.append(Value(str(work.dice.bonus), "number", work.dice.bonus, work.dice.bonus))
    if work.formula:
        parts.append(compile_formula(work.formula, scope, *NUMERIC))
    if any(part.kind == "unknown" for part in parts):
        return UNKNOWN
    code = tidy(" + ".join(f"({part.code})" for part in parts)).replace(" + +", " + ")
    low, high = sum(part.low for part in parts), sum(part.high for part in parts)
    return Value(code, parts[0].kind, low, high)


def _roll(work: Work, pool: Pool, scope: Scope) -> Value:
    def given(formula: str, otherwise: int) -> Value:
        fixed = Value(str(otherwise), "number", otherwise, otherwise)
        return compile_formula(formula, scope, *NUMERIC) if formula else fixed

    number, sides = given(work.number, pool.number), given(work.die, pool.sides)
    if "unknown" in (number.kind, sides.kind):
        return UNKNOWN
    pool = pool._replace(keep=work.keep or pool.keep, successes=work.successes)
    if work.separate:
        game = scope.context.game
        own = {name: move for name, move in game.moves.items() if work in move.work}
        formulas = every_formula(game._replace(moves=own))
        pool = pool._replace(edges=counted_edges(formula_word(work.name), formulas))
    name = literal(work.name)
    extras = {
        field: value if field != "successes" else tuple(value)
        for field, value in pool._asdict().items()
        if value != Pool._field_defaults.get(field, value)
    }
    arguments = ", ".join(
        [number.code, sides.code, *(f"{k}={literal(v)}" for k, v in extras.items())]
    )

    fewest, most = (min(max(0, n), abs(pool.keep) or ENDLESS) for n in (number.low, number.high))
    bottom, top = (-1, 1) if pool.style == "fate" else (1, sides.high)
    if work.separate:
        return Value(
            f"turn.each({name}, Pool({arguments}))",
            "numbers",
            bottom if fewest else min(0, bottom),
            top,
        )
    low, high = (-most, most) if pool.style == "fate" else (fewest, most and most * top)
    if pool.successes:
        low, high = 0, most
    elif number.fixed and sides.fixed and not (work.number or work.die):
        low, high = pool_bounds(pool)
    plain = extras.keys() <= {"keep"}
    code = f"turn.roll({name}, {arguments})" if plain else f"turn.total({name}, Pool({arguments}))"
    return Value(code, "number", low, high)
