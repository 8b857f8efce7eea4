"""The character: each stat, inventory and condition after those that it is worked out from."""

from graphlib import CycleError, TopologicalSorter
from typing import Any

from rulepress.language.link.expressions import flag
from rulepress.language.link.formulas import link_as
from rulepress.language.link.items import check_gear, link_inventory, link_items
from rulepress.language.link.kinds import either
from rulepress.language.link.names import Names, parts_of
from rulepress.language.link.scope import Scope, Vocabulary
from rulepress.language.link.stats import link_options, link_stat, lookups, value_of, with_bounds
from rulepress.language.model.character import Condition, Option, Stat
from rulepress.language.model.values import (
    ME,
    NO_FORMULA,
    UNKNOWN,
    Comparison,
    Formula,
    Kind,
    Trait,
    Value,
    constant,
    formula,
)
from rulepress.language.notation.dice import as_dice, single_die
from rulepress.language.read.nodes import Mapping, one_or_many, placed
from rulepress.words import fold, formula_word


class Character:
    def __init__(self, names: Names) -> None:
        self.names, self.problems = names, names.problems
        sections = names.section("inventory").items()
        self.inventories = {name: link_inventory(name, node, names) for name, node in sections}
        self.items = link_items(self.inventories, names)
        self.words = Vocabulary(self.items, names.say, names.problems, names.faulty)
        self.scope = Scope(self.words)
        self.nodes = self._stat_nodes()
        self.options = {
            name: link_options(parts_of(node, "start").get("options", ()), names)
            for name, node in self.nodes.items()
        }
        # For each stat or inventory, the options that start it otherwise.
        self.starts: dict[str, list[tuple[str, Option]]] = {}
        for name, options in self.options.items():
            for option in options:
                for key in option.start:
                    self.starts.setdefault(key, []).append((name, option))
        stats: dict[str, Stat] = {}
        conditions: dict[str, Condition] = {}
        for name in self._in_order():
            if name in self.nodes:
                stats[name] = self._stat(name)
            elif name in self.inventories:
                self._inventory(name)
            else:
                conditions[name] = self._condition(name)
        self.conditions = {n: conditions[n] for n in names.section("conditions") if n in conditions}
        # Bounds may read anything, so they come last.
        self.stats = {
            name: with_bounds(stats[name], node, self.scope)
            for name, node in self.nodes.items()
            if name in stats
        }

    def _stat_nodes(self) -> dict[str, Any]:
        names = self.names
        nodes: dict[str, Any] = {"name": Mapping(kind="text")}
        if names.say("Name") != "Name":
            nodes["name"]["label"] = names.say("Name")
        if tiers := names.section("tiers"):
            tier = nodes[placed("tier", names.game.key("tiers"))] = Mapping(options=tiers)
            if names.say("Tier") != "Tier":
                tier["label"] = names.say("Tier")
        for name, node in names.section("character").items():
            if fold(name) == "name":
                nodes.pop("name", None)
            if fold(name) == "conditions" or (fold(name) == "tier" and tiers):
                hint = "give this stat another name"
                self.problems.error(name, f"every character has '{fold(name)}' already", hint)
            else:
                nodes[name] = node
        return nodes

    def _reads(self, name: str) -> set[str]:
        if name in self.nodes:
            parts = parts_of(self.nodes[name], "start")
            is_text = "kind" in parts or "options" in parts
            texts = [parts.get("formula"), parts.get("roll"), not is_text and parts.get("start")]
        elif name in self.inventories:
            texts = [self.names.section("inventory")[name].get(key) for key in ("slots", "uses")]
        else:
            texts = [parts_of(self.names.section("conditions")[name]).get("when")]
        starts = self.starts.get(name, ())
        texts += [option.start[name] for _, option in starts]
        words = (self.names.names_in(text) for text in texts if text and isinstance(text, str))
        return {formula_word(stat) for stat, _ in starts}.union(*words)

    def _in_order(self) -> list[str]:
        every = [*self.nodes, *self.inventories, *self.names.section("conditions")]
        parts = {formula_word(name): name for name in every}
        owners = {word: word for word in parts}
        for stat, options in self.options.items():
            values = options[0].values if options else {}
            for name in values:
                if (word := formula_word(name)) in owners:
                    hint = f"call one of them something else, such as 'starting_{word}'"
                    self.problems.error(
                        name, f"'{name}' is defined twice", hint, parts[owners[word]]
                    )
                owners.setdefault(word, formula_word(stat))
        graph = {
            word: sorted(owners[need] for need in self._reads(name) if need in owners)
            for word, name in parts.items()
        }
        while True:
            try:
                return [parts[word] for word in TopologicalSorter(graph).static_order()]
            except CycleError as error:
                loop = [parts[word] for word in reversed(error.args[1])]
                message = f"this is worked out from itself: {' → '.join(loop)}"
                self.problems.error(loop[0], message, "give one of them a plain value")
                for word in error.args[1]:
                    graph[word], self.words.traits[word] = [], UNKNOWN

    def _stat(self, name: str) -> Stat:
        stat = link_stat(name, self.nodes[name], self.scope, self.names, self.options[name])
        if stat.kind is Kind.CHARACTER:
            hint = "move it to the 'ask' of the move that needs a second character"
            self.problems.error(name, "a stat cannot be a character", hint)
        if stat.kind is Kind.DIE and not stat.formula and self._may_hold_several_dice(name):
            stat = stat._replace(kind=Kind.DICE)
        for owner, option in self.starts.get(name, [])[::-1]:
            stat = stat._replace(start=self._start_for(stat, owner, option))
        self.words.declare(name, value_of(stat))
        chosen = value_of(stat)._replace(form=Trait(ME, name))
        found = lookups(stat.options, chosen, self.names)
        for key, value in found:
            self.words.declare(key, value)
        return stat._replace(lookups=found)

    def _may_hold_several_dice(self, stat: str) -> bool:
        given = [option.start[stat] for _, option in self.starts.get(stat, ())]
        playable = (each for each in self.names.section("collections").values() if "as" in each)
        for collection in playable:
            for entry in collection["entries"].values():
                given += [text for key, text in parts_of(entry).items() if fold(key) == fold(stat)]
        letter = self.names.say.letter
        texts = (text for text in given if isinstance(text, str))
        return any(as_dice(text, letter) and not single_die(text, letter) for text in texts)

    def _start_for(self, stat: Stat, owner: str, option: Option) -> Formula:
        text = option.start[stat.name]
        if stat.formula or stat.table or not isinstance(text, str):
            hint = "give the option a value of its own, and read that in a formula"
            self.problems.error(text, f"'{stat.name}' has no start to change", hint)
            return stat.start
        options = tuple(each.name for each in stat.options)
        own = link_as(stat.kind, text, self.scope.rolled_as(stat.name), options)
        chosen = self.scope.trait(formula_word(owner)) or UNKNOWN
        has_it = flag(Comparison("==", chosen, constant(option.name)))
        return formula(stat.start, either(has_it, own.value, stat.start.value, stat.kind))

    def _inventory(self, name: str) -> None:
        node, inventory = self.names.section("inventory")[name], self.inventories[name]
        slots, uses = node.get("slots", ""), node.get("uses", "")
        if isinstance(slots, list):  # of named places
            slots = placed(str(len(slots)), slots)
        self.inventories[name] = inventory._replace(
            slots=link_as(Kind.NUMBER, slots, self.scope) if slots else NO_FORMULA,
            uses=link_as(Kind.NUMBER, uses, self.scope) if uses else NO_FORMULA,
        )
        for _, option in self.starts.get(name, ()):
            check_gear(tuple(option.start[name]), self.names)
        self.words.declare(name, Value(Trait(ME, name), Kind.ITEMS))

    def _condition(self, name: str) -> Condition:
        names = self.names
        parts = parts_of(names.section("conditions")[name])
        when = link_as(Kind.FLAG, parts["when"], self.scope) if "when" in parts else NO_FORMULA
        where = names.find(parts["where"], "table", "tables") if parts.get("where") else None
        allows = None
        if "allows" in parts:
            moves = (names.find(move, "move", "moves") for move in one_or_many(parts["allows"]))
            allows = tuple(filter(None, moves))
        self.words.declare(name, flag(Trait(ME, name)))
        was = tuple(one_or_many(parts.get("was")))
        return Condition(name, parts.get("text", ""), when, where or "", allows, was)
