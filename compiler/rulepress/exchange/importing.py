"""An import from start to end: read the files, name and check what they hold, and write it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

from rulepress import limits
from rulepress.engine.compiling import collector_paused
from rulepress.exchange.as_yaml import chapter_entry, dumped
from rulepress.exchange.carrying import Carried, drop_ordering_numbers
from rulepress.exchange.checking import Trial
from rulepress.exchange.drafts import Draft
from rulepress.exchange.linking import Links, nest
from rulepress.exchange.read.files import File, read_files
from rulepress.files import write_files
from rulepress.language.read.folder import is_game, read_sources
from rulepress.language.read.merge import read_game
from rulepress.language.read.schema import editor_files, with_schema_line
from rulepress.problems import GameError, Problem, Problems, stop
from rulepress.words import fold, label, slug, unused

_NAMED = ("tables", "moves", "lists", "collections", "effects", "scenes")
MOST_CREDITS = 10
_VALUES_ABOVE_ROWS = 20  # at most: its name, die, credit and the like
_FULL = 0.9  # of what a file may hold, which leaves the designer room to add to it


class Imported(NamedTuple):
    written: dict[Path, list[Draft]]
    pictures: int
    remarks: list[str]
    losses: list[str]
    problems: list[Problem]


@collector_paused()
def import_files(paths: Sequence[Path], game: Path, encoding: str = "") -> Imported:
    sources, existing = _game_so_far(game)
    files = read_files(paths, encoding)
    inner = nest([draft for file in files for draft in file.drafts])
    found = {draft: file for file in files for draft in file.drafts if draft not in inner}
    stems = {fold(path.stem) for path in game.glob("*")}
    game_file = "" if "name" in existing else _new_file("game", stems)
    carried = Carried(game, stems)
    for draft, file in found.items():
        if draft.kind == "chapter":
            carried.chapter(draft, file)
        elif draft.kind == "collection":
            carried.collection(draft, file)
    drop_ordering_numbers([draft for draft in found if draft.kind == "chapter"])

    links = Links(list(found), _names_in(existing))
    stand_in = {game_file: b"name: Import"} if game_file else {}
    trial = Trial(game, sources | stand_in, links)
    trial.run(list(found))

    written = _shared_out({draft: found[draft] for draft in trial.texts}, trial.texts, stems)
    new = {name: with_schema_line(_file_text(ds, trial.texts)) for name, ds in written.items()}
    if sum(map(len, (sources | new).values())) > limits.GAME_BYTES:
        limit = f"the limit of {limits.GAME_BYTES // 1_000_000} MB"
        raise stop(f"nothing was imported: {game} would be past {limit}", "import fewer files")
    if new and game_file:
        new[game_file] = with_schema_line(_game_text(game, list(trial.texts)))
    pictures: dict[str, bytes] = {}
    for draft, text in trial.texts.items():
        pictures |= carried.pictures.get(draft, {})
        if draft.file:
            new[draft.file] = text.encode(errors="replace")
    if new:
        write_files(game, new | pictures | editor_files(game))
    return Imported(
        {game / name: drafts for name, drafts in written.items()},
        len(pictures),
        [remark for file in files for remark in file.notes.remarks],
        list(dict.fromkeys(_losses(files, trial))),
        [*(p for file in files for p in file.notes.problems.in_order()), *_problems(trial)],
    )


def _game_so_far(game: Path) -> tuple[dict[str, bytes], Mapping[str, Any]]:
    if not is_game(game):
        return {}, {}
    sources, problems = read_sources(game), Problems()
    existing = read_game(sources, problems)
    if problems.failed:
        advice = Problem(None, "nothing was imported", f"mend {game} first, as shown above")
        raise GameError([*problems.in_order(), advice])
    return sources, existing


def _names_in(game: Mapping[str, Any]) -> dict[str, str]:
    def names(node: object) -> dict[str, Any]:
        return node if isinstance(node, dict) else {}

    collections = names(game.get("collections")).values()
    entries = {
        name: "entries" for each in collections for name in names(names(each).get("entries"))
    }
    return entries | {name: section for section in _NAMED for name in names(game.get(section))}


def _shared_out(
    drafts: Mapping[Draft, File], texts: Mapping[Draft, str], stems: set[str]
) -> dict[str, list[Draft]]:
    """A YAML file for each source, or more if it is large; and one that lists the chapters."""
    written: dict[str, list[Draft]] = {}
    latest: dict[File, str] = {}
    filled: dict[str, float] = defaultdict(float)
    for draft, file in drafts.items():
        if draft.kind == "chapter":
            continue
        share = _share_of_a_file(draft, texts[draft])
        if file not in latest or filled[latest[file]] + share > _FULL:
            latest[file] = _new_file(slug(file.title), stems)
        written.setdefault(latest[file], []).append(draft)
        filled[latest[file]] += share
    if chapters := [draft for draft in drafts if draft.kind == "chapter"]:
        written[_new_file("contents", stems)] = chapters
    return written


def _new_file(stem: str, stems: set[str]) -> str:
    return f"{unused(stem, stems, '-')}.yaml"


def _share_of_a_file(draft: Draft, text: str) -> float:
    """By its bytes or by its values, whichever is nearer the limit."""
    # Besides its cells, a row may have a number and a name; and each of those may have a key.
    parts = sum(len(row.cells) + 2 for table in draft.with_inner() for row in table.rows)
    values = 2 * parts + _VALUES_ABOVE_ROWS
    size = len(text.encode(errors="replace"))
    return max(size / limits.FILE_BYTES, values / limits.VALUES_IN_FILE)


def _file_text(drafts: list[Draft], texts: Mapping[Draft, str]) -> str:
    sections: dict[str, list[str]] = {}
    for draft in drafts:
        if draft.kind == "chapter":
            entry = "  - " + indent(dumped(chapter_entry(draft)), "    ").strip()
        else:
            entry = texts[draft]
        sections.setdefault(draft.section, []).append(entry)
    lines = (line for section, entries in sections.items() for line in (f"{section}:", *entries))
    return "\n".join(lines).removesuffix("\n") + "\n"


def _game_text(game: Path, drafts: list[Draft]) -> str:
    parts = ((draft.facts.get("Credit"), draft.facts.get("Licence")) for draft in drafts)
    lines = dict.fromkeys(". ".join(filter(None, each)) for each in parts if any(each))
    credits = {"credits": list(lines)[:MOST_CREDITS]} if lines else {}
    return dumped({"name": label(game.resolve().name), **credits})


def _losses(files: list[File], trial: Trial) -> Iterator[str]:
    for file in files:
        yield from file.notes.losses
    yield from trial.links.lost
    if trial.unlinked:
        yield "links in chapters to things that were not imported; their words are kept"
    if any(draft.only_printed for draft in trial.texts):
        yield "what the moves' cells do. Name their words under 'effects', then drop each 'text:'"


def _problems(trial: Trial) -> list[Problem]:
    for draft in trial.texts:
        if wanted := trial.links.renamed.get(draft):
            message = f"'{wanted}' is taken, so this is '{draft.name}'"
            trial.problems.warn(draft.place, message, "rename it as you like")
        if draft.doubt:
            trial.problems.warn(draft.place, draft.doubt, "if that is wrong, change its 'roll'")
    return trial.problems.in_order()
