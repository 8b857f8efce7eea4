"""Version 0.1, taken from git, as a peer."""

import subprocess
import sys
from pathlib import Path

COMMIT = "498834a"
ROOT = Path(__file__).resolve().parents[1]


def release():
    """The words that run it, and its folder. It runs on the same libraries."""
    (folder := Path("released").resolve()).mkdir()
    archive = subprocess.run(
        ["git", "-C", ROOT, "archive", COMMIT], capture_output=True, check=True
    )
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder / "compiler"], check=True)
    return ["env", f"PYTHONPATH={folder / 'compiler'}", sys.executable, "-m", "rulepress"], folder
