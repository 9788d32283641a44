"""The app: the page, the service's routes, and the guard around both."""

import mimetypes
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from wordsieve.routes import ROUTES, Route
from wordsieve.web.description import describe
from wordsieve.web.queues import QUEUES
from wordsieve.web.safety import Guard, refusal

STATIC = Path(__file__).with_name("static")


def create_app(names: Collection[str] = ()) -> FastAPI:
    """A new app. `names` are the hosts that it answers to besides loopback."""
    # FastAPI's own pages load their scripts from a CDN.
    app = FastAPI(docs_url=None, redoc_url=None)
    app.openapi = describe  # type: ignore[method-assign]
    for route in ROUTES:
        app.add_route(f"/api/{route.path}", _endpoint(route), [route.method])
    _add_page(app)
    _add_refusals(app)
    app.add_middleware(Guard, names=names)
    return app


def _endpoint(route: Route) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        call = partial(
            route.answer, request.path_params, request.query_params, await request.body()
        )
        # With the body read, all that is left to receive is word that the client has gone.
        reply = await QUEUES[route.effort].run(call, request.receive)
        return Response(reply.body, reply.status, media_type=reply.media_type)

    return endpoint


def _add_page(app: FastAPI) -> None:
    # Windows takes these from the registry, where they can be wrong, and browsers insist.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_route("/", lambda _: FileResponse(STATIC / "index.html"))
    app.add_route("/docs", lambda _: FileResponse(STATIC / "docs.html"))


def _add_refusals(app: FastAPI) -> None:
    @app.exception_handler(ClientDisconnect)
    async def gone(_: Request, error: ClientDisconnect) -> Response:
        return refusal(HTTPStatus.BAD_REQUEST, "The request was cut short.")

    @app.exception_handler(HTTPException)
    async def plain(_: Request, error: HTTPException) -> Response:
        return refusal(error.status_code, error.detail, error.headers)
