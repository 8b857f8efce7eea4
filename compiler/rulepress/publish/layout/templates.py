"""Jinja templates. A game's own come first, and run in a sandbox."""

import traceback
from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.exceptions import SecurityError
from markupsafe import Markup

from rulepress import limits, shipped
from rulepress.language.check.fonts import family_names
from rulepress.language.model import Game
from rulepress.language.model.look import LOOKS
from rulepress.language.read.folder import files_in, read_text
from rulepress.problems import Place, Source, stop
from rulepress.publish.cache import Cache, key_for
from rulepress.publish.layout import drawings
from rulepress.publish.layout.grids import balanced, grids, index_columns
from rulepress.publish.layout.metrics import Metrics
from rulepress.publish.layout.sandbox import OWN_TEMPLATE, Sandbox, counted_steps, short_range
from rulepress.publish.layout.writer import Writer
from rulepress.words import label, shortened


@jinja2.pass_context  # or Jinja would work it out once, for whichever game came first
def _marked(context: Any, text: str, paged: object = False) -> Markup:
    """A designer's text with its marks. Only in the book do references lead anywhere."""
    marked: Markup = context.environment.globals["marked"](text, paged is True)
    return marked


@jinja2.pass_context
def _within(context: Any, name: str, width: float, height: float) -> object:
    """A picture, as large as fits a frame."""
    return context.environment.globals["pictures"](name, width, height)


class _Compiled(jinja2.BytecodeCache):
    """Compiling our templates takes longer than drawing a small game with them."""

    def __init__(self) -> None:
        self.cache = Cache(shipped.TEMPLATES)

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.cache.recall(key_for(bucket.key)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.cache.remember(key_for(bucket.key), bucket.bytecode_to_string())


@lru_cache(maxsize=4)
def _environment(
    kind: str, overrides: tuple[tuple[str, str], ...], phrases: str
) -> jinja2.Environment:
    built_in = jinja2.FileSystemLoader([shipped.TEMPLATES / kind, shipped.TEMPLATES / "print"])
    loaders = [
        jinja2.DictLoader(dict(overrides)),
        built_in,
        jinja2.PrefixLoader({"built-in": built_in}),
    ]
    # The sandbox checks every attribute, which is slow, so our own templates go without it.
    environment = (Sandbox if overrides else jinja2.Environment)(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=None if overrides else _Compiled(),
    )
    helpers: dict[str, Callable[..., Any]] = {
        "grids": grids,
        "balanced": balanced,
        "index_columns": index_columns,
        "range": short_range,
    }
    for name in ("die", "die_shape", "heart", "flourish", "dotted_rule", "scattered_dice"):
        helpers[name] = getattr(drawings, name)
    del environment.globals["lipsum"]
    environment.globals.update(helpers, die_shapes=drawings.SHAPES, web=kind == "web")
    environment.filters.update(label=label, shortened=shortened, lines=_marked, within=_within)
    return environment


def is_all_ours(game: Game, folder: Path) -> bool:
    """Whether no stylesheet or template of the game's own has a say in its printed pages."""
    return not (game.theme.css or files_in(folder / "templates", (".html",)))


class Templates:
    def __init__(self, game: Game, folder: Path, kind: str = "print") -> None:
        self.game, self.folder = game, folder
        own = files_in(folder / "templates", (".html",)) if kind == "print" else ()
        self.overrides = {path.as_posix(): read_text(folder, "templates" / path) for path in own}
        self.environment = _environment(kind, tuple(self.overrides.items()), repr(game.say.labels))
        self.writer = Writer(game, folder, web=kind == "web")
        self._ours = _environment(kind, (), repr(game.say.labels))
        for each in (self.environment, self._ours):  # imported macros see only the globals
            each.globals.update(say=game.say, marked=self.writer.marked)
            each.globals["pictures"] = self.writer.pictures.within
        theme, saving = game.theme, game.printing.ink_saving and kind == "print"
        if saving:
            theme = theme._replace(ink="#000", accent="#000", tint="#fff")
        body = ", ".join(["rulepress-body", *family_names(theme)])
        self.theme = theme
        self.shared = {
            "game": game,
            "say": game.say,
            "theme": theme,
            "look": LOOKS[theme.look],
            "saving": saving,
            "body_fonts": body,
        }
        solid, on_solid = ("#fff", "#000") if saving else (theme.accent, "#fff")
        self.shared |= {"stark": not LOOKS[theme.look].radius, "solid": solid, "on_solid": on_solid}

    @cached_property
    def metrics(self) -> Metrics:
        return Metrics(self.game.theme, self.folder)

    def render(self, name: str, /, **values: Any) -> str:
        pieces, size = [], 0
        try:
            template = self.environment.get_template(name)
            with counted_steps() if self.overrides else nullcontext():
                for piece in template.generate(self.shared | values):
                    pieces.append(piece)
                    if self.overrides and (size := size + len(piece)) > limits.TEMPLATE_OUTPUT:
                        raise SecurityError("its output is past the limit on size")
        except Exception as error:  # a designer's template can fail in any way
            if not self.overrides:
                raise
            cause = str(error)
            if isinstance(error, jinja2.TemplateNotFound):
                cause = f"'{error.name}' is not in the game's templates folder, or is outside it"
            hint = "mend the template, or remove it to use the built-in one"
            raise stop(f"this template failed: {cause}", hint, self._blame(name, error)) from None
        return "".join(pieces)

    def render_ours(self, name: str, /, **values: Any) -> str:
        """A part of the booklet's make-up, which no game replaces."""
        return self._ours.get_template(f"book/{name}").render(self.shared | values)

    def _blame(self, name: str, error: Exception) -> Place:
        line = 1
        if isinstance(error, jinja2.TemplateSyntaxError):
            name, line = error.name or name, error.lineno
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == OWN_TEMPLATE:
                name, line = frame.f_globals.get("__name__") or name, number
        name = name if name in self.overrides else next(iter(self.overrides))
        source = Source(str(self.folder / "templates" / name), self.overrides[name].splitlines())
        return Place(source, line - 1)
