"""A loopback port in front of a server, which a test can cut or silence as a network would."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    """With a `tls` context, it speaks TLS. Its loop is its own, since CareLab's may be waiting for the server."""

    def __init__(self, url, tls=None):
        self._target, self._state, self._writers = urlsplit(url), "up", set()
        self._runner, self._closed = asyncio.Runner(loop_factory=asyncio.new_event_loop), asyncio.Event()
        self._loop = self._runner.get_loop()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self._server = self._call(asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=tls))
        user, at, _ = self._target.netloc.rpartition("@")
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        self.url = self._target._replace(netloc=user + at + self.address).geturl()
        self.heard = b""

    def become(self, state):
        """`up` and `down` cut open connections, as a restart does. `silent` holds them open, and passes nothing on."""

        async def apply():
            self._state = state
            while self._writers and state != "silent":
                self._writers.pop().transport.abort()

        self._call(apply())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._server.close)
        self.become("down")
        self._loop.call_soon_threadsafe(self._closed.set)
        self._thread.join()

    def _run(self):
        with self._runner:
            self._runner.run(self._closed.wait())

    def _call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _serve(self, reader, writer):
        if self._state == "down":
            return writer.transport.abort()
        self._writers.add(writer)
        with suppress(asyncio.CancelledError):  # Python 3.11 logs a handler that is cancelled
            far_reader, far_writer = await asyncio.open_connection(self._target.hostname, self._target.port)
            self._writers.add(far_writer)
            await asyncio.gather(self._pass_on(reader, far_writer), self._pass_on(far_reader, writer))

    async def _pass_on(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                self.heard += data
                if self._state == "up":
                    writer.write(data)
        writer.close()
