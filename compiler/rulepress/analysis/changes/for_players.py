"""Changes as returning players need them: no formulas, and nothing said nine times."""

from collections import Counter

from rulepress.analysis.changes.compare import Change, Technical
from rulepress.words import listed

SHARED_BY = 3


def for_players(changes: list[Change]) -> list[Change]:
    def plain(change: Change) -> tuple[str, ...]:
        details = tuple(each for each in change.details if not isinstance(each, Technical))
        return details or ("the fine points of how it works have changed",)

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
        key = section, listed(subjects)
        together[key] = (*together.get(key, ()), detail)
    sections = [change.section for change in changes]
    merged = [Change(*key, details) for key, details in together.items()] + own
    return sorted(merged, key=lambda change: sections.index(change.section))
