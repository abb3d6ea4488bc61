"""Listen on a port and serve until stopped."""

from __future__ import annotations

import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from runout.errors import InputError, quote

DEFAULT_PORT = 8052


def listen(host: str, port: int | None) -> socket.socket:
    """Return a listening socket. With no `port`, take the default one, or any free one if that is busy."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        if port is None:
            with suppress(OSError):
                return _open(host, DEFAULT_PORT, family)
        return _open(host, port or 0, family)
    except (OSError, TypeError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].lower()
        place = f"{quote(host)}, port {port}" if port else quote(host)
        raise InputError(f"cannot listen on {place}: {cause}") from None


def _open(host: str, port: int, family: socket.AddressFamily) -> socket.socket:
    listener = socket.create_server((host, port), family=family, backlog=1024)
    # Headers and body go out as two writes; by default the second would wait 40 ms for the first's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    """Return the address at which a browser on this computer finds the page."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class Server(uvicorn.Server):
    """A quiet server that stops at once, even in the middle of a long answer."""

    def __init__(self, app: ASGIApp) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                http="h11",
                ws="none",
                lifespan="off",
                log_level="warning",
                proxy_headers=False,
                server_header=False,
            )
        )

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        # A short request changes threads many times, and each time waits this long for a busy one.
        sys.setswitchinterval(0.001)
        super().run(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()  # which cancels that client's work
        await super().shutdown(sockets)
