"""Serves the preview to this machine only, and nothing but the build's own outputs."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request as HttpRequest
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from rulepress.app.preview.pages import Pages
from rulepress.app.preview.watcher import Report, TellKept, Watcher
from rulepress.app.request import Request, check_destination
from rulepress.language.read.folder import read_sources
from rulepress.problems import stop

LONGEST_WAIT = 20
MOST_PROBLEMS = 50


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

    async def state(self, request: HttpRequest) -> Response:
        """With `after`, waits until there is something newer to say."""
        shown = self.watcher.shown
        self.watcher.viewed = request.query_params.get("first", self.watcher.viewed)
        if request.query_params.get("after") == str(self.version):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), LONGEST_WAIT)
        problems = sorted(shown.problems, key=lambda problem: problem.severity != "error")
        return JSONResponse(
            {
                "version": self.version,
                "edition": shown.edition,
                "name": shown.rules.game.name if shown.rules else "",
                "building": shown.building,
                "problems": [[each.severity, str(each)] for each in problems[:MOST_PROBLEMS]],
                "more_problems": len(problems[MOST_PROBLEMS:]),
                "files": {name: file.document.digest for name, file in shown.files.items()},
            }
        )

    def app(self) -> Starlette:
        pages = Pages(self.watcher.shown, self.watcher.request.folder)
        routes = [Route("/state", self.state), *pages.routes()]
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
    # Or each answer's body would wait 40 ms for the browser to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port = listener.getsockname()[1]
    app = _only_local(Preview(request, report, tell_kept).app(), port)
    config = uvicorn.Config(app, log_level="critical", ws="none", timeout_graceful_shutdown=1)
    ready(f"http://127.0.0.1:{port}/")
    with listener, suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
