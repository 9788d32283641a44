"""The app: the page, the API, and the guard around both."""

import mimetypes
from collections.abc import Collection
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from wordsieve.web import refusals
from wordsieve.web.routes import openers, play, review, settings, solve
from wordsieve.web.safety import Guard

STATIC = Path(__file__).with_name("static")


def create_app(names: Collection[str] = ()) -> FastAPI:
    """A new app, with no games or jobs. `names` are the hosts it answers to besides loopback."""
    app = FastAPI(
        title="wordsieve",
        version=version("wordsieve"),
        description="Solve, play and review Wordle. A refusal is a 4xx with a sentence in 'error'.",
        # FastAPI's own pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.games = play.open_games()
    app.state.proofs = openers.open_proofs()
    app.state.updates = settings.open_updates()

    api = APIRouter(prefix="/api", responses={"4XX": refusals.DOCUMENTED})
    for view in (solve, play, review, openers, settings):
        api.include_router(view.router)
    app.include_router(api)
    _add_page(app)
    refusals.add_handlers(app)
    app.add_middleware(Guard, names=names)
    return app


def _add_page(app: FastAPI) -> None:
    # Windows takes these from the registry, where they can be wrong, and browsers insist.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    @app.get("/docs", include_in_schema=False)
    async def reference() -> FileResponse:
        return FileResponse(STATIC / "docs.html")
