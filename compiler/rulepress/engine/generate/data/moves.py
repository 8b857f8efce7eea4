"""Moves, the stats that they ask for, and scenes, as rules.json has them."""

from rulepress.engine.generate.data.parts import Data, each_of, given, span_data
from rulepress.engine.generate.data.steps import option_data, steps_data, work_data
from rulepress.language.markdown.inline import plain
from rulepress.language.model import Band, Move, Option, Stat
from rulepress.language.model.moves import SecondChance, Working
from rulepress.language.model.scenes import Scene
from rulepress.language.model.values import Kind


def _working(working: Working, move: Move) -> Data:
    written = work_data(working.local.name, dict(working.typed), not working.is_answer)
    if move.modifier and not move.roll and working is move.workings[-1]:
        added = written.get("formula", "")
        if " if " in added:  # which would take in the modifier
            added = f"+ (0 {added})"
        written["formula"] = f"{added} + ({move.modifier})"
    return written


def _band(band: Band) -> Data:
    written = given(
        span=span_data(band.span), when=band.when, meaning=band.meaning, text=plain(band.text)
    )
    return {"name": band.name, **written, **given(do=steps_data(band.do)), "band": band.label}


def _second_chance(chance: SecondChance) -> Data:
    return {"label": chance.label} | given(
        text=chance.text,
        when=chance.test,
        only_on=chance.only_on,
        reroll=[given(step=step, faces=span_data(faces)) for step, faces in chance.rerolled],
        add=chance.added,
        use=dict(chance.used),
        raised=chance.raised,
        cost=steps_data(chance.cost),
        again=chance.again,
    )


def move_data(move: Move) -> Data:
    return {"name": move.name} | given(
        text=plain(move.text),
        group=move.group,
        asks=list(map(stat_data, move.asks)),
        needs=move.needs,
        only_for=move.only_for,
        cost=steps_data(move.cost),
        work=[_working(each, move) for each in move.workings if each.typed],
        after=list(map(_second_chance, move.second_chances)),
        bands=list(map(_band, move.bands)),
        choices=list(map(option_data, move.choices)),
        do=steps_data(move.do),
        modifier=move.modifier,
        rolled_by=move.rolled_by,
    )


def _stat_option(option: Option) -> Data:
    more = given(text=plain(option.text), moves=option.moves, start=option.start, was=option.was)
    return {"name": option.name, "values": option.values} | more


def stat_data(stat: Stat) -> Data:
    return {"name": stat.name} | given(
        start=not stat.rolled and stat.start,
        low=stat.low,
        high=stat.high,
        formula=stat.formula,
        options=list(map(_stat_option, stat.options)),
        kind=stat.kind in (Kind.TEXT, Kind.CHARACTER) and not stat.formula and stat.kind.value,
        label=stat.label,
        text=plain(stat.text),
        draw=stat.draw,
        roll=stat.rolled,
        table=stat.table,
        once=stat.once,
        was=stat.was,
    )


def scene_data(scene: Scene) -> Data:
    members = [
        {
            "entry": each.entry,
            "side": each.side,
            "number": each.number,
            "out": each.out,
            "target": each.target,
        }
        | given(
            each_turn=steps_data(each.each_turn),
            strength=each.strength != each.out and each.strength,
        )
        for each in scene.members
    ]
    return {"name": scene.name, "members": members} | given(
        text=plain(scene.text),
        rounds=scene.rounds,
        choose=scene.choose,
        judge={effect: steps_data(steps) for effect, steps in scene.judge},
        aim=each_of(scene.aims, span_data),
        sweep=scene.sweeps,
    )
