"""Writing exports into a folder that may hold other work."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from rulepress.files import write_files
from rulepress.problems import stop
from rulepress.publish.cache import Cache


def write_over_own(folder: Path, files: Mapping[str, bytes]) -> None:
    """For a folder that may hold other work: replaces only what we wrote, as we left it."""
    cache = Cache(folder)
    ours = json.loads(cache.recall("exported") or "{}")
    for name, data in files.items():
        if (
            (path := folder / name).is_file()
            and (old := path.read_bytes()) != data
            and sha256(old).hexdigest() != ours.get(name)
        ):
            hint = "move it away, or choose another folder with --out"
            raise stop(f"{path} has been edited, or was not written by rulepress", hint)
    write_files(folder, files)
    ours |= {name: sha256(data).hexdigest() for name, data in files.items()}
    cache.remember("exported", json.dumps(ours).encode())
