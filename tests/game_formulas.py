"""Random formulas and dice, made of the words that a random game has so far."""

from dataclasses import dataclass, field, replace

DICE = [
    *("d2", "d3", "d4", "d6", "2d2", "2d3", "d3+1", "d4-d2", "d2+d3", "2dF"),
    *("2d3 keep highest", "3d2 drop lowest", "2d4 keep lowest", "d2+d4 keep highest"),
    *("d4 reroll 1", "2d3 reroll 1-2", "d3+2d2kh1", "d44", "d44 sorted"),
]
EXPLODING = ["d3!", "d4!", "d4!+d3! keep highest", "2d4!", "d6-d4!"]
SIGNS = ["==", "!=", "<", "<=", ">", ">="]


@dataclass(frozen=True)
class Words:
    """What a formula may name, by kind."""

    numbers: tuple = ()
    flags: tuple = ()
    dies: tuple = ()  # single dice, which have a size
    dice: tuple = ()
    options: tuple = ()  # each a stat and its options
    items: tuple = ()
    values: tuple = ()  # of items: plain numbers
    item_dice: tuple = ()
    pools: tuple = ()
    others: tuple = ()  # second characters

    def plus(self, **more):
        return replace(self, **{kind: (*getattr(self, kind), *more[kind]) for kind in more})


@dataclass
class Formulas:
    random: object
    words: Words = field(default_factory=Words)

    def one(self, *ways):
        """One of these. A way is a value or a function that makes one; empty ones are left out."""
        way = self.random.choice([way for way in ways if way not in ((), [], False, None)])
        return way() if callable(way) else way

    def any(self, kind):
        return self.random.choice(getattr(self.words, kind))

    def small(self, low=0, high=3):
        return str(self.random.randint(low, high))

    def name(self):
        return self.one(self.small, *self.words.numbers)

    def number(self, depth=1):
        """One that rolls nothing."""
        if depth < 0:
            return self.name()
        words, one = self.words, self.one

        def part():
            return self.number(depth - 1)

        return one(
            self.name,
            self.name,
            lambda: f"({part()} {one('+', '-')} {part()})",
            lambda: f"{part()} * {one('2', '-1', self.name)}",
            lambda: f"{one('floor', 'ceil', 'round')}({part()} / {one('2', '3', '-2')})",
            lambda: f"abs({part()} - 2)",
            lambda: f"({part()} {one('%', '//')} 2)",
            lambda: f"{one('highest', 'lowest')}({part()}, {part()})",
            lambda: f"({part()} if {self.test(depth - 1)} else {part()})",
            words.items and (lambda: f"count({self.any('items')})"),
            words.values and (lambda: f"{one('highest', 'sum')}({self.any('values')})"),
            *[words.pools and self.of_a_pool] * 4,
        )

    def of_a_pool(self):
        pool = self.any("pools")
        return self.one(
            *(f"{function}({pool})" for function in ("highest", "lowest", "sum", "count")),
            f"count({pool}, {self.small(1)})",
            f"count({pool}, 2, {self.small(2, 4)})",
        )

    def test(self, depth=1):
        words, one = self.words, self.one

        def option():
            stat, options = self.any("options")
            return f"{stat} {one('==', '!=')} {one(*options)}"

        def comparison():
            return f"{self.number(depth - 1)} {one(*SIGNS)} {self.any('numbers')}"

        return one(
            comparison,
            comparison,
            lambda: f"{self.any('numbers')} in [1, {self.small(2)}]",
            words.flags and (lambda: self.any("flags")),
            words.flags and (lambda: f"not {self.any('flags')}"),
            words.options and option,
            words.items and (lambda: self.any("items")),
            words.dies and (lambda: f"{self.any('dies')} {one(*SIGNS)} d4"),
            depth > 0 and (lambda: f"({self.test(0)} {one('and', 'or')} {self.test(0)})"),
        )

    def die(self):
        """One die, which is not yet rolled."""
        die = self.one("d3", "d4", *self.words.dies)
        return self.one(
            die,
            die,
            f"smaller({die})",
            lambda: f"step({die}, {self.name()}, [d4, d3, d2])",
            lambda: f"(d2 if {self.test(0)} else {die})",
        )

    def dice(self):
        """Dice that are written out."""
        return self.random.choice(EXPLODING if self.random.random() < 0.15 else DICE)

    def rolled(self):
        """A number with dice in it."""
        words = self.words
        return self.one(
            self.dice,
            lambda: f"{self.dice()} {self.one('+', '-')} {self.number(0)}",
            lambda: f"{self.dice()} + {self.number(0)}",
            lambda: f"{self.die()} + {self.name()}",
            lambda: f"{self.one('highest', 'lowest')}(d3, d2) + 1",
            lambda: f"highest(0, d4 - {self.name()})",
            lambda: f"floor(d6 / 2) * {self.small(1, 2)}",
            words.dice and (lambda: f"{self.any('dice')} + 0"),
            words.item_dice and (lambda: f"highest({self.any('item_dice')})"),
        )

    def amount(self):
        return self.one("1", "2", self.number, self.name, "d2", self.rolled)

    def pool(self):
        """A roll in its long form, without what is added."""
        die = self.one("d2", "d3", "d4", "d3!", *self.words.dies)
        count = self.one("2", "3", lambda: f"lowest(3, {self.name()})")
        return self.one(
            {"roll": die, "count": count},
            {"roll": die, "count": count, "keep": self.one("highest", "lowest", "highest 2")},
            {"roll": self.one("3d3", "d2+d4", "2d3!", "3dF", "2d3 reroll 1")},
        )

    def roll(self):
        """A step that rolls, and comes to one number."""
        return self.one(
            self.rolled,
            self.rolled,
            lambda: {"roll": self.die()},
            self.pool,
            lambda: {**self.pool(), "successes": self.one("2+", "3+", "1", "1-2")},
            lambda: {"roll": self.dice(), "add": self.number(0), "natural": [1, 4]},
            lambda: {"roll": self.dice(), "add": self.number(0), "min": 1, "max": 5},
        )
