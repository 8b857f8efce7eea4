"""Finished files, kept for as long as what they are made from stays the same."""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from io import BytesIO

from rulepress.publish.cache import Cache, key_for

File = tuple[str, bytes]  # its name, and what it holds


def digests(files: Iterable[bytes]) -> list[str]:
    """To stand for large files among `sources`."""
    return [sha256(data).hexdigest() for data in files]


def kept(
    cache: Cache, subject: str, sources: object, make: Callable[[], Iterable[File]]
) -> list[File]:
    """`make` must follow from `sources` alone. Only the last files of each subject are kept."""
    name, key = f"files-{sha256(subject.encode()).hexdigest()}", key_for(sources)
    saved = BytesIO(cache.recall(name) or b"{}")
    contents = json.loads(saved.readline())
    if contents.get("key") == key:
        return [(file, saved.read(size)) for file, size in contents["sizes"]]
    files = list(make())
    contents = {"key": key, "sizes": [(file, len(data)) for file, data in files]}
    cache.remember(name, b"".join([json.dumps(contents).encode(), b"\n", *(d for _, d in files)]))
    return files
