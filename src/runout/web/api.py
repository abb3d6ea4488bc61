"""Answer `POST /api/<command>` within the server's limits."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from functools import partial

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from runout.api.commands import SOLVES, Command
from runout.engine.effort import Cancel, Progress
from runout.errors import InputError, Locked
from runout.web import limits
from runout.web.access import Access
from runout.web.bodies import Bodies, read_json
from runout.web.lanes import Lanes, TooSlow
from runout.web.limits import Refusal, error_response

_LINES = "application/x-ndjson"
_PROGRESS_SECONDS = 0.2
_CLIENT_LEFT = 499


class Api:
    """What one server's requests share."""

    def __init__(self, access: Access) -> None:
        self._access = access
        self._lanes = Lanes(limits.QUICK_JOBS, limits.LONG_JOBS)
        self._bulky_lanes = Lanes(quick=1, long=1)
        self._solve_lanes = Lanes(quick=2, long=2)  # solves count their own memory
        self._background_lanes = Lanes(quick=4, long=1)
        self._bodies = Bodies()
        self._open_requests = 0

    async def answer(self, command: Command, request: Request) -> Response:
        """Return the command's result, or the reason that there is none."""
        shares: list[float] = []  # the latest that the work has reported

        def report(share: float) -> None:
            shares[:] = [share]

        work = asyncio.ensure_future(self._work(command, request, report))
        while _LINES in request.headers.get("accept", "") and not work.done():
            if shares:
                return StreamingResponse(_with_progress(work, shares), media_type=_LINES)
            await asyncio.wait([work], timeout=_PROGRESS_SECONDS)
        try:
            pieces = await work
        except Refusal as refusal:
            return error_response(refusal.status, str(refusal), refusal.field)
        if len(pieces) > 1:
            return StreamingResponse(pieces, media_type="application/json")
        return Response(pieces[0], media_type="application/json")

    async def _work(self, command: Command, request: Request, progress: Progress) -> list[bytes]:
        if self._open_requests >= limits.OPEN_REQUESTS:
            raise Refusal(429, f"the server is busy with {limits.OPEN_REQUESTS} requests; try again")
        self._open_requests += 1
        try:
            async with asyncio.timeout(limits.WAIT_SECONDS + command.seconds), AsyncExitStack() as held:
                body = await self._bodies.read(request, command.body_bytes, held)
                job = partial(_answer, command, body, progress, self._access.is_locked(request))
                work = asyncio.ensure_future(self._lanes_for(command).run(job, command.seconds))
                leaving = asyncio.ensure_future(request.receive())  # now only a disconnect can come
                held.callback(work.cancel)
                held.callback(leaving.cancel)
                await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
                if not work.done():
                    raise ClientDisconnect
                return work.result()
        except InputError as error:
            raise Refusal(403 if isinstance(error, Locked) else 422, str(error), error.field) from None
        except TooSlow:
            raise Refusal(
                422,
                f"no answer within the server's limit of {command.seconds:g} seconds; "
                f"ask for less, or run `runout {command.name}`, which has no time limit",
            ) from None
        except TimeoutError:
            raise Refusal(
                429,
                "the server is busy with other long work, and this request's turn did not come; try again",
            ) from None
        except ClientDisconnect:
            raise Refusal(_CLIENT_LEFT, "the client left") from None
        finally:
            self._open_requests -= 1

    def _lanes_for(self, command: Command) -> Lanes:
        if command.keeps == SOLVES:
            return self._solve_lanes
        if command.background:
            return self._background_lanes
        return self._bulky_lanes if command.bulky else self._lanes


def _answer(command: Command, body: bytes, progress: Progress, locked: bool, cancel: Cancel) -> list[bytes]:
    answer = command.answer(read_json(body), cancel, progress, locked)
    return answer if isinstance(answer, list) else [to_json(answer)]


async def _with_progress(work: asyncio.Future[list[bytes]], shares: list[float]) -> AsyncIterator[bytes]:
    try:
        while not work.done():
            yield to_json({"progress": shares[0]}) + b"\n"
            await asyncio.wait([work], timeout=_PROGRESS_SECONDS)
        for piece in [b'{"answer":', *work.result(), b"}\n"]:
            yield piece
    except Refusal as refusal:
        yield to_json({"error": str(refusal), "field": refusal.field}) + b"\n"
    finally:
        if not work.cancel():
            work.exception()  # or asyncio logs it when the client has left
