"""Small, valid games over the whole language: `random_game(seed)` gives one, as plain data.

To cover a new feature, add a way to the list where it belongs, or a section to `Maker.game`.
"""

import os
import random

from game_book import LANGUAGES, add_book, add_earlier_names, translated
from game_steps import StepMaker

MOVES = ["strike", "dodge", "rest"]  # a move leads only to later ones
ITEMS = {
    "sword": {"uses": 2, "tags": ["melee"], "values": {"damage": "d3"}},
    "club": {"tags": ["melee"], "values": {"damage": 2}},
    "shield": {"uses": 1, "values": {"block": 1}},
    "plank": {"size": 2, "text": "Long."},
    "feather": {"size": 0},
}
WORN = {"helm": {"slot": "head", "uses": 1, "values": {"block": 2}}, "cap": {"slot": "head"}}


def seeds(usual):
    """RULEPRESS_SEEDS=500 tries so many games, and RULEPRESS_SEEDS=500-900 tries those."""
    first, _, last = os.environ.get("RULEPRESS_SEEDS", str(usual)).rpartition("-")
    return range(int(first or 0), int(last))


def random_game(seed):
    return Maker(random.Random(seed)).game()


class Maker(StepMaker):
    def game(self):
        self.stats()
        for section in (self.options, self.inventories, self.give_conditions, self.tables):
            if self.often():
                section()
        self.effects()
        if self.sometimes():
            self.situation()
        for name in reversed(MOVES):
            self.made["moves"] = {name: self.move(), **self.made["moves"]}
        self.entries()
        self.scene()
        if self.sometimes():
            self.background()
        for add in (add_book, add_earlier_names):
            if self.sometimes():
                add(self)
        game = {key: section for key, section in self.made.items() if section}
        return translated(game, self.one(*LANGUAGES)) if self.sometimes() else game

    def stat(self, name, entry, **words):
        self.made["character"][name] = entry
        self.words = self.words.plus(**words)

    # The character

    def stats(self):
        between = self.random.randint
        self.stat("grit", {"start": between(-1, 2), "min": -1, "max": 2}, numbers=["grit"])
        self.stat("luck", {"start": between(0, 2), "min": 0, "max": 2}, numbers=["luck"])
        most = self.one(3, 4, "3 + luck")
        shown = {"label": "HP", "text": "Hit points.", "draw": self.one("hearts", "current")}
        self.stat("hp", {"start": between(2, 3), "min": 0, "max": most, **shown}, numbers=["hp"])
        self.cells += ["-1 hp", "+1 luck", "-1 hp & -1 luck", "+1 grit", "Lose d2 hp"]
        if self.often():
            self.stat("armed", self.one("yes", "no"), flags=["armed"])
        if self.often():
            self.stat("weapon", self.one("d4", "d6"), dies=["weapon"])
        if self.sometimes():
            self.stat("blast", self.one("2d2", "d3+1"), dice=["blast"])
        if self.sometimes():
            self.stat("wits", {"roll": "d3+d3"}, numbers=["wits"])
        if self.sometimes():
            self.stat("power", {"formula": self.formulas().number()}, numbers=["power"])
        if self.sometimes():
            forward = {"start": 0, "min": 0, "max": 1, "once": "yes"}
            self.stat("forward", forward, numbers=["forward", "forward"])
            self.cells += ["+1 forward"] * 2

    def background(self):
        gift = self.one("+1 grit", self.gear and {"gain": "feather"})
        rows = [{"text": "Guard", "do": [gift]}, {"text": "Thief", "do": ["Lose d2 hp"]}]
        self.made["tables"]["pasts"] = {"roll": "d2", "rows": rows}
        self.stat("past", {"table": "pasts"})

    def options(self):
        def values(number, die):
            return {number: self.random.randint(0, 2), die: self.one("d2", "d3", "d4")}

        stances = {name: values("guard", "knack") for name in ("calm", "wild")}
        words = {"numbers": ["guard"], "dies": ["knack"], "options": [("stance", [*stances])]}
        rolled = {"roll": "d2"} if self.sometimes() else {}
        self.stat("stance", {"options": stances, **rolled}, **words)
        if self.sometimes():
            stances[self.one(*stances)] |= {
                "moves": [MOVES[1]],
                "start": {"luck": 2},
                "text": "Quick.",
            }
        if self.sometimes():
            self.stat("approach", {"options": ["grit", "luck"]})
            self.words = self.words.plus(numbers=["(approach + 0)"])
        if self.sometimes():
            self.made["tiers"] = {name: values("edge", "fate") for name in ("Easy", "Hard")}
            self.words = self.words.plus(numbers=["edge"], dies=["fate"])

    def inventories(self):
        """They start full, or nearly."""
        pack = {"slots": self.one(2, 3, "2 + luck"), "start": self.one(["plank"], ["rope", "club"])}
        hand = {"slots": self.one(1, 2), "start": [self.one("sword", "shield")]}
        hand |= {"overflow": "pack"} if self.often() else {}
        pack |= {"uses": 1, "boxes": 2, "text": "On your back."} if self.sometimes() else {}
        self.made["inventory"] = {"hand": hand, "pack": pack}
        items = self.made["items"] = {name: dict(item) for name, item in ITEMS.items()}
        groups = ["hand", "pack", "(hand + pack)", "hand.melee", "hand.broken", "sword"]
        if self.sometimes():
            self.made["inventory"]["worn"] = {"slots": ["head", "body"], "start": ["helm"]}
            items |= {name: dict(item) for name, item in WORN.items()}
            groups.append("worn")
        self.gear = [*items, "rope"]
        self.words = self.words.plus(
            items=groups, values=["(hand + pack).block"], item_dice=["hand.damage"]
        )

    def give_conditions(self):
        conditions = self.made["conditions"] = {"winded": "Out of breath."}
        if self.sometimes():
            self.made["tables"]["limbs"] = {"roll": "d2", "rows": ["arm", "leg"]}
            conditions["sprained"] = {"where": "limbs", "text": "It aches."}
        if self.sometimes():
            conditions["stunned"] = {"allows": self.some(MOVES, 2)}
        self.conditions = list(conditions)
        self.cells += [*map(str.title, conditions), "Clear winded"]
        if self.sometimes():
            conditions["hurt"] = {"when": "hp <= 1"}
        self.words = self.words.plus(flags=conditions)

    def entries(self):
        def entry():
            gear = {"hand": [self.one("sword", "club")]} if self.gear else {}
            return {"hp": self.one(2, 3, "3 (2d2)"), "grit": 1, "wants": "Supper", **gear}

        entries = {"Weasel": entry(), "Stoat": entry()}
        self.made["collections"] = {"beasts": {"as": "character", "entries": entries}}

    def situation(self):
        self.made["situation"] = {"threat": self.random.randint(0, 2)}

    # Moves

    def move(self):
        move, words = {"text": "When you try.", "group": self.one("Deeds", "Feats")}, self.words
        words = words.plus(numbers=self.made.get("situation", ()))
        if self.sometimes():
            move["ask"] = {"effort": self.random.randint(0, 2), "bold": self.one("yes", "no")}
            words = words.plus(numbers=["effort"], flags=["bold"])
        if self.sometimes():
            move["ask"] = {**move.get("ask", {}), "foe": {"kind": "character"}}
            words = words.plus(numbers=["foe.hp", "foe.grit"], others=["foe"])
        if self.random.random() < 0.15:
            move["needs"] = {"Some strength": self.one("hp > 0", "hp > 1 or luck > 1")}
        if self.random.random() < 0.15:
            move["cost"] = self.cost()
        if self.random.random() < 0.1:
            return {**move, "do": self.steps(words)}
        give_roll = self.random.choice((self.own_dice, self.own_steps, self.shared_roll))
        words, bands = give_roll(move, words)
        move["outcomes"] = {band: self.outcome(words) for band in bands}
        if self.sometimes():
            move["do"] = self.steps(words, 0)
        if self.random.random() < 0.15:
            move["choices"] = self.choices(words)
            move["outcomes"][bands[0]] = "Choose 2."
        return move

    def outcome(self, words):
        return self.one(
            lambda: self.one(*self.cells), lambda: {"text": "It goes so.", "do": self.steps(words)}
        )

    def ranges(self):
        low = self.random.randint(0, 3)
        high = low + self.random.randint(2, 3)
        return [f"{high + 1}+", f"{low + 1}-{high}", f"{low} or less"]

    def own_dice(self, move, words):
        make = self.formulas(words)
        move["roll"] = make.roll()
        if self.sometimes():
            move["modifier"] = make.number(0)
        ranges = self.ranges()
        self.second_chances(move, words, "result", ranges)
        return words.plus(numbers=["result"]), ranges

    def own_steps(self, move, words):
        move["steps"], inside = self.workings(words)
        if words.others and self.sometimes():
            move["rolled_by"] = "foe"
        if self.often():
            ranges = self.ranges()
            self.second_chances(move, words, "first", ranges)
            return inside, ranges
        odd = {"when": self.formulas(inside).test(), "text": "it is odd"}
        if self.sometimes():
            move["bands"] = {"Odd": odd, "Great": "5+", "Poor": "4 or less"}
            move["after"] = {"Strain": {"raise": 1, "text": "Take the better band."}}
        else:
            move["bands"] = {"Great": "result > 4", "Odd": odd, "Poor": "otherwise"}
        return inside, list(move["bands"])

    def shared_roll(self, move, words):
        if "rolls" not in self.made:
            steps, _ = self.workings(self.words)
            steps["result"] += " + modifier"
            bands = dict(zip(("Hit", "Graze", "Miss"), self.ranges(), strict=True))
            roll = {"ask": {"modifier": 0}, "steps": steps, "bands": bands}
            if self.sometimes():
                roll |= {"outcomes": {"Miss": "+1 luck"}, "text": "Roll, and hope."}
            self.second_chances(roll, self.words, "first", list(bands))
            self.made["rolls"] = {"test": roll}
        amount = self.formulas(words).number(0)
        move |= {"roll": "test"} | self.one({}, {"modifier": amount}, {"with": {"modifier": "1"}})
        return words.plus(numbers=["result", "first"]), ["Hit", "Graze", "Miss"]

    def workings(self, words):
        make = self.formulas(words)
        steps = {"first": make.roll()}
        words = words.plus(numbers=["first"] * 3)
        if self.random.random() < 0.5:
            steps["pool"] = {**make.pool(), "separate": "yes"}
            words = words.plus(pools=["pool"])
        if self.gear and self.sometimes():
            steps["tool"] = {"pick": "hand + pack"}
            words = words.plus(items=["tool"] * 3)
        if self.sometimes():
            steps["boost"] = {"formula": make.number(0), "text": "your boost"}
            words = words.plus(numbers=["boost"])
        make = self.formulas(words)
        more = make.of_a_pool() if words.pools else make.number()
        steps["result"] = f"first {self.one('+', '+', '-')} {more}"
        return steps, words.plus(numbers=["result"] * 3)

    def second_chances(self, roll, words, step, bands):
        if self.often():
            return
        make = self.formulas(words)
        # Dice that come from a stat or an item, or that hang on a test, are rerolled only whole.
        is_plain = not any(word in str(roll) for word in ("hand.damage", "blast", " if "))
        faces = ["1", "1-2", {step: "2 or less"}] if is_plain else []
        ways = {
            "Push": {"reroll": self.one("all", step, *faces)},
            "Spend": {"add": self.one("1", "d2", make.name)},
            "Burn": {"use": {step: make.name()}},
            "Strain": {"raise": 1},
        }
        chances = roll["after"] = {label: ways[label] for label in self.some(ways, 2)}
        for chance in chances.values():
            chance |= self.one(
                {},
                {"cost": self.cost()},
                {"cost": ["-1 luck"], "again": "yes"},
                {"if": make.test(0)},
                {"if": "result < 4"},
                {"only_on": self.some(bands, 2)},
            )

    # Scenes

    def scene(self):
        one, words = self.one, self.words.plus(numbers=["foe.hp"], others=["foe"])

        def turn():
            blow = {"reduce": "foe.hp", "by": one("1", "d2", "highest(0, d3 - foe.grit)")}
            return [one(*MOVES), blow] if self.often() else [*self.steps(words, 0), blow]

        scene = {
            "sides": {
                "us": one(["Stoat"], ["Stoat", "Weasel"]),
                "them": one(["Weasel"], ["2 Weasel"]),
            },
            "each_turn": one(turn, lambda: {"us": turn(), "them": turn()}),
            "out": one("hp == 0", "hp <= 1", self.conditions and "hp == 0 or winded"),
            "target": one("first", "weakest", "random"),
            "rounds": one(1, 2, 2, 3),
        }
        labels = [label for label in ("Push", "Spend", "Wait") if label in str(self.made)]
        scene |= {"choose": labels} if labels and self.often() else {}
        scene |= {"judge": {"Shout": "-1 foe.hp"}} if self.sometimes() else {}
        if "situation" in self.made:
            scene["situation"] = {"threat": one(1, 2)}
        if self.sometimes():
            scene |= {"strength": "hp + grit", "text": "At dusk.", "sweep": "Weasel.hp=2..3"}
            scene["aim"] = {"us": "0-100%"}
        self.made["scenes"] = {"brawl": scene}
