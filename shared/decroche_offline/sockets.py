"""The Live API's WebSocket: its opening, its two directions, and the code that it closes with."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from decroche.exceptions import BadInputError, DecrocheError
from decroche_offline.incoming import ClientMessage, Setup, parse
from decroche_offline.memory import DialogueFactory, Memory
from decroche_offline.outgoing import Outbox
from decroche_offline.session import Session
from decroche_offline.sloppy import Sloppiness
from decroche_offline.usage import Bill, json_tokens, text_tokens
from decroche_offline.workers import Workers

_log = logging.getLogger(__name__)

_LONGEST_REASON = 123  # Bytes, by the WebSocket standard.


@dataclass(frozen=True)
class LiveSockets:
    workers: Workers
    dialogue: DialogueFactory
    sloppy_seed: int | None

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        try:
            await self._run(socket)
        except* WebSocketDisconnect:
            pass
        except* Exception as errors:
            await _close(socket, errors.exceptions[0])

    async def _run(self, socket: WebSocket) -> None:
        setup = (await _receive(socket)).setup
        if not setup:
            raise BadInputError("the first message must be setup")
        outbox = Outbox(setup, is_vertex="aiplatform" in socket.url.path)
        session = Session(setup, await self._begin(setup), outbox, self.workers)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(session.converse())
            tasks.create_task(_write(socket, outbox))
            tasks.create_task(_read(socket, session))

    async def _begin(self, setup: Setup) -> Memory:
        instruction = setup.system_instruction.text
        dialogue = await self.workers.run(self.dialogue, instruction)
        bill = Bill(text_tokens(instruction) + json_tokens(setup.tools))
        return Memory(dialogue, bill, Sloppiness(self.sloppy_seed))


async def _read(socket: WebSocket, session: Session) -> None:
    while True:
        try:
            async with asyncio.timeout(session.ears.stall_timeout()):
                message = await _receive(socket)
        except TimeoutError:
            session.ears.end_stream()
        else:
            await session.take(message)


async def _write(socket: WebSocket, outbox: Outbox) -> None:
    while True:
        await socket.send_json(await outbox.next())


async def _receive(socket: WebSocket) -> ClientMessage:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(frame["code"])
    return parse(ClientMessage, frame.get("text") or frame.get("bytes") or "")


async def _close(socket: WebSocket, error: Exception) -> None:
    code = _close_code(error)
    if code == status.WS_1011_INTERNAL_ERROR:
        # A reason is too short to hold a mend, and only our own bugs need a traceback.
        cause = None if isinstance(error, DecrocheError) else error
        _log.error("The offline engine failed: %s", error, exc_info=cause)
    reason = str(error).encode()[:_LONGEST_REASON].decode(errors="ignore")
    with suppress(WebSocketDisconnect, RuntimeError):  # The client may have left first.
        await socket.close(code, reason)


def _close_code(error: Exception) -> int:
    if isinstance(error, BadInputError):
        return status.WS_1007_INVALID_FRAME_PAYLOAD_DATA
    return status.WS_1011_INTERNAL_ERROR
