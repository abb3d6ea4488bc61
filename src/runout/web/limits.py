"""What the server takes on, and how it says no."""

from __future__ import annotations

from urllib.parse import quote as percent_encode

from fastapi.responses import JSONResponse

MEGABYTE = 1_000_000
BODY_BYTES = 2 * MEGABYTE
UPLOAD_BYTES = 24 * MEGABYTE  # room for 16 MB of files in Base64
ANSWER_BYTES = 100 * MEGABYTE
ROWS = 10_000
COLUMNS = 50
SECONDS = 30
UPLOAD_SECONDS = 120
THREADS = 16
QUICK_JOBS = 4
LONG_JOBS = 2
OPEN_REQUESTS = 200


class Refusal(Exception):
    """A request that is turned away for a reason other than its arguments."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def error_response(status: int, message: str, field: str | None = None) -> JSONResponse:
    """Return the one shape that every error has."""
    headers = {"Runout-Field": percent_encode(field[:100], errors="replace")} if field else {}
    return JSONResponse({"error": message.encode(errors="replace").decode()}, status, headers)
