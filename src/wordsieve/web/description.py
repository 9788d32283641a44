"""The OpenAPI description, which FastAPI draws from the types of the service's handlers."""

import inspect
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from wordsieve.routes import ROUTES, Route

_ANY_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@dataclass
class Refusal:
    """Why a request was refused."""

    error: str


@cache
def describe() -> dict[str, Any]:
    """Every route, with what it takes and gives."""
    app = FastAPI(
        title="wordsieve",
        version=version("wordsieve"),
        description="Solve, play and review Wordle. A refusal is a 4xx with a sentence in 'error'.",
        responses={"4XX": {"description": "Refused", "model": Refusal}},
    )
    for route in ROUTES:
        takes = route.handler.__annotations__
        kinds: dict[object, type[Response]] = {str: PlainTextResponse}
        app.add_api_route(
            f"/api/{route.path}",
            _stand_in(route),
            methods=[route.method],
            status_code=route.status,
            tags=[route.path.partition("/")[0]],
            summary=route.path,
            description=route.handler.__doc__,
            response_class=kinds.get(takes["return"], JSONResponse),
            openapi_extra={"requestBody": {"content": _ANY_BYTES}} if "content" in takes else None,
        )
    return app.openapi()


def _stand_in(route: Route) -> Any:
    """A function whose signature tells FastAPI where each of the handler's arguments comes from."""
    signature = inspect.signature(route.handler)
    parameters = [
        given.replace(annotation=Annotated[given.annotation, Depends()])
        if name == "request" and not route.takes_json
        else given
        for name, given in signature.parameters.items()
        if name != "content" and given.default is given.empty
    ]

    def described() -> None: ...

    described.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return described
