"""Runs the voice service under uvicorn, tuned for many calls that each send small frames.

What a call costs is mostly the process waking up for each of its frames, which arrive out of step
with the other calls'. So all the sockets are read together, on the beat of `decroche.beat`.
"""

import asyncio
import logging
import os
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import uvicorn
from fastapi import FastAPI

from decroche import beat
from decroche.exceptions import BadInputError
from decroche.guest_server import GuestServer, WebSocketProtocol
from decroche_app.voice.frames import MAX_FRAME_BYTES

# Cloud Run kills a container 10 s after asking it to stop.
_SECONDS_FOR_CALLS_TO_FINISH = 8
_SECONDS_FOR_A_CLIENT_TO_READ = 20
_MESSAGES_OF_A_BACKLOG = 4
_BYTES_WORTH_WAKING_FOR = 4096

_log = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    """Take the port now, so that a busy one is reported before any slow start-up work."""
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (")[0]
        raise BadInputError(f"Cannot listen on {host}:{port}: {reason}. Try --port.") from None
    # asyncio does this only for a socket that names its protocol. Connections inherit it, and
    # without it a small frame can wait 40 ms for the acknowledgement of the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@asynccontextmanager
async def serving(
    app: FastAPI, listener: socket.socket, *, seconds_to_finish: int = _SECONDS_FOR_CALLS_TO_FINISH
) -> AsyncIterator[None]:
    """Serve while the block runs. Leaving it hangs up the calls and waits for their journals."""

    class Protocol(_CallProtocol):
        poller = SocketPoller()

    config = uvicorn.Config(
        app,
        ws=Protocol,
        # Above our own limit, so that a frame which is merely too large gets an explanation.
        ws_max_size=4 * MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=seconds_to_finish,
    )
    server = GuestServer(config)
    running = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await running


class SocketPoller:
    """Reads small frames on the beat. The event loop is woken only for large ones."""

    def __init__(self) -> None:
        self._readers: dict[asyncio.Transport, tuple[int, Callable[[bytes], None]]] = {}
        self._is_scheduled = False

    def add(self, transport: asyncio.Transport, receive: Callable[[bytes], None]) -> None:
        """For a connection without TLS. Where the system cannot do this, the loop reads it all."""
        connection = transport.get_extra_info("socket")
        if _wake_only_for(connection, _BYTES_WORTH_WAKING_FOR):
            self._readers[transport] = connection.fileno(), receive
            if not self._is_scheduled:
                self._schedule()

    def remove(self, transport: asyncio.Transport) -> None:
        self._readers.pop(transport, None)

    def _schedule(self) -> None:
        self._is_scheduled = bool(self._readers)
        if self._is_scheduled:
            asyncio.get_running_loop().call_later(beat.seconds_to_wait(), self._read_all)

    def _read_all(self) -> None:
        self._schedule()
        for transport, (descriptor, receive) in list(self._readers.items()):
            if (
                transport.is_reading()
                and not transport.is_closing()
                and (data := _read(descriptor))
            ):
                try:
                    receive(data)
                except Exception:  # As the loop would: drop this connection, and read the others.
                    _log.exception("A connection's data could not be taken in.")
                    transport.abort()


class _CallProtocol(WebSocketProtocol):
    """Reads through the poller, and drops a client that has stopped reading.

    Merely closing that client's socket would wait for it to read, for ever.
    """

    poller: SocketPoller
    _abort_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.poller.add(self.transport, self.data_received)

    def connection_lost(self, exc: Exception | None) -> None:
        self.poller.remove(self.transport)
        super().connection_lost(exc)
        self._cancel_abort()

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading at each message. That costs system calls, so wait for a backlog."""
        if self.read_paused or self.queue.qsize() >= _MESSAGES_OF_A_BACKLOG:
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def pause_writing(self) -> None:
        super().pause_writing()
        self._abort_soon()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._cancel_abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if self in self.connections:
            self._abort_soon()

    def _abort_soon(self) -> None:
        if self._abort_timer is None:
            abort = self.transport.abort
            self._abort_timer = self.loop.call_later(_SECONDS_FOR_A_CLIENT_TO_READ, abort)

    def _cancel_abort(self) -> None:
        if self._abort_timer:
            self._abort_timer.cancel()
        self._abort_timer = None


def _wake_only_for(connection: socket.socket, size: int) -> bool:
    """The loop still wakes for the connection's end. Return whether the system can do this."""
    if sys.platform == "linux":  # On macOS and the BSDs, a read too would wait for that much.
        with suppress(OSError):
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, size)
            # gVisor accepts the option, and ignores it.
            return connection.getsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT) > 1
    return False


def _read(descriptor: int) -> bytes:
    try:
        return os.read(descriptor, _BYTES_WORTH_WAKING_FOR)
    except OSError:  # Nothing has come, or the loop is about to find the connection broken.
        return b""
