"""Imports WeasyPrint, which is slow and needs Pango. Only worker processes import this."""

import contextlib
import io
import os

os.environ.setdefault("SOURCE_DATE_EPOCH", "0")  # the same source gives the same bytes

__all__ = ["weasyprint"]

try:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        import weasyprint
        import weasyprint.text.fonts
except OSError:
    weasyprint = None
