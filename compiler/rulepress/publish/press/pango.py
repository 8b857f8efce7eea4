"""Finding Pango, and what to tell someone whose machine has none that works."""

import os
import platform
import sys
from contextlib import suppress
from pathlib import Path

from rulepress.problems import GameError, Problem

_LINUX = {
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "rhel": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0",
}
_CONDA = "conda install -c conda-forge pango  (in the environment that holds rulepress)"
_LIBRARY = {"darwin": "libpango-1.0*.dylib", "win32": "*pango-1.0-0.dll"}
_SEARCH_PATH = {"darwin": "DYLD_FALLBACK_LIBRARY_PATH", "win32": "WEASYPRINT_DLL_DIRECTORIES"}
# Setting one of those variables hides the places that are searched without it, so they are here.
_USUAL_PLACES = {
    "darwin": ["/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "~/lib", "/usr/lib"],
    "win32": [
        r"C:\msys64\ucrt64\bin",
        r"C:\msys64\mingw64\bin",
        r"C:\Program Files\GTK3-Runtime Win64\bin",
    ],
}


def _places() -> list[str]:
    """The user's own choice, then conda's and Homebrew's folders, then the usual ones."""
    chosen = os.environ.get(_SEARCH_PATH.get(sys.platform, "LD_LIBRARY_PATH"), "")
    prefixes = [sys.prefix, sys.base_prefix]
    prefixes += filter(None, map(os.environ.get, ("CONDA_PREFIX", "HOMEBREW_PREFIX")))
    within = ("Library", "bin") if sys.platform == "win32" else ("lib",)
    places = [
        *filter(None, chosen.split(os.pathsep)),
        *(os.path.join(prefix, *within) for prefix in prefixes),
        *_USUAL_PLACES.get(
            sys.platform, [f"/usr/lib/{platform.machine()}-linux-gnu", "/usr/lib64", "/usr/lib"]
        ),
    ]
    return list(dict.fromkeys(map(os.path.expanduser, places)))


def point_to_pango() -> None:
    """For the processes that start after this. Linux finds its libraries unaided."""
    if variable := _SEARCH_PATH.get(sys.platform):
        os.environ[variable] = os.pathsep.join(_places())


def why_no_pango(load_error: str) -> str:
    """What is wrong with the Pango that is installed, or "" if there is none."""
    import ctypes

    pattern = _LIBRARY.get(sys.platform, "libpango-1.0.so.0")
    library = next((path for place in _places() for path in Path(place).glob(pattern)), None)
    if library is None:
        return ""
    # WeasyPrint tries several names and reports on the first, which hides the real cause.
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        load_error = str(error)
    return f"is at {library} but will not load ({load_error})"


def _install_line() -> str:
    if sys.platform == "darwin":
        return "brew install pango"
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        for name in f"{release['ID']} {release.get('ID_LIKE', '')}".split():
            if name in _LINUX:
                return _LINUX[name]
    return _CONDA


class NoPango(GameError):
    def __init__(self, trouble: str) -> None:
        hint = f"install it with: {_install_line()}"
        if trouble:
            hint = f"it may be incomplete, or for another processor than this Python is; re{hint}"
        state = trouble or "is not installed"
        message = f"PDFs need the Pango library, which {state}; everything else works"
        super().__init__([Problem(None, message, hint)])
        self.args = (trouble,)  # so that it can be sent from one process to another
