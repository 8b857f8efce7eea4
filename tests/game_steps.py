"""The tables, effects and things to do of a random game."""

from game_formulas import Formulas, Words


class StepMaker:
    def __init__(self, chance):
        self.random, self.one = chance, Formulas(chance).one
        self.made = {"name": "Trial", "character": {}, "effects": {}, "tables": {}, "moves": {}}
        self.words = Words()  # of the character
        self.cells = ["nothing", "Nobody sees it."]  # what an outcome may say
        self.conditions, self.gear, self.decks = [], [], []

    def often(self):
        return self.random.random() < 0.7

    def sometimes(self):
        return self.random.random() < 0.3

    def some(self, things, most):
        return self.random.sample(list(things), self.random.randint(1, min(most, len(things))))

    def formulas(self, words=None):
        return Formulas(self.random, words or self.words)

    # Tables

    def tables(self):
        for name in self.some(["omens", "finds", "weather"], 3):
            self.made["tables"][name] = self.table(name)

    def table(self, name):
        way = self.one("dice", "dice", "ranges", "weights", "deck", "columns", "cards")
        if way == "columns":
            return {
                "roll": "d2",
                "columns": ["Who", "Mood"],
                "rows": [["Al", "sad"], ["Bo", "glad"]],
            }
        rows = [self.row(f"{name} {word}") for word in ("red", "green", "blue")]
        if self.sometimes():
            rows[-1] = {"text": "Twice", "again": 2}
        if way == "ranges":
            roll = self.one("2d3", "d6-d2", "d4!", "2d4 keep lowest", "d4 reroll 1")
            return {"roll": roll, "rows": dict(zip(("2-", "3", "4+"), rows, strict=True))}
        if way == "dice":
            return {"roll": self.one("d3", "2d2", "dF"), "rows": rows}
        if way in ("deck", "cards"):
            self.decks.append(name)
        if way == "cards":
            return {"roll": way, "rows": {"A-10": "Calm", "J-K": {"text": "Ouch", "do": ["-1 hp"]}}}
        rows[0] = {**rows[0], "weight": 2} if self.often() else rows[0]
        return {"roll": way, "rows": rows}

    def row(self, text):
        others = list(self.made["tables"])
        return self.one(
            {"text": text},
            {"text": text},
            {"text": f"d2 {text}"},
            {"name": text, "roll": "d2", "rows": ["near", "far"]},
            lambda: {"text": text, "do": self.steps(self.words, depth=0)},
            others
            and (lambda: {"text": text, "table": self.one(*others), "times": self.one(1, 2)}),
            others and (lambda: {"text": f"{text} by [[{self.one(*others)}]]"}),
            others and {"text": f"[[{others[0]}#a]] or [[{others[0]}#b]], not [[{others[0]}#a]]"},
        )

    # Things to do

    def effects(self):
        effects = self.made["effects"]
        counted = self.words.plus(numbers=["N"])
        effects["Suffer N"] = {
            "do": [{"reduce": "hp", "by": self.one("N", "highest(0, N - grit)")}]
        }
        effects["Suffer N"]["do"] += self.steps(counted, depth=0) if self.sometimes() else []
        self.cells += ["Suffer 1", "Suffer 2", "Suffer d2"]
        effects["Stumble"] = {"text": "You trip.", "also": ["Trip"], "do": self.steps(self.words)}
        effects["Shout"] = "Everyone hears."
        self.cells += ["Stumble", "Trip", "Shout", "Shout & stumble"]

    def steps(self, words, depth=1):
        return [self.step(words, depth) for _ in range(self.one(1, 1, 2))]

    def step(self, words, depth):
        one, make, stats = self.one, self.formulas(words), self.made["character"]
        tables, later = list(self.made["tables"]), list(self.made["moves"])

        def inner():
            return self.steps(words, depth - 1)

        def theirs():
            return {"as": "foe", "do": self.steps(self.words, 0)}

        return one(
            lambda: one(*self.cells[2:]),
            lambda: {one("reduce", "increase"): one("hp", "luck", "grit"), "by": make.amount()},
            lambda: {"reduce": "hp", "by": make.amount()},
            lambda: {"set": one("luck", "grit"), "to": make.number()},
            {"say": "Oh dear."},
            "armed" in stats and (lambda: {"set": "armed", "to": make.test()}),
            "weapon" in stats and {"set": "weapon", "to": one("smaller(weapon)", "d3")},
            "blast" in stats and {"set": "blast", "to": one("d2", "2d2")},
            "stance" in stats and {"set": "stance", "to": one("calm", "wild")},
            "approach" in stats and {"set": "approach", "to": one("grit", "luck")},
            self.conditions and (lambda: {one("become", "clear"): one(*self.conditions)}),
            *[self.gear and (lambda: self.with_items(make))] * 3,
            *[tables and (lambda: self.on_a_table(one(*tables), make))] * 2,
            self.decks and (lambda: {"shuffle": one(*self.decks)}),
            "Stumble" in self.made["effects"]
            and (lambda: {"run": "Suffer N", "with": {"N": make.amount()}}),
            depth > 0 and later and (lambda: self.chained(one(*later), words)),
            *[depth > 0 and (lambda: {"if": make.test(), "then": inner(), "else": inner()})] * 2,
            depth > 0 and (lambda: {"choose": self.choices(words), "times": one(1, 1, 2)}),
            *[words.others and theirs] * 2,
            *[words.others and (lambda: {"reduce": "foe.hp", "by": make.amount()})] * 2,
        )

    def with_items(self, make):
        return self.one(
            {"gain": self.one(*self.gear)},
            {"gain": self.one(*self.gear), "into": "pack"},
            {self.one("mark", "mark", "lose", "repair"): make.any("items")},
            {"put": "hand", "into": "pack"},
            {"clear": "pack"},
        )

    def on_a_table(self, name, make):
        return self.one(
            {"table": name},
            {"table": name, "times": 2},
            {"table": name, "whole": "yes"},
            name not in self.decks and {"table": name, "by": make.name()},
            self.gear and {"table": name, "into": "pack"},
        )

    def chained(self, move, words):
        asks = self.made["moves"][move].get("ask", {})
        if "foe" in asks and not words.others:
            return "Shout"
        if "effort" in asks:
            return {"run": move, "with": {"effort": self.formulas(words).name()}}
        return move

    def cost(self):
        return self.one(
            ["-1 luck"],
            [{"reduce": "hp", "by": 2}],
            "winded" in self.conditions and ["Winded"],
            self.gear and [{self.one("mark", "lose"): "hand"}],
        )

    def choices(self, words):
        return {
            "Pay up": {"cost": self.cost(), "then": self.steps(words, 0)},
            "Press on": {"if": self.formulas(words).test(), "then": self.steps(words, 0)},
            "Wait": self.steps(words, 0),
        }
