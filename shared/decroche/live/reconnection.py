"""A model whose connection, as ADK sees it, never breaks: sockets come and go beneath it.

One `run_live` then lasts the whole call, so a tool that is running at a break is not cancelled,
and its result still comes out as an event.

Why a connection ended, whether another is worth trying, and how soon.
"""

import asyncio
import random
import re
import ssl
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from google.adk.models import BaseLlm, Gemini
from google.adk.models.base_llm_connection import BaseLlmConnection
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.auth.exceptions import TransportError
from google.genai import types
from google.genai.errors import APIError
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.frames import CloseCode

from decroche.agent.call_context import CallContext
from decroche.agent.results import Result
from decroche.exceptions import EngineError
from decroche.live.backlog import Backlog
from decroche.live.engine import renew_token
from decroche.live.events import ConnectionLost, Reconnected
from decroche.live.model_socket import ModelSocket
from decroche.live.translation import notice

# These close with the same codes as other faults: only the reason tells them apart. Google's
# message for a busy service may mention billing too, so it is looked for first.
_IS_BUSY = re.compile(r"quota|resource.{0,10}exhausted|too many requests|\b429\b", re.IGNORECASE)
_WILL_NOT_PASS = re.compile(r"billing|api key", re.IGNORECASE)
_REJECTIONS = (CloseCode.INVALID_DATA, CloseCode.POLICY_VIOLATION, 400, 401, 403, 404)
_TOO_MANY_REQUESTS = 429
_BUDGET_SECONDS = 60
# With it the pauses add up to under 9 s, and a call waits 15 s for its greeting.
_SECONDS_MORE_WHEN_BUSY = 0.5


@dataclass(frozen=True)
class RetryPolicy:
    """In seconds."""

    pauses: tuple[float, ...] = (0, 0.25, 0.5, 1, 2, 2)
    """Before each new connection. One break more than this within a minute ends the session."""
    setup: float = 5
    """For `setupComplete`."""
    turn_end: float = 2
    """After a GoAway, for the end of a turn whose audio has all been played."""


@dataclass(frozen=True)
class Fault:
    reason: str
    """Holds nothing that the server wrote, so it may be logged."""
    is_permanent: bool = False
    is_rejection: bool = False
    """The server objects to what it was sent."""
    is_busy: bool = False


def diagnose(error: Exception) -> Fault:
    match error:
        case APIError():
            return _from_server(error.code, str(error.details))
        case InvalidStatus():
            return _from_server(error.response.status_code, "")
        case TimeoutError():
            return Fault("no answer")
        case ssl.SSLCertVerificationError():
            return Fault("untrusted certificate", is_permanent=True)
        case OSError() | EOFError() | WebSocketException() | TransportError():
            return Fault(type(error).__name__)
    return Fault(type(error).__name__, is_permanent=True)


def _from_server(code: int, reason: str) -> Fault:
    if code == _TOO_MANY_REQUESTS or _IS_BUSY.search(reason):
        return Fault("resource exhausted", is_busy=True)
    is_permanent = bool(_WILL_NOT_PASS.search(reason))
    return Fault(f"code {code}", is_permanent=is_permanent, is_rejection=code in _REJECTIONS)


class RetryBudget:
    """Counts breaks by time. ADK's own count starts again at each connection, however brief."""

    def __init__(self, pauses: tuple[float, ...]) -> None:
        self._pauses = pauses
        self._breaks: list[float] = []

    def next_pause(self, fault: Fault, now: float) -> float | None:
        """Return None once it is spent."""
        self._breaks = [*(at for at in self._breaks if now - at < _BUDGET_SECONDS), now]
        if len(self._breaks) > len(self._pauses):
            return None
        pause = self._pauses[len(self._breaks) - 1] + fault.is_busy * _SECONDS_MORE_WHEN_BUSY
        # An outage breaks every call at once, and they should not all come back at once.
        return pause * random.uniform(0.75, 1)


_UNREAD_RESPONSES = 16


class ReconnectingConnection(BaseLlmConnection):
    def __init__(self, live: Gemini, context: CallContext, retries: RetryPolicy) -> None:
        self.failure: EngineError | None = None
        self._live = live
        self._context = context
        self._retries = retries
        self._budget = RetryBudget(retries.pauses)
        self._backlog = Backlog(context.ledger)
        self._responses: asyncio.Queue[LlmResponse | None] = asyncio.Queue(_UNREAD_RESPONSES)
        self._tool_answered = asyncio.Event()
        self._link: ModelSocket | None = None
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
        results = self._backlog.tool_answered(
            response.id, Result.from_json(response.response or {})
        )
        self._tool_answered.set()
        if results and self._link:
            self._link.send([results, *self._backlog.lost_results()])

    # The server's side

    async def stay_connected(self, request: LlmRequest) -> None:
        try:
            while True:
                await self._context.sleep(await self._connect_once(request))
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
        pause = self._budget.next_pause(fault, self._context.now())
        is_refused = fault.is_rejection and link is None
        if fault.is_permanent or is_refused or pause is None:
            raise _failure(fault, cause) from cause
        if link and (cause or not self._backlog.is_between_turns):
            await self._responses.put(notice(ConnectionLost(fault.reason)))
        return pause

    async def _open(self, request: LlmRequest, stack: AsyncExitStack) -> ModelSocket:
        async with asyncio.timeout(self._retries.setup):
            await renew_token(self._live)
            connection = await stack.enter_async_context(self._live.connect(request))
        return ModelSocket(connection, self._backlog, self._responses.put, self._retries.turn_end)

    async def _converse(self, link: ModelSocket) -> None:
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


class ReconnectingModel(BaseLlm):
    connection: ReconnectingConnection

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
