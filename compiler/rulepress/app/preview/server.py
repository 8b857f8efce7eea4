"""Serves the preview to this machine only, and nothing but the build's own outputs."""

import asyncio
import json
import mimetypes
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request as HttpRequest
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from rulepress import shipped
from rulepress.app.preview import panels
from rulepress.app.preview.watcher import Report, TellKept, Watcher
from rulepress.app.request import KINDS, Request, check_destination
from rulepress.language.read.folder import read_sources
from rulepress.problems import stop

LONGEST_WAIT = 20
LARGEST_REQUEST = 200_000
_PAGE = {"/": "index.html", "/preview.js": "preview.js", "/preview.css": "preview.css"}
_POLICY = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
}


def _only_local(app: ASGIApp, port: int) -> ASGIApp:
    """Other sites must not reach the preview, whether directly or by pointing a name at it."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        handler = app
        if scope["type"] == "http":
            headers = HttpRequest(scope).headers
            host = headers.get("host", "").lower()
            embedded = (
                headers.get("sec-fetch-site") in ("cross-site", "same-site")
                and scope["path"] != "/"
            )
            if (
                host not in hosts
                or headers.get("origin", f"http://{host}") != f"http://{host}"
                or embedded
            ):
                handler = PlainTextResponse("The preview answers only its own page.", 403)
        await handler(scope, receive, send)

    return guarded


class Preview:
    def __init__(self, request: Request, report: Report, tell_kept: TellKept) -> None:
        self.watcher = Watcher(request, self._announce, report, tell_kept)
        self.version = 0
        self._news = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None

    def _announce(self) -> None:
        def tell() -> None:
            self.version += 1
            self._news.set()
            self._news = asyncio.Event()

        with suppress(RuntimeError):  # the server is closing
            if self._loop:
                self._loop.call_soon_threadsafe(tell)

    @asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        self._loop = asyncio.get_running_loop()
        self.watcher.start()
        try:
            yield
        finally:
            self.watcher.stop()

    async def page(self, request: HttpRequest) -> Response:
        name = _PAGE[request.url.path]
        data = (shipped.TEMPLATES / "preview" / name).read_bytes()
        return Response(data, media_type=mimetypes.guess_type(name)[0], headers=_POLICY)

    async def state(self, request: HttpRequest) -> Response:
        """With `after`, waits until there is something newer to say."""
        if (first := request.query_params.get("first")) in KINDS:
            self.watcher.first = first
        if request.query_params.get("after") == str(self.version):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), LONGEST_WAIT)
        shown = self.watcher.shown
        problems = sorted(shown.problems, key=lambda problem: problem.severity != "error")
        return JSONResponse(
            {
                "version": self.version,
                "edition": shown.edition,
                "name": shown.rules.game.name if shown.rules else "",
                "building": shown.building,
                "problems": [[problem.severity, str(problem)] for problem in problems[:50]],
                "files": {name: digest for name, (digest, _) in shown.files.items()},
            }
        )

    def file(self, request: HttpRequest) -> Response:
        name, number = request.path_params["name"], request.path_params.get("number")
        data = self.watcher.shown.files.get(name, ("", None))[1]
        kind = mimetypes.guess_type(name)[0] or "text/plain"
        if data and name.endswith(".pdf") and request.url.path.startswith("/pages/"):
            if number is None:
                return JSONResponse(panels.page_sizes(data))
            data, kind = panels.page_picture(data, number), "image/png"
        if data is None:
            return PlainTextResponse("The build has no such file.", 404)
        return Response(data, media_type=kind, headers={"X-Content-Type-Options": "nosniff"})

    async def panel(self, request: HttpRequest) -> Response:
        if not 0 < int(request.headers.get("content-length", 0)) <= LARGEST_REQUEST:
            return PlainTextResponse("This request is empty or too large.", 413)
        try:
            asked: Any = json.loads(await request.body())
        except (ValueError, RecursionError):
            return PlainTextResponse("This request is not JSON.", 400)
        if (rules := self.watcher.shown.rules) is None:
            return JSONResponse({"error": "Mend the problems first."})
        return JSONResponse(
            await run_in_threadpool(panels.answer, request.path_params["panel"], rules, asked)
        )

    def app(self) -> Starlette:
        routes = [Route(path, self.page) for path in _PAGE]
        routes += [
            Route(path, self.file)
            for path in ("/files/{name}", "/pages/{name}", "/pages/{name}/{number:int}")
        ]
        routes += [
            Route("/state", self.state),
            Route("/panel/{panel}", self.panel, methods=["POST"]),
        ]
        return Starlette(routes=routes, lifespan=self.lifespan)


def run(
    request: Request,
    port: int,
    ready: Callable[[str], None],
    report: Report,
    tell_kept: TellKept,
) -> None:
    read_sources(request.folder)
    check_destination(request.folder, request.destination)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError:
        raise stop(
            f"port {port} is in use or not allowed",
            "choose another with --port, or --port 0 for any",
        ) from None
    port = listener.getsockname()[1]
    app = _only_local(Preview(request, report, tell_kept).app(), port)
    config = uvicorn.Config(app, log_level="critical", ws="none", timeout_graceful_shutdown=1)
    ready(f"http://127.0.0.1:{port}/")
    with listener, suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
