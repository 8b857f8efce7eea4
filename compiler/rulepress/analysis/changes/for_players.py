"""Changes as returning players need them: no formulas, and nothing said nine times."""

from collections import Counter

from rulepress.analysis.changes.compare import Change
from rulepress.analysis.changes.wording import Technical
from rulepress.language.model import Phrases

SHARED_BY = 3


def for_players(changes: list[Change], say: Phrases) -> list[Change]:
    changes = [change for change in changes if change.is_for_players]

    def plain(change: Change) -> tuple[str, ...]:
        details = tuple(each for each in change.details if not isinstance(each, Technical))
        return details or (say("its fine points have changed"),)

    times = Counter((change.section, each) for change in changes for each in set(plain(change)))
    shared: dict[tuple[str, str], list[str]] = {}
    own = []
    for change in changes:
        for each in plain(change):
            if times[change.section, each] >= SHARED_BY:
                shared.setdefault((change.section, each), []).append(change.subject)
        if rest := tuple(each for each in plain(change) if (change.section, each) not in shared):
            own.append(change._replace(details=rest))
    together: dict[tuple[str, str], tuple[str, ...]] = {}
    for (section, detail), subjects in shared.items():
        key = section, say.all_of(subjects)
        together[key] = (*together.get(key, ()), detail)
    sections = [change.section for change in changes]
    merged = [Change(*key, details) for key, details in together.items()] + own
    return sorted(merged, key=lambda change: sections.index(change.section))
