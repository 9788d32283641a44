"""What keeps other web sites, and oversized requests, away from a server with no login."""

import ipaddress
import re
from collections.abc import Collection, Mapping
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsieve.readers.limits import MAX_FILE_BYTES
from wordsieve.routes import JSON, ROUTES, TOO_LARGE, Effort
from wordsieve.wire import to_json

MAX_BODY_BYTES = 64 * 2**10
UPLOADS = {f"/api/{r.path}": MAX_FILE_BYTES for r in ROUTES if r.effort is Effort.UPLOAD}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # The browser asks each time, so an upgrade never mixes old scripts with new.
    "Cache-Control": "no-cache",
}
_HOST = re.compile(r"(?:\[(?P<bracketed>[^\]]+)\]|(?P<plain>[^:\[\]]+))(?::\d+)?")


def refusal(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    """The reply to a request that never reaches the service."""
    return Response(to_json({"error": message}), status, headers, JSON)


def is_loopback(host: str) -> bool:
    """Whether only this machine can reach a host."""
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


class Guard:
    """Refuses foreign hosts, cross-site calls and large bodies, and adds the safety headers.

    With no `names` it answers to loopback alone. With some, it also answers to them and to any
    numeric address: only a name can be pointed at this machine by someone else's site.
    """

    def __init__(self, app: ASGIApp, names: Collection[str] = ()) -> None:
        self.app = app
        self.names = {name.lower() for name in names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        if not self.answers_to(headers.get("host", "")):
            answer: ASGIApp = refusal(
                HTTPStatus.FORBIDDEN,
                "This server does not answer to that name. Use the address that it printed.",
            )
        elif scope["path"].startswith("/api/") and _is_cross_site(headers):
            answer = refusal(HTTPStatus.FORBIDDEN, "Other web sites may not call this server.")
        else:
            answer = self.app
        limit = UPLOADS.get(scope["path"], MAX_BODY_BYTES)
        return await answer(scope, _bounded(receive, limit), send_safely)

    def answers_to(self, header: str) -> bool:
        """Whether a Host header names this server."""
        if not (match := _HOST.fullmatch(header)):
            return False
        host = (match["bracketed"] or match["plain"]).lower()
        return is_loopback(host) or host in self.names or bool(self.names and _address(host))


def _is_cross_site(headers: Headers) -> bool:
    """Browsers say who is calling. Scripts say nothing, and are let through."""
    if headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        return True
    return "origin" in headers and headers["origin"].partition("://")[2] != headers["host"]


def _bounded(receive: Receive, limit: int) -> Receive:
    """Count the body as it arrives, since its declared length can be absent or false."""
    seen = 0

    async def counting() -> Message:
        nonlocal seen
        message = await receive()
        seen += len(message.get("body", b""))
        if seen > limit:
            size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
            raise HTTPException(TOO_LARGE, f"That is past the limit of {size}. Send less.")
        return message

    return counting
