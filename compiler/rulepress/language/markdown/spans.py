"""From the parser's tokens to runs of styled words."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it.token import Token

from rulepress.language.markdown import picture_options
from rulepress.language.markdown.inline import REFERENCE, reference_words, words_of
from rulepress.language.markdown.parsers import WEB
from rulepress.language.markdown.passages import Picture, Slip, Span, Style, Words, bare
from rulepress.language.markdown.picture_options import Options
from rulepress.language.read.folder import PICTURES
from rulepress.problems import Mistake

_STYLES: dict[str, Style] = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "cite": "italic",
    "s": "struck",
    "del": "struck",
    "strike": "struck",
    "mark": "marked",
    "u": "underlined",
    "ins": "underlined",
    "code": "fixed",
    "kbd": "fixed",
    "sup": "raised",
    "sub": "lowered",
}
_LONE_TAGS = ("hr", "input", "embed", "link", "meta", "source")
_IMG_SETTINGS = ("width", "align", "title")
_ADDRESS = re.compile(r"(https?://[^\s<>]*[^\s<>.,;:!?'\"’”)\]])")
_BRACES = re.compile(r"\{:?((?:[^{}]*=| *\.)[^{}]*)\}")
_UNPAIRED = re.compile(r"\*\*(?=\w)|(?<=\S)\*\*|~~(?=\w)")


@dataclass
class Spans:
    """Reads short text, unless it is told of a chapter."""

    in_chapter: bool = False
    from_file: bool = False
    near: str = ""
    closed_tags: frozenset[str] = frozenset()
    number_note: Callable[[Token, int], int] = lambda *_: 0
    slips: list[Slip] = field(default_factory=list)

    def words(self, inline: Token) -> Words:
        """A line's end within a paragraph is a break whose text is a space."""
        return _Line(self, inline).read()

    def embedded(self, inside: str, line: int) -> Picture | None:
        """The picture of ![[mill.png|40%]], if that is what it names."""
        name, _, rest = inside.partition("|")
        name, _, side = name.rstrip("\\ ").partition("#")
        if not name.lower().endswith(PICTURES):
            return None
        try:
            options = picture_options.between_bars(f"{side}|{rest}")
        except Mistake as mistake:
            self.slips.append(Slip(line, name, mistake.message, mistake.hint))
            options = Options()
        return self.picture(name.strip(), options._replace(caption=options.words), line)

    def picture(self, name: str, options: Options, line: int) -> Picture:
        caption = words_of(options.caption) if options.caption else ()
        caption = tuple(s._replace(line=line) if s.kind == "reference" else s for s in caption)
        return Picture(name, self.near, options.width, options.side, caption, options.words, line)


