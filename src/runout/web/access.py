"""The token that stored hands need when other devices can reach the server."""

from __future__ import annotations

import secrets

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from runout.web.guards import is_loopback

_COOKIE = "runout-token"


def make_token(host: str) -> str | None:
    """Return a new token, unless only this computer can reach `host`."""
    return None if is_loopback(host) else secrets.token_urlsafe(16)


def is_locked(request: Request, token: str | None) -> bool:
    """Say whether a token is needed, and the request has it in neither its cookie nor its header."""
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    given = [request.cookies.get(_COOKIE, ""), bearer if scheme.lower() == "bearer" else ""]
    return token is not None and not any(_matches(offer, token) for offer in given)


def admit(request: Request, token: str | None) -> Response | None:
    """Move a token from the page's address to a cookie, so that no link copied later gives it away."""
    if "token" not in request.query_params:
        return None
    response = RedirectResponse("./", 303)
    if token is not None and _matches(request.query_params["token"], token):
        response.set_cookie(_COOKIE, token, max_age=30 * 86400, httponly=True, samesite="strict")
    return response


def _matches(offer: str, token: str) -> bool:
    return secrets.compare_digest(offer.encode(errors="replace"), token.encode())
