"""A model whose connection, as ADK sees it, never breaks: sockets come and go beneath it.

One `run_live` then lasts the whole call, so a tool that is running at a break is not cancelled,
and its result still comes out as an event.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from google.adk.models import BaseLlm, Gemini
from google.adk.models.base_llm_connection import BaseLlmConnection
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.genai import types

from decroche.agent.call_context import CallContext
from decroche.exceptions import EngineError
from decroche.live.backlog import Backlog
from decroche.live.engine import renew_token
from decroche.live.events import ConnectionLost, Reconnected
from decroche.live.faults import Budget, Fault, Persistence, diagnose
from decroche.live.link import Link
from decroche.live.translation import notice

_UNREAD_RESPONSES = 16


class LastingConnection(BaseLlmConnection):
    def __init__(self, live: Gemini, desk: CallContext, persistence: Persistence) -> None:
        self.failure: EngineError | None = None
        self._live = live
        self._desk = desk
        self._persistence = persistence
        self._budget = Budget(persistence.pauses)
        self._backlog = Backlog(desk.ledger)
        self._responses: asyncio.Queue[LlmResponse | None] = asyncio.Queue(_UNREAD_RESPONSES)
        self._tool_answered = asyncio.Event()
        self._link: Link | None = None
        self._is_first = True
        self._has_ended = False

    # ADK's side

    async def send_history(self, history: list[types.Content]) -> None:
        raise NotImplementedError("A call begins with no history.")

    async def send_realtime(self, blob: types.Blob) -> None:
        self.send(blob.data or b"")

    async def send_content(self, content: types.Content) -> None:
        for part in content.parts or ():
            if part.function_response:
                self._send_result(part.function_response)
            elif part.text:
                self.send(part.text)

    async def receive(self) -> AsyncGenerator[LlmResponse]:
        """ADK calls this until it yields nothing, and then ends the run."""
        while not self._has_ended:
            response = await self._responses.get()
            self._has_ended = response is None
            if response:
                yield response
            self._responses.task_done()

    async def close(self) -> None:
        """The socket closes when ADK leaves `LastingModel.connect`."""

    def send(self, item: bytes | str) -> None:
        self._backlog.add(item)
        if self._link and isinstance(item, bytes):
            self._link.send_audio(item)
        elif self._link:
            self._link.send([item])

    def _send_result(self, response: types.FunctionResponse) -> None:
        results = self._backlog.tool_answered(response.id, response.response or {})
        self._tool_answered.set()
        if results and self._link:
            self._link.send([results, *self._backlog.lost_results()])

    # The server's side

    async def stay_connected(self, request: LlmRequest) -> None:
        try:
            while True:
                await self._desk.sleep(await self._connect_once(request))
                self._is_first = False
        except EngineError as error:
            self.failure = error
        await self._responses.put(None)

    async def _connect_once(self, request: LlmRequest) -> float:
        """Return how long to wait before the next connection."""
        link, cause = None, None
        try:
            async with AsyncExitStack() as stack:
                link = await self._open(request, stack)
                await self._converse(link)
            fault = Fault("GoAway")
        except Exception as error:  # From four libraries and the OS.
            fault, cause = diagnose(error), error
        pause = self._budget.next_pause(fault, self._desk.now())
        is_refused = fault.is_rejection and link is None
        if fault.is_permanent or is_refused or pause is None:
            raise _failure(fault, cause) from cause
        if link and (cause or not self._backlog.is_between_turns):
            await self._responses.put(notice(ConnectionLost(fault.reason)))
        return pause

    async def _open(self, request: LlmRequest, stack: AsyncExitStack) -> Link:
        async with asyncio.timeout(self._persistence.setup):
            await renew_token(self._live)
            connection = await stack.enter_async_context(self._live.connect(request))
        return Link(connection, self._backlog, self._responses.put, self._persistence)

    async def _converse(self, link: Link) -> None:
        if self._is_first:
            link.send(self._backlog.unsent())
        else:
            await self._responses.put(notice(Reconnected()))
            await self._let_the_call_catch_up()
            link.send(self._backlog.catch_up())
        self._link = link
        try:
            await link.run()
        finally:
            self._link = None

    async def _let_the_call_catch_up(self) -> None:
        """The ledger must have the old connection's last words, and its tools their results."""
        await self._responses.join()
        while self._backlog.awaits_tools:
            self._tool_answered.clear()
            await self._tool_answered.wait()


def _failure(fault: Fault, cause: Exception | None) -> EngineError:
    if isinstance(cause, ValueError) and not isinstance(cause, OSError):
        # Its text quotes the message, and this one is logged.
        reason = f"a message could not be read ({fault.reason})."
    else:
        reason = repr(cause) if cause else fault.reason
    return EngineError(f"The Live session failed: {reason}")


class LastingModel(BaseLlm):
    connection: LastingConnection

    @asynccontextmanager
    async def connect(self, llm_request: LlmRequest) -> AsyncIterator[BaseLlmConnection]:
        staying = asyncio.create_task(self.connection.stay_connected(llm_request))
        try:
            yield self.connection
        finally:
            staying.cancel()
            await asyncio.wait([staying])

    def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse]:
        raise NotImplementedError("This model is for Live sessions only.")
