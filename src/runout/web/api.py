"""Answer `POST /api/<command>` within the server's limits."""

from __future__ import annotations

import asyncio
from contextlib import AsyncExitStack

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from runout.errors import InputError
from runout.web import limits
from runout.web.body import read_arguments
from runout.web.commands import Command
from runout.web.lanes import Lanes
from runout.web.limits import Refusal, error_response

_SMALL_BODY_BYTES = 200_000
_CLIENT_LEFT = 499


class Api:
    """What one server's requests share."""

    def __init__(self) -> None:
        self._lanes = Lanes(limits.QUICK_JOBS, limits.LONG_JOBS)
        self._bulky_lanes = Lanes(quick=1, long=1)
        self._open_requests = 0
        self._large_body = asyncio.Lock()

    async def answer(self, command: Command, request: Request) -> Response:
        """Return the command's result, or the reason that there is none."""
        if self._open_requests >= limits.OPEN_REQUESTS:
            return error_response(429, f"the server is busy with {limits.OPEN_REQUESTS} requests; try again")
        self._open_requests += 1
        try:
            async with asyncio.timeout(command.seconds), AsyncExitStack() as held:
                body = await self._read_body(command, request, held)
                pieces = await self._run(command, body, request)
            if len(pieces) > 1:
                return StreamingResponse(pieces, media_type="application/json")
            return Response(pieces[0], media_type="application/json")
        except InputError as error:
            return error_response(422, str(error), error.field)
        except Refusal as refusal:
            return error_response(refusal.status, str(refusal))
        except TimeoutError:
            return error_response(
                422,
                f"no answer within the server's limit of {command.seconds:g} seconds; "
                f"ask for less, or run `runout {command.name}`, which has no time limit",
            )
        except ClientDisconnect:
            return Response(status_code=_CLIENT_LEFT)
        finally:
            self._open_requests -= 1

    async def _read_body(self, command: Command, request: Request, held: AsyncExitStack) -> bytes:
        most = command.body_bytes
        too_large = Refusal(413, f"the request is over the limit of {most / limits.MEGABYTE:g} MB")
        if float(request.headers.get("content-length", 0)) > most:
            raise too_large
        body = bytearray()
        async for chunk in request.stream():
            if len(body) <= _SMALL_BODY_BYTES < len(body) + len(chunk):
                # Large bodies take turns, so that memory does not grow with the number of clients.
                await held.enter_async_context(self._large_body)
            body += chunk
            if len(body) > most:
                raise too_large
        return bytes(body)

    async def _run(self, command: Command, body: bytes, request: Request) -> list[bytes]:
        lanes = self._bulky_lanes if command.bulky else self._lanes
        work = asyncio.ensure_future(lanes.run(lambda cancel: command.answer(read_arguments(body), cancel)))
        leaving = asyncio.ensure_future(request.receive())  # after the body, only a disconnect can come
        try:
            await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise ClientDisconnect
            return work.result()
        finally:
            work.cancel()
            leaving.cancel()
