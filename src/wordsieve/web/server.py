"""Listening on a port, and running the app there."""

import errno
import socket
from contextlib import suppress

import ifaddr
import uvicorn

from wordsieve.errors import WordsieveError
from wordsieve.features import advice
from wordsieve.library.lists import load_list
from wordsieve.request.puzzle import Puzzle
from wordsieve.web.app import create_app
from wordsieve.web.safety import is_loopback


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 takes any free one."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise WordsieveError(
                f"Port {port} is in use. Is wordsieve already running? "
                "Choose another with --port, or give --port 0 for any free one."
            ) from None
        raise WordsieveError(
            f"Could not listen on '{host}', port {port}: {error}. Check --host and --port."
        ) from None
    # Connections inherit this. Without it each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    """Where a browser on this machine finds the page."""
    host, port = listener.getsockname()[:2]
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def network_addresses(listener: socket.socket) -> list[str]:
    """Where a phone finds the page, if the server listens on every address."""
    host, port = listener.getsockname()[:2]
    if host not in ("0.0.0.0", "::"):
        return []
    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    found = [ip for ip in own if isinstance(ip, str) and not is_loopback(ip) and host != "::"]
    return [_url(name, port) for name in (*found, f"{socket.gethostname()}.local")]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def make_server(host: str) -> uvicorn.Server:
    """A quiet server for a new app. Run it with `sockets=[listen(host, port)]`."""
    machine = socket.gethostname()
    names = () if is_loopback(host) else (host, machine, f"{machine}.local")
    config = uvicorn.Config(
        create_app(names),
        log_level="warning",
        lifespan="off",
        ws="none",
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)


def warm_up() -> None:
    """Load the kernels that advice needs, the default list's first."""
    # A damaged store is reported by the first request that meets it.
    with suppress(WordsieveError):
        usual, tiny = load_list(), load_list("tiny")
        for puzzle in (Puzzle(usual), Puzzle(tiny, boards=2), Puzzle(tiny, absurd=True)):
            advice.warm_up(puzzle.position())
