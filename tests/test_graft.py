import pytest

FACES = {"19+": 19, "16-18": 16, "10-15": 10, "2-9": 2, "1": 1}
CELLS = {
    "test": [
        "Progress & Triumph",
        "Progress",
        "Progress & Hindrance",
        "Hindrance",
        "Hindrance & Catastrophe",
    ],
    "strike": ["2 hits", "1 hit", "1 hit & mark use", "Endure", "Endure & mark use"],
    "shoot": [
        "2 hits",
        "1 hit",
        "1 hit & mark ammo use",
        "Mark weapon use",
        "Mark weapon & ammo use",
    ],
    "maneuver": [
        "Attain objective & 1 hit",
        "Attain objective",
        "Attain objective & mark use",
        "Endure",
        "Endure & mark use",
    ],
    "block": ["1 hit", "nothing", "Mark use", "Endure & mark use", "Endure & mark use"],
    "dodge": [
        "Position & 1 hit",
        "Position",
        "Position & lose balance",
        "Endure & lose balance",
        "Endure & mark use",
    ],
    "endure": ["Recover 1", "nothing", "Mark use", "Mark use & mettle", "Suffer"],
    "suffer": ["Recover 1", "Sprain", "Fracture", "Bleeding", "Dying"],
}
SHARED_WORDS = {
    "Mark use & mettle": ["mark use", "mark mettle"],
    "Mark weapon & ammo use": ["mark weapon use", "mark ammo use"],
    "nothing": [],
}


@pytest.fixture
def play(graft):
    def play(move, hero, *rolls, choose=(), **settings):
        answers, dice = iter(choose), graft.Dice(rolls=rolls)
        result = graft.MOVES[move](
            hero, dice=dice, choose=lambda c: next(answers, c.options[0]), **settings
        )
        assert not dice.unused
        return result

    return play


def marks(hero):
    return {item.name: item.marked for item in hero.carried() if item.marked}


@pytest.mark.parametrize("move", CELLS)
@pytest.mark.parametrize("at", range(5))
def test_every_cell(graft, move, at):
    band, cell = list(FACES)[at], CELLS[move][at]
    hero = graft.Character()
    further = 1 if cell in ("Sprain", "Fracture") else 19
    result = graft.MOVES[move](
        hero, dice=graft.Dice(rolls=[FACES[band], 16 if "Endure" in cell else further])
    )
    assert (result.band, result.text) == (band, cell)
    happened = [e.text.lower() for e in result.events[1:] if e.kind in ("effect", "move")]
    assert happened == SHARED_WORDS.get(cell, cell.lower().split(" & ")) + ["recover 1"] * (
        cell == "Suffer"
    )


@pytest.mark.parametrize(
    ("natural", "modifier", "band"),
    [
        (19, -3, "19+"),
        (20, -9, "19+"),
        (1, 9, "1"),
        (2, -3, "1"),
        (18, 1, "19+"),
        (9, 0, "2-9"),
        (15, 0, "10-15"),
        (18, 0, "16-18"),
    ],
)
def test_naturals_and_totals(graft, play, natural, modifier, band):
    assert play("test", graft.Character(), natural, modifier=modifier).band == band


@pytest.mark.parametrize(
    ("move", "stat"),
    [
        ("strike", "STR"),
        ("shoot", "DEX"),
        ("maneuver", "STR"),
        ("maneuver", "DEX"),
        ("block", "STR"),
        ("dodge", "DEX"),
        ("invoke", "INT"),
    ],
)
def test_modifiers(graft, play, move, stat):
    assert play(move, graft.Character(**{stat: 2}), 14).band == "16-18"


def test_other_modifiers(graft, play):
    assert play("suffer", graft.Character(CON=2), 17).band == "19+"
    assert play("invoke", graft.Character(WIS=2), 14, magic="white").band == "16-18"
    for armor, bonus in (("light", 2), ("medium", 4), ("heavy", 6)):
        hero = graft.Character(panoply=[f"{armor} armor"])
        assert [play("endure", hero, face - bonus).band for face in (15, 16)] == ["10-15", "16-18"]


def test_proficiency(graft, play):
    assert [graft.Character(level=n).proficiency for n in range(1, 21)] == [2] * 4 + [3] * 4 + [
        4
    ] * 4 + [5] * 4 + [6] * 4
    bands = {
        move: play(move, graft.Character(class_="fighter"), 14).band
        for move in ("strike", "shoot", "block", "endure", "dodge")
    }
    assert [move for move, band in bands.items() if band == "16-18"] == ["strike", "shoot", "block"]
    for belt, band in ((["lockpicks"], "16-18"), ([], "10-15")):
        assert (
            play("test", graft.Character(class_="thief", belt=belt), 14, suits_class=True).band
            == band
        )
    assert play("invoke", graft.Character(hand=["wand"]), 14).band == "16-18"


