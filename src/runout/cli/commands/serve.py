"""`runout serve`."""

import threading
import webbrowser
from typing import Annotated

import typer

from runout.cli.output import complain
from runout.reading.amounts import Reader

_HIGHEST_PORT = 65535


def command(
    port: Annotated[
        str | None, typer.Option(metavar="N", help="Default: 8052, or a free port if that is busy.")
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Open the web app. It runs on this computer and needs no network.

    Example: runout serve --port 9000 --no-browser
    """
    # Loaded here, so that `runout --help` does not wait for the server's libraries.
    from runout.web.access import make_token
    from runout.web.app import create_app
    from runout.web.guards import is_loopback
    from runout.web.server import Server, address, listen

    with listen(host, None if port is None else Reader().whole(port, "port", 0, _HIGHEST_PORT)) as listener:
        token, page = make_token(host), address(listener)
        server = Server(create_app(host, token=token))
        if not is_loopback(listener.getsockname()[0]):
            complain("warning: there is no login, so anyone who can reach this computer can use the app")
        print(f"runout is at {page} (Ctrl-C stops it)", flush=True)
        if token:
            page += f"?token={token}"
            print(f"stored hands need a token: open {page}, or add its ending on another device", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        server.run([listener])
