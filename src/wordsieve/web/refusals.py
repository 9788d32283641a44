"""Every refusal is a 4xx whose body is `{"error": a sentence for the player}`."""

import json
from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from wordsieve.errors import LimitError, StoreError, WordsieveError

BAD_INPUT = HTTPStatus(422)
TOO_LARGE = HTTPStatus(413)


class Refusal(BaseModel):
    """Why a request was refused."""

    error: str


DOCUMENTED = {
    "description": "Refused",
    "content": {"application/json": {"schema": Refusal.model_json_schema()}},
}


def refusal(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    """The reply to a refused request. It is ASCII, since a message may quote broken text."""
    return Response(json.dumps({"error": message}), status, headers, "application/json")


def add_handlers(app: FastAPI) -> None:
    """Make the app answer bad input with a refusal."""

    @app.exception_handler(WordsieveError)
    async def ours(_: Request, error: WordsieveError) -> Response:
        if isinstance(error, StoreError):
            return refusal(HTTPStatus.CONFLICT, str(error))
        return refusal(TOO_LARGE if isinstance(error, LimitError) else BAD_INPUT, str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        name = ".".join(part for part in first["loc"][1:] if isinstance(part, str))
        subject = f"The value of '{name}'" if name else "The request"
        return refusal(BAD_INPUT, f"{subject} is not valid: {first['msg']}.")

    @app.exception_handler(ClientDisconnect)
    async def gone(_: Request, error: ClientDisconnect) -> Response:
        return refusal(HTTPStatus.BAD_REQUEST, "The request was cut short.")

    @app.exception_handler(HTTPException)
    async def plain(_: Request, error: HTTPException) -> Response:
        return refusal(error.status_code, error.detail, error.headers)
