"""What to tell someone whose machine has no Pango."""

import platform
import sys
from contextlib import suppress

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
    def __init__(self) -> None:
        message = "PDFs need the Pango library, which is not installed; everything else works"
        super().__init__([Problem(None, message, f"install it with: {_install_line()}")])
