"""What the preview's page can ask for."""

import json
import mimetypes
from functools import lru_cache
from pathlib import Path
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from rulepress import shipped
from rulepress.app.preview import finding, odds
from rulepress.app.preview.documents import Document
from rulepress.app.preview.origins import Origins
from rulepress.app.preview.watcher import File, Shown
from rulepress.engine.rules import Rules
from rulepress.problems import GameError, Mistake

LARGEST_REQUEST = 200_000
PICTURE_WIDTHS = (200, 3000)
_FRESH = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
_ONLY_IN_THE_PREVIEW = {"Content-Security-Policy": "frame-ancestors 'self'"}
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


@lru_cache(maxsize=1)
def _origins(rules: Rules) -> Origins:
    return Origins(rules.game)


def _number(request: Request, name: str, low: float, high: float) -> float:
    try:
        return max(low, min(high, float(request.query_params[name])))
    except (KeyError, ValueError):
        raise HTTPException(400, f"This request needs a number for '{name}'.") from None


class Pages:
    def __init__(self, shown: Shown, folder: Path) -> None:
        self.shown, self.folder = shown, folder
        own = [*(shipped.TEMPLATES / "preview").iterdir(), shipped.TEMPLATES / "web/scripts/dom.js"]
        self._own = {f"/{path.relative_to(shipped.TEMPLATES).as_posix()}": path for path in own}
        self._own["/"] = self._own.pop("/preview/index.html")

    def routes(self) -> list[Route]:
        return [
            *(Route(path, self.own) for path in self._own),
            Route("/files/{name}", self.download),
            Route("/pages/{name}", self.outline),
            Route("/pages/{name}/search", self.search),
            Route("/pages/{name}/changes", self.changes),
            Route("/pages/{name}/{page:int}", self.picture),
            Route("/pages/{name}/{page:int}/links", self.links),
            Route("/pages/{name}/{page:int}/origin", self.origin),
            Route("/play", self.play),
            Route("/findings", self.findings),
            Route("/scene", self.scene),
            Route("/odds", self.odds, methods=["POST"]),
        ]

    def _file(self, request: Request) -> File:
        if (file := self.shown.files.get(request.path_params["name"])) is None:
            raise HTTPException(404, "The build has no such file.")
        return file

    def _pdf(self, request: Request) -> Document:
        document, given = self._file(request).document, request.path_params
        if not given["name"].endswith(".pdf") or given.get("page", 0) >= len(document.sizes):
            raise HTTPException(404, "The build has no such page.")
        return document

    def _rules(self) -> Rules:
        if self.shown.rules is None:
            raise HTTPException(409, "Mend the problems first.")
        return self.shown.rules

    def own(self, request: Request) -> Response:
        path = self._own[request.url.path]
        headers = {**_FRESH, "Content-Security-Policy": _POLICY}
        return Response(path.read_bytes(), headers=headers, media_type=_TYPES.get(path.suffix))

    def download(self, request: Request) -> Response:
        kind = mimetypes.guess_type(request.path_params["name"])[0] or "text/plain"
        return Response(self._file(request).document.data, headers=_FRESH, media_type=kind)

    def outline(self, request: Request) -> Response:
        document = self._pdf(request)
        topics = [topic._asdict() for topic in document.outline]
        return JSONResponse({"digest": document.digest, "sizes": document.sizes, "outline": topics})

    def search(self, request: Request) -> Response:
        words = request.query_params.get("words", "")[:200]
        return JSONResponse(finding.search(self._pdf(request), words))

    def changes(self, request: Request) -> Response:
        return JSONResponse(finding.changes(self._file(request).earlier, self._pdf(request)))

    def picture(self, request: Request) -> Response:
        width = int(_number(request, "width", *PICTURE_WIDTHS))
        picture = self._pdf(request).picture(request.path_params["page"], width)
        return Response(picture, media_type="image/jpeg")

    def links(self, request: Request) -> Response:
        return JSONResponse(self._pdf(request).links(request.path_params["page"]))

    def origin(self, request: Request) -> Response:
        x, y = _number(request, "x", 0, 1), _number(request, "y", 0, 1)
        place = _origins(self._rules()).find(self._pdf(request), request.path_params["page"], x, y)
        found = place and {
            "place": f"{place.source.name}:{place.line + 1}",
            "typed": place.source_line,
        }
        return JSONResponse(found)

    def play(self, _: Request) -> Response:
        """The web edition's play screen, which need not wait for any page to be laid out."""
        from rulepress.publish.web.edition import play_page

        try:
            page = play_page(self._rules(), self.folder)
        except (GameError, Mistake, OSError):  # a font has gone; the build will say so
            raise HTTPException(409, "Mend the problems first.") from None
        return HTMLResponse(page, headers=_FRESH | _ONLY_IN_THE_PREVIEW)

    def findings(self, _: Request) -> Response:
        return JSONResponse(odds.review(self._rules()))

    def scene(self, request: Request) -> Response:
        name = request.query_params.get("name", "")
        return JSONResponse(odds.scene(self.shown.earlier_rules, self._rules(), name))

    async def odds(self, request: Request) -> Response:
        if not 0 < int(request.headers.get("content-length", 0)) <= LARGEST_REQUEST:
            raise HTTPException(413, "This request is empty or too large.")
        try:
            asked: Any = json.loads(await request.body())
            question = odds.Asked.of(asked)
        except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
            raise HTTPException(400, "This request is not one that the preview makes.") from None
        versions = self.shown.earlier_rules, self._rules()
        return JSONResponse(await run_in_threadpool(odds.side_by_side, *versions, question))
