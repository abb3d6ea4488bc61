"""Keep other sites out: check Host and Origin, and tell the browser what the page may load."""

from __future__ import annotations

import ipaddress
import re
import socket

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from runout.errors import quote
from runout.web.limits import error_response

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Browsers ask again each time, so an upgrade never mixes old modules with new.
    "Cache-Control": "no-cache",
}
# Browsers fetch the icon again at every change of the address, in a race with the answer.
_ICON_PATH = "/static/icon.svg"
_ICON_HEADERS = _HEADERS | {"Cache-Control": "max-age=86400"}
_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")


def _ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    """Say whether only this computer can reach `host`."""
    address = _ip_address(host)
    return address.is_loopback if address else host.lower() == "localhost"


class Guards:
    """Middleware for a server that listens on `host`."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._public = not is_loopback(host)
        computer = socket.gethostname().lower()
        self._names = {host.lower(), computer, f"{computer}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(
                    _ICON_HEADERS if scope["path"] == _ICON_PATH else _HEADERS
                )
            await send(message)

        objection = self._objection(Headers(scope=scope)) if scope["type"] == "http" else None
        app = error_response(403, objection) if objection else self._app
        await app(scope, receive, send_with_headers)

    def _objection(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            return f"the Host header {quote(host)} is not this server's; use the address that it printed"
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return f"the Origin {quote(origin)} is another site; only this server's own page may call it"
        return None

    def _is_ours(self, host: str) -> bool:
        # Another site can point its own name at this computer, but cannot pose as an IP address.
        match = _HOST.fullmatch(host)
        if not match:
            return False
        name = match["ipv6"] or match["name"]
        return is_loopback(name) or (self._public and (name in self._names or _ip_address(name) is not None))
