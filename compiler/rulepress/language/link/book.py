"""Lists and worked examples."""

from rulepress.language.link.names import Names
from rulepress.language.model import Example, Listing
from rulepress.language.read.nodes import Mapping, one_or_many
from rulepress.words import counted, listed


def link_list(name: str, node: Mapping, names: Names) -> Listing:
    columns = tuple(one_or_many(node["columns"]))
    if ("rows" in node) == ("by" in node):
        names.problems.error(name, f"'{name}' needs either 'rows' or 'by'", "give it just one")
    rows = []
    for first, rest in node.get("rows", {}).items():
        rows.append((first, *one_or_many(rest)))
        if len(rows[-1]) != len(columns):
            names.problems.error(
                first,
                f"this row has {counted(len(rows[-1]), 'cell')}, but the columns are "
                f"{listed(columns)}",
                'a cell with a comma in it needs quotes, and an empty cell is ""',
            )
    return Listing(name, node.get("text", ""), columns, tuple(rows), node.get("by", ""))


def link_example(node: Mapping, names: Names) -> Example | None:
    if ("move" in node) == ("table" in node):
        names.problems.error(node, "this example needs either 'move' or 'table'", "give it one")
        return None
    kind = "move" if "move" in node else "table"
    if not (name := names.find(node[kind], kind, f"{kind}s")):
        return None
    return Example(
        name,
        node.get("text", ""),
        {**node.get("character", {}), **node.get("set", {})},
        tuple(int(face) for face in one_or_many(node.get("dice"))),
        tuple(one_or_many(node.get("choose"))),
        node["expect"],
    )
