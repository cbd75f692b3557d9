"""Runs the voice service under uvicorn."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI

from decroche.exceptions import BadInputError
from decroche.guest_server import GuestServer, WebSocketProtocol
from decroche_app.voice.frames import MAX_FRAME_BYTES
from decroche_app.voice.socket_poller import Rounds

# Cloud Run kills a container 10 s after asking it to stop.
_SECONDS_FOR_CALLS_TO_FINISH = 8
_SECONDS_FOR_A_CLIENT_TO_READ = 20
_MESSAGES_OF_A_BACKLOG = 4


class _ThriftyProtocol(WebSocketProtocol):
    """Spends as little as it can on each of a call's small frames."""

    rounds: Rounds

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.rounds.add(self.transport, self.data_received)

    def connection_lost(self, exc: Exception | None) -> None:
        self.rounds.remove(self.transport)
        super().connection_lost(exc)

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading at each message. That costs system calls, so wait for a backlog."""
        if self.read_paused or self.queue.qsize() >= _MESSAGES_OF_A_BACKLOG:
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False


class _ImpatientProtocol(_ThriftyProtocol):
    """Drops a client that has stopped reading. Closing would wait for it to read, for ever."""

    _deadline: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._abort_soon()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._spare()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if self in self.connections:
            self._abort_soon()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._spare()

    def _abort_soon(self) -> None:
        if self._deadline is None:
            abort = self.transport.abort
            self._deadline = self.loop.call_later(_SECONDS_FOR_A_CLIENT_TO_READ, abort)

    def _spare(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None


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
    server = GuestServer(_config(app, seconds_to_finish))
    running = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await running


def _config(app: FastAPI, seconds_to_finish: int) -> uvicorn.Config:
    class Protocol(_ImpatientProtocol):
        rounds = Rounds()

    return uvicorn.Config(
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
