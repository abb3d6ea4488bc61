"""A slow or frozen network link to a server on loopback."""

import asyncio
import threading
from contextlib import suppress


class Relay:
    """Listens at `address`, and passes bytes to and from the server after a delay."""

    def __init__(self, server, seconds_each_way=0):
        self._port, self._delay, self._frozen = int(server.rpartition(":")[2]), seconds_each_way, False
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def freeze(self):
        """Keep every connection open, and pass nothing more."""
        self._frozen = True

    async def _serve(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.address = f"tcp://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        self._ready.set()
        await self._stop.wait()
        listener.close()

    async def _join(self, from_client, to_client):
        with suppress(asyncio.CancelledError, OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._carry(from_client, to_server), self._carry(from_server, to_client))

    async def _carry(self, source, sink):
        try:
            while data := await source.read(1 << 20):
                await asyncio.sleep(self._delay)
                if not self._frozen:
                    sink.write(data)
        finally:
            sink.close()
