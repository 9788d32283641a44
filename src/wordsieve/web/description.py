"""The OpenAPI description, which FastAPI draws from the types of the service's handlers."""

import inspect
import re
from dataclasses import dataclass, field, make_dataclass
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from wordsieve.request.options import REQUIRED, options_of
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
    handler, options = route.handler, options_of(route.handler).values()
    fields = [
        (o.name, o.type, field() if o.default is REQUIRED else field(default=o.default))
        for o in options
    ]
    request = make_dataclass(f"{handler.__name__}_options", fields, kw_only=True)
    hints: dict[str, Any] = dict.fromkeys(re.findall(r"\{(\w+)\}", route.path), str)
    if fields:
        hints["request"] = request if route.takes_json else Annotated[request, Depends()]
    parameters = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=hint)
        for name, hint in hints.items()
    ]
    signature = inspect.signature(handler)

    def described() -> None: ...

    described.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return described