class _Line:
    def __init__(self, spans: Spans, inline: Token) -> None:
        self.spans, self.tokens = spans, inline.children or []
        self.line = inline.map[0] if inline.map else 0
        self.found: list[Span] = []
        self.styles: list[Style] = []
        self.link: tuple[str, int] | None = None  # where it leads, and its first span
        self.last_closing = {
            token.meta["match"][2].lower(): at
            for at, token in enumerate(self.tokens)
            if token.type == "tag" and token.meta["match"][1]
        }

    def read(self) -> Words:
        for at, token in enumerate(self.tokens):
            try:
                self._take(token, at)
            except Mistake as mistake:
                self._slip(token.content, mistake.message, mistake.hint)
        return tuple(self.found)

    def _take(self, token: Token, at: int) -> None:
        match token.type:
            case "text":
                self._text(token.content)
            case "softbreak" | "hardbreak":
                ending = " " if token.type == "softbreak" else "\n"
                self.found.append(Span(ending, tuple(self.styles), "break"))
                if not token.content:  # <br> ends no line of the file
                    self.line += 1
            case "code_inline":
                self.found.append(Span(token.content, (*self.styles, "fixed")))
            case "link_open":
                self.link = (str(token.attrs["href"]), len(self.found))
            case "link_close":
                self._end_link()
            case "reference":
                self._reference(token.meta["match"])
            case "embed":
                self._embed(token.meta["match"])
            case "image":
                self._image(token, at)
            case "footnote_ref":
                number = self.spans.number_note(token, self.line)
                self.found.append(Span(str(number), kind="note"))
            case "tag":
                self._tag(token.meta["match"], at)
            case _ if token.nesting > 0:
                self.styles.append(_STYLES[token.tag])
            case _ if token.nesting < 0:
                self._end_style(_STYLES[token.tag])
            case _:
                self._add(token.content)

    def _slip(self, fragment: str, message: str, hint: str, severity: str = "error") -> None:
        self.spans.slips.append(Slip(self.line, fragment, message, hint, severity))

    def _add(self, text: str) -> None:
        if text:
            self.found.append(Span(text, tuple(self.styles)))

    def _end_style(self, style: Style) -> None:
        if style in self.styles:
            self.styles.remove(style)

    def _text(self, text: str) -> None:
        if self.spans.from_file and (mark := _UNPAIRED.search(text)):
            hint = "put the marks tight against the words; to keep them, put \\ before each"
            self._slip(mark[0], f"this {mark[0]} has no partner, so it prints", hint, "warning")
        pieces = _ADDRESS.split(text) if self.spans.in_chapter and not self.link else [text]
        for at, piece in enumerate(pieces):
            if at % 2:
                self.found.append(Span(piece, tuple(self.styles), "link", piece))
            else:
                self._add(piece)

    def _reference(self, match: re.Match[str]) -> None:
        words, name = reference_words(match), match[1].strip()
        self.found.append(Span(words, tuple(self.styles), "reference", name, line=self.line))

    def _embed(self, match: re.Match[str]) -> None:
        if picture := self.spans.embedded(match[1], self.line):
            self.found.append(Span("", kind="icon", picture=picture))
        elif reference := REFERENCE.match(match[0], 1):
            # Nothing can be printed within a sentence, so it is referred to.
            self._add("" if self.spans.from_file else "!")
            self._reference(reference)
        else:
            self._add(match[0])

    def _end_link(self) -> None:
        if not self.link:
            return
        (address, first), self.link = self.link, None
        within = self.found[first:]
        words = bare(tuple(within))
        if WEB.match(address):
            self.found[first:] = [
                span._replace(kind="link", target=address) if span.kind == "text" else span
                for span in within
            ]
            short = WEB.sub("", unquote(address), 1).removeprefix("www.").rstrip("/")
            on_paper = self.spans.from_file or not self.spans.in_chapter
            if on_paper and short not in unquote(words):
                self.found.append(Span(f" ({short})", kind="address"))
        elif self.spans.from_file and words and address:
            styles, name = within[0].styles, unquote(address)
            self.found[first:] = [span for span in within if span.picture]
            self.found.append(Span(words, styles, "reference", name, line=self.line))

    def _image(self, token: Token, at: int) -> None:
        options = picture_options.between_bars(token.content)
        options = options._replace(caption=str(token.attrs.get("title", "")))
        given = picture_options.attributes(self._braces_after(at))
        self._picture(str(token.attrs["src"]), picture_options.with_attributes(options, given))

    def _braces_after(self, at: int) -> str:
        """Takes {width=40%} out of the text that follows a picture."""
        for token in self.tokens[at + 1 : at + 2]:
            if token.type == "text" and (braces := _BRACES.match(token.content)):
                token.content = token.content[braces.end() :]
                return braces[1]
        return ""

    def _picture(self, address: str, options: Options) -> None:
        picture = self.spans.picture(unquote(address), options, self.line)
        self.found.append(Span("", kind="icon", picture=picture))

    def _tag(self, match: re.Match[str], at: int) -> None:
        closing, name, given = match[1], match[2].lower(), picture_options.attributes(match[3])
        style = _STYLES.get(name)
        is_closed = self.last_closing.get(name, -1) > at
        if name == "img":
            known = {key: value for key, value in given.items() if key in _IMG_SETTINGS}
            options = picture_options.with_attributes(Options(words=given.get("alt", "")), known)
            self._picture(given.get("src", ""), options)
        elif name == "a" and closing:
            self._end_link()
        elif name == "a" and is_closed:
            self.link = (given.get("href", ""), len(self.found))
        elif style and closing and style in self.styles:
            self._end_style(style)
        elif style and not closing and is_closed:
            self.styles.append(style)
        elif not closing and (name in self.spans.closed_tags or name in _LONE_TAGS):
            hint = "for a box, write ::: sidebar above it and ::: below; to print a <, write \\<"
            self._slip(match[0].split("\n")[0], f"the HTML tag <{name}> cannot be printed", hint)
        else:
            self._add(match[0])  # such as <your name>
        self.line += match[0].count("\n")
