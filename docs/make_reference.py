"""Writes reference.md from the schema."""

from pathlib import Path

from rulepress.language.read.schema import schema

DOCS = Path(__file__).parent


def _links(field, parts):
    inner = (field, field.get("additionalProperties"), field.get("items"))
    names = [
        each["$ref"].split("/")[-1] for each in inner if isinstance(each, dict) and "$ref" in each
    ]
    names = ["action" if name == "steps" else name for name in names]
    links = [f"See [{name}](#{name})." for name in dict.fromkeys(names) if name in parts]
    typed = dict.fromkeys(str(option).lower() for option in field.get("enum", ()))
    options = [f"`{option}`" for option in typed]
    if options:
        return [*links, f"One of {', '.join(options)}."]
    return [*links, "Yes or no."] if "flag" in names else links


def reference():
    parts = {"game": schema()} | {
        name: part for name, part in schema()["$defs"].items() if "properties" in part
    }
    lines = [
        "# YAML reference",
        "",
        "Made from the schema by `docs/make_reference.py`. Bold keys are required.",
    ]
    for name, part in parts.items():
        lines += ["", f"## {name}", "", part["description"], "", "| Key | Meaning |", "|---|---|"]
        for key, field in part["properties"].items():
            bold = "**" if key in part.get("required", ()) else ""
            meaning = " ".join([field["description"], *_links(field, parts)]).strip()
            lines.append(f"| {bold}`{key}`{bold} | {meaning} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (DOCS / "reference.md").write_text(reference(), "utf-8")
