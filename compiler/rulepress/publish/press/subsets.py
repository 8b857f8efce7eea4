"""Each job embeds its own subsets of fonts. Printers confuse different ones that share a name."""

import re
from hashlib import sha256
from typing import Any

from rulepress.publish.layout.pieces import Job


def tag_of(data: bytes) -> str:
    """The six capitals that start a subset's name."""
    return bytes(ord("A") + byte % 26 for byte in sha256(data).digest()[:6]).decode()


def subset_tag(job: Job) -> str:
    return tag_of(repr(job.pieces).encode())


def tag_fonts(pdf: Any, job: Job) -> None:
    start = f"/{subset_tag(job)}+".encode()
    for thing in pdf.objects:
        for key in ("BaseFont", "FontName"):
            if isinstance(thing, dict) and isinstance(thing.get(key), bytes):
                thing[key] = re.sub(rb"^/[A-Z]{6}\+", start, thing[key])
