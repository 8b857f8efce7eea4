"""Fights, beside the scripts that a designer would write for the same questions."""

import json
import random
from fractions import Fraction
from pathlib import Path

import d20
import icepool

from rulepress.analysis.scenes.odds import chance_of, scene_odds
from rulepress.engine.loading import load
from timing import call, in_turns, row

FOLK = {"Guard": (7, 1, 6), "Scout": (4, 0, 8), "Wolf": (6, 0, 6), "Bear": (9, 1, 10)}
FIGHTS = {
    "duel": (["Guard"], ["Bear"]),
    "three on two": (["Guard", "Scout", "Scout"], ["Wolf", "Bear"]),
    "six on six": (["Guard"] * 3 + ["Scout"] * 3, ["Wolf"] * 4 + ["Bear"] * 2),
}
PLAYS = 40_000


def rules():
    entries = {name: {"hp": hp, "armor": a, "weapon": f"d{w}"} for name, (hp, a, w) in FOLK.items()}
    hurt = {"as": "foe", "do": [{"reduce": "hp", "by": "highest(0, damage - armor)"}]}
    attack = {"ask": {"foe": {"kind": "character"}}, "steps": {"damage": {"roll": "weapon"}}}
    game = {
        "name": "Fights",
        "character": {"hp": {"start": 4, "min": 0}, "armor": 0, "weapon": "d6"},
        "collections": {"folk": {"as": "character", "entries": entries}},
        "moves": {"attack": {**attack, "do": [hurt]}},
        "scenes": {
            name: {"sides": {"us": us, "them": them}, "each_turn": "attack", "out": "hp == 0"}
            for name, (us, them) in FIGHTS.items()
        },
    }
    game["scenes"]["six on six"]["target"] = "random"  # which is too much to work out exactly
    (folder := Path("fights")).mkdir(exist_ok=True)
    (folder / "game.yaml").write_text(json.dumps(game))
    return load(folder)[0]


def lined_up(fight):
    us, them = FIGHTS[fight]
    people = [FOLK[name] for name in (*us, *them)]
    ours, theirs = range(len(us)), range(len(us), len(people))
    return people, [theirs if at in ours else ours for at in range(len(people))], ours


def with_icepool(fight):
    people, foes, ours = lined_up(fight)

    def turn(state):
        at, *hp = state
        if not any(hp[n] for n in foes[0]) or not any(hp[n] for n in ours):
            return state
        after = (at + 1) % len(people)
        if not hp[at]:
            return after, *hp
        foe = next(n for n in foes[at] if hp[n])

        def hurt(face):
            left = max(0, hp[foe] - max(0, face - people[foe][1]))
            return after, *hp[:foe], left, *hp[foe + 1 :]

        return icepool.d(people[at][2]).map(hurt)

    start = icepool.Die([(0, *(hp for hp, _, _ in people))])
    ends = start.map(turn, star=False, repeat="inf")
    won = ends.map(lambda state: any(state[1 + n] for n in ours), star=False)
    return Fraction(won.probability(True))


def with_d20(fight):
    people, foes, ours = lined_up(fight)

    def wins():
        hp = [each[0] for each in people]
        while True:
            for at, (_, _, weapon) in enumerate(people):
                if hp[at] > 0:
                    foe = random.choice([n for n in foes[at] if hp[n] > 0])
                    hp[foe] -= max(0, d20.roll(f"1d{weapon}").total - people[foe][1])
                    if all(hp[n] <= 0 for n in foes[at]):
                        return at in ours

    return sum(wins() for _ in range(PLAYS)) / PLAYS


def scenes():
    game = rules()
    for fight, peer, name, target in (
        ("duel", with_icepool, "icepool", 2),
        ("three on two", with_icepool, "icepool", 2),
        ("six on six", with_d20, "A script on `d20`", 4),
    ):
        report = scene_odds(game, fight)
        assert abs(chance_of(report, "us") - peer(fight)) <= (0 if report["exact"] else 0.015)
        mine, theirs = in_turns(
            call(lambda fight=fight: scene_odds(game, fight)),
            call(lambda fight=fight, peer=peer: peer(fight)),
            rounds=1 if fight == "three on two" else 3,  # icepool takes half a minute
        )
        how = "exact" if report["exact"] else f"{PLAYS:,} plays"
        row(f"A scene, {fight}: {how}, in process", mine, name, theirs, target)
