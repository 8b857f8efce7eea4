"""Whether a scene meets its designer's aim, in words."""

from rulepress.analysis.scenes.mending import miss, nearest_mend
from rulepress.analysis.scenes.odds import Report, about
from rulepress.engine.rules import Rules
from rulepress.language.link.tweaks import COUNT
from rulepress.language.model.scenes import Scene
from rulepress.words import label


def verdict(rules: Rules, scene: Scene, report: Report) -> Report:
    """With `text`, which says it all in a sentence or two."""
    say = rules.game.say

    def chances(found: Report) -> str:
        return say.all_of(f"{side} {say.percent(about(found, side))}" for side in scene.aims)

    aims = say.all_of(f"{side} {aim.low}–{aim.high}%" for side, aim in scene.aims.items())
    if not miss(scene, report):
        text = say("It meets its aim of {aims}: {odds}.", aims=aims, odds=chances(report))
        return {"met": True, "text": text}
    text = say("It misses its aim of {aims}: {odds}.", aims=aims, odds=chances(report))
    if (mend := nearest_mend(rules, scene, report)) is None:
        advice = say("No single change to a member would meet it.")
        return {"met": False, "text": f"{text} {advice}"}
    knob = mend.knob
    if knob.field == COUNT:
        what = say("the number of {things}", things=label(knob.entry))
    else:
        what = say("{owner}’s {thing}", owner=knob.entry, thing=knob.field)
    advice = say(
        "Changing {what} from {before} to {after} would give {odds}.",
        what=what,
        before=knob.now,
        after=mend.value,
        odds=chances(mend.odds),
    )
    change = {"setting": knob.path, "from": knob.now, "to": mend.value}
    return {"met": False, "change": change, "text": f"{text} {advice}"}
