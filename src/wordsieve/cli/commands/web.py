"""`wordsieve web`: the page and its API."""

from functools import partial
from typing import Annotated

from wordsieve.cli.options import flag, option
from wordsieve.cli.render import console
from wordsieve.work import background


def command(
    port: Annotated[
        int, option("--port", "N", "The port; 0 takes any free one.", min=0, max=65535)
    ] = 8765,
    host: Annotated[
        str, option("--host", "HOST", "Where to listen; 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    no_browser: Annotated[bool, flag("--no-browser", "Do not open the browser.")] = False,
) -> None:
    """Start the app on this machine and open it in your browser. Ctrl-C stops it.

    Examples:
        wordsieve web
        wordsieve web --port 9000 --no-browser
    """
    import webbrowser

    from wordsieve.web import server
    from wordsieve.web.safety import is_loopback

    with server.listen(host, port) as listener:
        if not is_loopback(host):
            console.notice(
                f"Warning: listening on '{host}' with no login. Anyone who can reach this port "
                "can see your statistics, change your lists and keep this machine busy."
            )
        url = server.address(listener)
        console.show(f"wordsieve is at {url}")
        if others := server.network_addresses(listener):
            console.show(f"From a phone on your network: {' or '.join(others)}")
        console.notice("Press Ctrl-C to stop it.")
        running = server.make_server(host)
        background(server.warm_up)
        if not no_browser:
            # A browser in the terminal does not return until it is closed.
            background(partial(webbrowser.open, url))
        running.run(sockets=[listener])
