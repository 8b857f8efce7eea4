"""Where the schemas, templates and example games are, in a wheel or in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE / "_shipped" if (PACKAGE / "_shipped").is_dir() else PACKAGE.parents[1]

SCHEMAS = _ROOT / "schemas"
LANGUAGES = _ROOT / "languages"
TEMPLATES = _ROOT / "templates"
CONTENT = _ROOT / "content"
STARTER = PACKAGE / "starter"
