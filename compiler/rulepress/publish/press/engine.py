"""Imports WeasyPrint, which is slow and needs Pango. Only worker processes import this."""

import contextlib
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

from rulepress.call_stack import with_room

__all__ = ["load_error", "weasyprint"]

os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # the same source gives the same bytes
if sys.platform == "linux":
    # For each of Pango's names on other systems, Python would run the C compiler to look for it.
    # Workers run no programs, so they need no PATH.
    os.environ["PATH"] = ""

gc.disable()  # the pool collects between jobs instead
load_error = ""
try:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        weasyprint: Any = with_room(import_module, "weasyprint")
except OSError as error:
    weasyprint, load_error = None, str(error)
gc.freeze()