def test_advantage_does_not_carry_but_threat_does(graft, play):
    hero = graft.Character(level=5, hand=["greatsword"])
    assert play("strike", hero, 3, 5, 4, threat=3).dice == [3, 5, 4]
    assert hero.mettle == 2
    hero = graft.Character(hand=["sword", "shield"])
    assert play("block", hero, 2, 12).band == "10-15"
    play("block", hero, 12, choose=["sword"])
    assert marks(hero) == {"shield": 1, "sword": 1}


def test_mark_use_lands_on_the_right_item(graft, play):
    hero = graft.Character(
        class_="fighter", hand=["sword", "dagger", "bow"], panoply=["light armor"], pack=["rope"]
    )
    play("strike", hero, 1, 10, choose=["dagger"])
    assert marks(hero) == {"light armor": 1, "dagger": 1}
    play("shoot", hero, 1)
    play("maneuver", hero, 12, choose=["rope"])
    assert marks(hero) == {"light armor": 1, "dagger": 1, "bow": 1, "quiver": 1, "rope": 1}
    play("endure", bare := graft.Character(), 12)
    assert marks(bare) == {}


def test_slots_and_burden(graft, play):
    hero = graft.Character(
        panoply=["hat"] * 5, hand=["stick"] * 4, belt=["cup"] * 6, pack=["rock"] * 10
    )
    assert len(hero.gear) == 25 and not hero.burdened
    play("take", hero, thing="sword")
    assert [item.name for item in hero.burden] == ["sword"]
    with pytest.raises(graft.Refused, match="Unburdened"):
        play("dodge", hero)
    play("drop", hero, choose=["rock"])
    play("ready", hero, choose=["Put away", "sword"])
    assert not hero.burdened


@pytest.mark.parametrize(("class_", "allowed"), [("fighter", 3), ("thief", 1), ("magic-user", 0)])
def test_armor_without_proficiency_burdens(graft, class_, allowed):
    worn = [
        graft.Character(class_=class_, panoply=[f"{each} armor"])
        for each in ("light", "medium", "heavy")
    ]
    assert [hero.burdened for hero in worn] == [False] * allowed + [True] * (3 - allowed)


def test_spells(graft, play):
    hero = graft.Character(class_="magic-user", level=5, spells=[])
    for number in range(7):
        play("cast", hero, spell=f"spell {number}")
    with pytest.raises(graft.Refused, match="no room"):
        play("cast", hero, spell="one too many")
    for face in (19, 16, 10, 2, 1):
        play("invoke", hero, face)
    assert hero.spells[0].broken and marks(hero) == {"spell 0": 3}
    play("cast", hero, spell="fresh")
    assert len(hero.spells) == 7 and marks(hero) == {}


def test_hit_locations(graft):
    places = [graft.hit_location(dice=graft.Dice(rolls=[face])).text for face in range(1, 7)]
    assert places == ["head", "legs", "arms", "abdomen", "body", "body"]


def test_an_adventure(graft, play):
    hero = graft.Character(class_="fighter", level=2, CON=1, hand=["sword"])
    assert hero.mettle == 3 and graft.Character(CON=-3).mettle == 0
    for _ in range(3):
        play("strike", hero, 10)
    with pytest.raises(graft.Refused, match="Melee equipment"):
        play("strike", hero)
    with pytest.raises(graft.Refused, match="Weapon & ammo"):
        play("shoot", hero)
    play("dodge", hero, 5, 5, threat=9)
    assert (hero.mettle, hero.conditions) == (0, ())
    play("endure", hero, 5, 12, 2)
    play("endure", hero, 1, 16, 3)
    play("endure", hero, 19)
    play("repair", hero)
    hero = graft.Character.from_json(hero.to_json())
    assert (hero.mettle, hero.conditions) == (1, ("fractured legs", "sprained arms"))
    assert play("strike", hero, 19).text == "2 hits"
    play("suffer", hero, 1)
    assert hero.dying and not hero.dead
    play("end of round", doomed := graft.Character.from_json(hero.to_json()))
    assert doomed.dead
    play("heal", hero, choose=["Dying"])
    play("suffer", hero, 5)
    assert hero.bleeding and not hero.dead
    play("suffer", hero, 5)
    with pytest.raises(graft.Refused, match="dead"):
        play("test", hero)
