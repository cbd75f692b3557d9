"""A short call on the production session, with a record of everything that came back."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from google.genai import types

from decroche.agent.call_context import CallContext
from decroche.agent.instruction import PICK_UP_NOTE
from decroche.agent.results import Result
from decroche.audio.pcm import CALLER_RATE, silence, split
from decroche.consent.ledger import Ledger
from decroche.exceptions import EngineError
from decroche.live.engine import Engine
from decroche.live.events import LiveEvent, ToolCall, TurnComplete
from decroche.live.reconnection import RetryPolicy
from decroche.live.session import LiveSession
from decroche.services import ClinicServices
from decroche.storage.sqlite import SqliteStore
from decroche_app.demo.seeding import demo_clinics
from decroche_app.operations.doctor.findings import Timeouts, describe_error
from decroche_app.operations.doctor.live_setup import LiveSetup, observed

# The second is for a model that misheard, or that asks a question before it looks.
CALLER_LINES = (
    "I need a back pain session tomorrow morning.",
    "It is for back pain, as soon as possible, with anyone.",
)
CALLER_STYLE = "clearly, like a radio announcer"

_CHUNK_SECONDS = 0.05
_PAUSES_FOR_A_NOTE = 4


@dataclass
class Turn:
    """What we said, and all that came back before we spoke again."""

    line: str
    is_spoken: bool
    events: list[LiveEvent] = field(default_factory=list)

    @property
    def has_tool_call(self) -> bool:
        return any(isinstance(event, ToolCall) for event in self.events)

    @property
    def is_answered(self) -> bool:
        marks = [event for event in self.events if isinstance(event, ToolCall | TurnComplete)]
        return bool(marks) and isinstance(marks[-1], TurnComplete)


@dataclass
class Trace:
    turns: list[Turn] = field(default_factory=list)
    messages: list[types.LiveServerMessage] = field(default_factory=list)
    """As they came off the socket."""
    error: str | None = None
    """Why the session ended before we did."""


class _SlowContext(CallContext):
    """Takes its time over each tool, to show what the model sends before the result."""

    def __init__(self, services: ClinicServices, seconds: float) -> None:
        super().__init__(services, Ledger("doctor"))
        self._seconds = seconds

    async def run(self, tool: Callable[[], Awaitable[Result]]) -> Result:
        await asyncio.sleep(self._seconds)
        return await super().run(tool)


@asynccontextmanager
async def trial_context(timeouts: Timeouts) -> AsyncIterator[CallContext]:
    """A demo clinic with an agenda in memory, so that no real one is touched."""
    store = SqliteStore(Path(":memory:"))
    context = _SlowContext(ClinicServices(store, demo_clinics()["demo-en"]), timeouts.tool)
    try:
        yield context
    finally:
        await context.close()
        await store.close()


class TrialCall:
    def __init__(
        self, engine: Engine, setup: LiveSetup, context: CallContext, timeouts: Timeouts
    ) -> None:
        self._trace = Trace()
        # A session that reconnected would hide the very faults that are looked for.
        once = RetryPolicy(pauses=(), setup=timeouts.answer)
        watched = observed(engine, setup, self._trace.messages)
        self._session = LiveSession(watched, context, retries=once)
        self._timeouts = timeouts
        self._unsent: deque[bytes] = deque()
        self._changed = asyncio.Condition()

    async def ask_for_a_slot(self, speech: Mapping[str, bytes]) -> Trace:
        """A line that has no `speech` is typed, so that the rest can still be checked."""
        return await self._converse([PICK_UP_NOTE, *CALLER_LINES], speech)

    async def type_in(self, line: str, *, after: str | None = None) -> Trace:
        """`after` is a note that comes first, and needs no answer."""
        return await self._converse([line], {}, after)

    async def _converse(
        self, lines: Sequence[str], speech: Mapping[str, bytes], note: str | None = None
    ) -> Trace:
        async with asyncio.TaskGroup() as tasks:
            background = [tasks.create_task(self._listen()), tasks.create_task(self._stream())]
            if note:
                self._trace.turns.append(Turn(note, is_spoken=False))
                self._session.send_text(note)
                await asyncio.sleep(_PAUSES_FOR_A_NOTE * self._timeouts.pause)
            for line in lines:
                turn = await self._say(line, speech.get(line))
                if turn.has_tool_call or self._trace.error:
                    break
            for task in background:
                task.cancel()
        return self._trace

    async def _say(self, line: str, pcm: bytes | None) -> Turn:
        turn = Turn(line, is_spoken=pcm is not None)
        self._trace.turns.append(turn)
        if pcm is None:
            self._session.send_text(line)
        else:
            self._unsent.extend(split(pcm, _CHUNK_SECONDS, CALLER_RATE))
        with suppress(TimeoutError):  # The checks say what was missing.
            async with asyncio.timeout(self._timeouts.answer):
                await self._until_answered(turn)
                # Usage, a transcript, or even the tool call may follow the end of a turn.
                await asyncio.sleep(self._timeouts.pause)
                await self._until_answered(turn)
        return turn

    async def _until_answered(self, turn: Turn) -> None:
        async with self._changed:
            await self._changed.wait_for(lambda: turn.is_answered or self._trace.error)

    async def _stream(self) -> None:
        """In real time and without a gap, like a microphone: the model must find the turn's end."""
        quiet = silence(_CHUNK_SECONDS, CALLER_RATE)
        while True:
            self._session.send_audio(self._unsent.popleft() if self._unsent else quiet)
            await asyncio.sleep(_CHUNK_SECONDS)

    async def _listen(self) -> None:
        try:
            async with aclosing(self._session.events()) as events:
                async for event in events:
                    self._trace.turns[-1].events.append(event)
                    await self._announce()
            self._trace.error = "The server closed the session."
        except EngineError as error:
            self._trace.error = describe_error(error.__cause__ or error)
        await self._announce()

    async def _announce(self) -> None:
        async with self._changed:
            self._changed.notify_all()
