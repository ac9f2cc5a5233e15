"""Serves one run's slides and results on loopback, to whoever has the token in the address."""

import csv
import secrets
import socket
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from xstatic.pkg import leaflet

from cartography.errors import SlideError, UsageError
from cartography.evaluation.matching import stored_results
from cartography.outputs.strict_json import to_json
from cartography.viewer.shown import Shown

HOST = "127.0.0.1"
HERE = Path(__file__).parent
MIN_ZOOM = -16
HEADERS = [
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),  # slides are patient data, and must not stay in the browser's cache
    ("Content-Security-Policy", "default-src 'self' data: 'unsafe-inline'; frame-ancestors 'none'"),
]


class Run:
    """Slides are asked for by their position, so no address ever names a file."""

    def __init__(self, out: Path) -> None:
        order = _worklist_order(out)
        self.results = sorted(stored_results(out), key=lambda result: order.get(result.folder.name, -1))
        self._moved: dict[int, Path] = {}
        self._folders: list[Path] = []
        self._lock, self._open = threading.Lock(), lru_cache(3)(self._load)

    def shown(self, number: int) -> Shown:
        with self._lock:
            return self._open(number)

    def _load(self, number: int) -> Shown:
        result = self.results[number]
        if result.record["status"] == "failed":
            raise SlideError(f"It failed: {result.record['error']}")
        nearby = (folder / result.slide.name for folder in self._folders if not result.slide.exists())
        return Shown(result.folder, self._moved.get(number) or next(filter(Path.exists, nearby), None))

    def relocate(self, number: int, place: Path) -> None:
        """`place` is the slide or its folder. Other slides that are missing are looked for there too."""
        path = place / self.results[number].slide.name if place.is_dir() else place
        self.shown(number).open(path).source.close()
        self._moved[number] = path
        self._folders.append(path.parent)
        self._open.cache_clear()


def _worklist_order(out: Path) -> dict[str, int]:
    try:
        with (out / "worklist.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row.get("folder", ""): rank for rank, row in enumerate(csv.DictReader(file))}
    except (OSError, ValueError):
        return {}


def application(out: Path, token: str) -> Starlette:
    run = Run(out)

    def route(
        path: str, answer: Callable[..., Any], media_type: str = "application/json", method: str = "GET"
    ) -> Route:
        def endpoint(request: Request) -> Response:
            try:
                found = answer(request.query_params, **request.path_params)
            except (IndexError, KeyError, ValueError, OverflowError) as error:
                raise HTTPException(404) from error
            except SlideError as error:
                return PlainTextResponse(str(error), 409)
            return Response(found if isinstance(found, bytes) else to_json(found), media_type=media_type)

        return Route(path, endpoint, methods=[method])

    def tile(query: Any, number: int, out: int, column: int, row: int, layer: int | None = None) -> bytes:
        shown, zoom = run.shown(number), range(0, MIN_ZOOM - 1, -1)[out]
        if layer is None:
            return shown.slide_tile(zoom, column, row)
        return shown.layer_tile(layer, zoom, column, row, list(map(int, query.getlist("hide"))))

    place = "{out:int}/{column:int}/{row:int}"
    routes = [
        Route("/", lambda _: FileResponse(HERE / "static" / "viewer.html")),
        Route("/style.css", lambda _: FileResponse(HERE.parent / "pages" / "templates" / "style.css")),
        route("/slides", lambda _: [result.slide.name for result in run.results]),
        route("/slides/{number:int}", lambda _, number: run.shown(number).description()),
        route(
            "/slides/{number:int}/region", lambda q, number: run.shown(number).region_at(float(q["x"]), float(q["y"]))
        ),
        route(
            "/slides/{number:int}/location",
            lambda q, number: run.relocate(number, Path(q["path"].strip()).expanduser()),
            method="POST",
        ),
        route(f"/slides/{{number:int}}/image/{place}", tile, "image/jpeg"),
        route(f"/slides/{{number:int}}/layers/{{layer:int}}/{place}", tile, "image/png"),
        Mount("/static", StaticFiles(directory=HERE / "static")),
        Mount("/leaflet", StaticFiles(directory=leaflet.BASE_DIR)),
    ]
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"], www_redirect=False)
    return Starlette(routes=[Mount(f"/{token}", routes=routes)], middleware=[hosts])


def serve(out: Path, port: int, ready: Callable[[str], object]) -> None:
    """Runs until it is interrupted. `ready` is given the address."""
    app = application(out, token := secrets.token_urlsafe(24))
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise UsageError(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    ready(f"http://{HOST}:{listener.getsockname()[1]}/{token}/")
    uvicorn.Server(uvicorn.Config(app, log_level="warning", headers=HEADERS, server_header=False)).run([listener])
