"""One Live session: take a turn, let the dialogue decide, use its tools, say its answer.

Turns are answered one at a time, so whatever arrives during a tool call waits for its result. A
turn is worked out on a copy of the session's state, which is dropped if the caller goes on talking.
So the work can begin at a pause, and is often done by the time that the pause ends the turn.
"""

import asyncio
import copy
import inspect
import re
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar, TypeVarTuple, cast

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, duration, split
from decroche.exceptions import BadInputError
from decroche.language.lang import Lang
from decroche_offline.caller_input import CallerInput
from decroche_offline.dialogue.prompter import Say, Step, UseTool
from decroche_offline.dialogue.receptionist import Receptionist
from decroche_offline.protocol import (
    ClientMessage,
    FunctionResponse,
    OutgoingMessages,
    Setup,
    Tokens,
    Usage,
    audio_tokens,
    json_tokens,
    text_tokens,
)
from decroche_offline.sloppy import Moment, Sloppiness
from decroche_offline.speech.pronunciation import pieces
from decroche_offline.speech.recogniser import Recogniser
from decroche_offline.speech.voices import Voices

if TYPE_CHECKING:  # Its client takes a second to load.
    from decroche_offline.chat_dialogue import ChatDialogue

# These models end their turn at a tool call, and ADK runs no tool of theirs until they do.
_OLDER_MODEL = re.compile(r"gemini-(live-)?2\.")

_CHUNK_SECONDS = 0.2
# Clients refuse a message above 1 MiB, which is 16 s of audio.
_BURST_CHUNK_SECONDS = 10.0

_Result = TypeVar("_Result")

_Arguments = TypeVarTuple("_Arguments")


Dialogue: TypeAlias = "Receptionist | ChatDialogue"
DialogueFactory = Callable[[str], Receptionist]  # From the system instruction.


@dataclass(frozen=True)
class Workers:
    """The engine's slow work, on threads of its own.

    The voice service shares the event loop, and the loop's default threads too: its database calls
    must not queue behind a transcription.
    """

    threads: Executor
    recogniser: Recogniser
    voices: Voices

    async def transcribe(self, pcm: bytes, dialogue: Dialogue) -> str:
        lang, hints = dialogue.lang, dialogue.hints()
        return await self.run(self.recogniser.transcribe, pcm, lang, hints, dialogue.makes_sense)

    async def synthesise(self, text: str, lang: Lang, voice: str | None) -> bytes:
        return await self.run(self.voices.synthesise, text, lang, voice)

    async def decide(
        self, decide: Callable[[*_Arguments], Step | Awaitable[Step]], *arguments: *_Arguments
    ) -> Step:
        """The rules work on a thread. A chat model is only waited for."""
        if inspect.iscoroutinefunction(decide):
            return cast(Step, await decide(*arguments))
        return cast(Step, await self.run(decide, *arguments))

    async def run(self, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self.threads, work, *arguments)


@dataclass
class SessionState:
    """What a session knows between two turns."""

    dialogue: Dialogue
    usage: Usage
    faults: Sloppiness

    def for_next_turn(self) -> "SessionState":
        """Return a copy to work on: a turn may be abandoned."""
        return SessionState(copy.deepcopy(self.dialogue), self.usage.carried_over(), self.faults)


@dataclass(frozen=True)
class _Reply:
    """Text whose beginning is already audio, so that it can start with no wait."""

    pieces: list[str]
    ready: list[bytes]
    chunk_seconds: float


@dataclass
class _Turn:
    state: SessionState
    action: _Reply | UseTool | None
    transcript: list[str] = field(default_factory=list)
    transcript_moment: Moment = Moment.NEVER


@dataclass(frozen=True)
class _Call:
    id: str
    name: str
    result: asyncio.Future[dict[str, Any]] = field(default_factory=asyncio.Future)


class Session:
    def __init__(
        self, setup: Setup, state: SessionState, outgoing: OutgoingMessages, workers: Workers
    ) -> None:
        self._setup = setup
        self._state = state
        self._outgoing = outgoing
        self._workers = workers
        self._speaker = _Speaker(
            outgoing, workers, state.dialogue.lang, setup.generation_config.voice
        )
        self._call: _Call | None = None
        self._draft = Draft(self._consider_speech)
        self._recognition: asyncio.Task[str] | None = None
        self.caller_input = CallerInput(
            setup, on_barge_in=self._speaker.interrupt, on_pause=self._draft.revise
        )

    async def take(self, message: ClientMessage) -> None:
        if message.realtime_input:
            await self.caller_input.take_realtime(message.realtime_input)
        elif message.client_content:
            self.caller_input.take_content(message.client_content)
        elif message.tool_response:
            for response in message.tool_response.function_responses:
                self._take_result(response)
        else:
            raise BadInputError("setup may be sent only once")

    async def converse(self) -> None:
        """Answer turns until cancelled."""
        self._outgoing.setup_complete()
        self._remember(self._state)
        while True:
            turn = await self._next_turn()
            await self._answer(turn)
            self._remember(turn.state)
            self._outgoing.turn_complete(turn.state.usage)

    async def _next_turn(self) -> _Turn:
        said, turn = await self._draft.during(self.caller_input.next_turn())
        if isinstance(said, str):
            return await self._consider(said, text_tokens(said))
        while True:
            if not self.caller_input.goes_on(said):
                turn = turn or await self._consider_speech(said)
                await self.caller_input.leave_room()
                if not self.caller_input.goes_on(said):
                    return turn
            rest, turn = await self._draft.during(self.caller_input.next_turn(), after=said)
            assert isinstance(rest, bytes)
            said += rest

    async def _transcribe(self, pcm: bytes) -> str:
        """A thread cannot be cancelled, so drafts queue here, where a stale one can leave."""
        if self._recognition:
            await asyncio.wait([self._recognition])
        self._recognition = asyncio.create_task(self._workers.transcribe(pcm, self._state.dialogue))
        return await asyncio.shield(self._recognition)

    async def _consider_speech(self, pcm: bytes) -> _Turn:
        words = await self._transcribe(pcm)
        meant = await self._workers.run(self._state.dialogue.respell, words)
        turn = await self._consider(meant, audio_tokens(pcm, CALLER_RATE))
        if words:
            faults = turn.state.faults
            turn.transcript = faults.fragments(words)
            turn.transcript_moment = faults.transcript_moment(words)
        return turn

    async def _consider(self, words: str, tokens: Tokens) -> _Turn:
        state = await self._workers.run(self._state.for_next_turn)
        state.usage.prompt += tokens
        state.faults = state.faults.after(words)
        step = await self._workers.decide(state.dialogue.hear, words)
        return _Turn(state, await self._prepare(step, state))

    async def _prepare(self, step: Step, state: SessionState) -> _Reply | UseTool | None:
        if not isinstance(step, Say):
            return step
        text = state.faults.paraphrase(step.text, state.dialogue.lang)
        return await self._speaker.prepare(text, burst=state.faults.bursts())

    async def _answer(self, turn: _Turn) -> None:
        self._send_transcript(turn, Moment.AT_ONCE)
        while isinstance(turn.action, UseTool):
            step = await self._use(turn.action, turn)
            turn.action = await self._prepare(step, turn.state)
        if turn.action:
            async for pcm in self._speaker.say(turn.action):
                turn.state.usage.output += audio_tokens(pcm, ASSISTANT_RATE)
                self._send_transcript(turn, Moment.AFTER_FIRST_AUDIO)
            self.caller_input.drop_nudges()
        self._send_transcript(turn, Moment.AFTER_FIRST_AUDIO)

    async def _use(self, tool: UseTool, turn: _Turn) -> Step:
        state = turn.state
        state.faults = state.faults.after(tool.name)
        result = await self._call_tool(tool, turn)
        if state.faults.repeats_call():
            result = await self._call_tool(tool, turn)
        return await self._workers.decide(state.dialogue.resume, tool.name, result)

    async def _call_tool(self, tool: UseTool, turn: _Turn) -> dict[str, Any]:
        self._call = _Call(f"call-{uuid.uuid4()}", tool.name)
        self._outgoing.tool_call(self._call.id, tool)
        self._send_transcript(turn, Moment.AFTER_TOOL_CALL)
        if _OLDER_MODEL.search(self._setup.model) or turn.state.faults.ends_turn_on_call():
            self._outgoing.turn_complete()
        result = await self._call.result
        turn.state.usage.output += json_tokens({tool.name: tool.args})
        turn.state.usage.prompt += json_tokens(result)
        return result

    def _take_result(self, response: FunctionResponse) -> None:
        """Ignore any other result: its call may have been cancelled."""
        call = self._call
        if call and (response.id == call.id if response.id else response.name == call.name):
            self._call = None
            call.result.set_result(response.response)

    def _send_transcript(self, turn: _Turn, now: Moment) -> None:
        while turn.transcript and turn.transcript_moment <= now:
            fragment = turn.transcript.pop(0)
            self._outgoing.caller_transcript(fragment, finished=not turn.transcript)

    def _remember(self, state: SessionState) -> None:
        self._state = state
        self.caller_input.allow_pause(state.dialogue.patience())


class _Speaker:
    """Sends a reply sentence by sentence, until it is interrupted."""

    def __init__(
        self, outgoing: OutgoingMessages, workers: Workers, lang: Lang, voice: str | None
    ) -> None:
        self._outgoing = outgoing
        self._workers = workers
        self._lang = lang
        self._voice = voice
        self._is_sending = False
        self._plays_until = 0.0

    async def prepare(self, text: str, *, burst: bool) -> _Reply:
        parts = pieces(text)
        ready = [await self._synthesise(part) for part in (parts if burst else parts[:1])]
        return _Reply(parts, ready, _BURST_CHUNK_SECONDS if burst else _CHUNK_SECONDS)

    async def say(self, reply: _Reply) -> AsyncIterator[bytes]:
        """Send the reply, and yield the audio of each piece once it has gone."""
        self._is_sending = True
        ready = iter(reply.ready)
        for piece in reply.pieces:
            pcm = next(ready, None) or await self._synthesise(piece)
            if not self._is_sending:
                return
            self._send(piece, pcm, reply.chunk_seconds)
            yield pcm
        self._is_sending = False
        self._outgoing.generation_complete()

    def interrupt(self) -> None:
        """Stop, if a client that plays in real time would still have something to play."""
        if self._is_sending or time.monotonic() < self._plays_until:
            self._outgoing.interrupted()
        self._is_sending = False
        self._plays_until = 0.0

    async def _synthesise(self, piece: str) -> bytes:
        return await self._workers.synthesise(piece, self._lang, self._voice)

    def _send(self, piece: str, pcm: bytes, chunk_seconds: float) -> None:
        for chunk in split(pcm, chunk_seconds, ASSISTANT_RATE):
            self._outgoing.audio(chunk)
        self._outgoing.assistant_transcript(piece)
        starts = max(time.monotonic(), self._plays_until)
        self._plays_until = starts + duration(pcm, ASSISTANT_RATE)


class Draft(Generic[_Result]):
    """Work on a turn that is begun at the caller's pause, before we know that they are done."""

    def __init__(self, work: Callable[[bytes], Coroutine[None, None, _Result]]) -> None:
        """`work` must change nothing, since it may be cancelled or its result dropped."""
        self._work = work
        self._is_wanted = False
        self._earlier = b""
        self._speech: bytes | None = None
        self._task: asyncio.Task[_Result] | None = None

    def revise(self, speech: bytes | None) -> None:
        """Begin again from this speech, or only give up. Outside `during`, do nothing."""
        if self._is_wanted:
            self._drop()
            if speech:
                self._speech = speech
                self._task = asyncio.create_task(self._work(self._earlier + speech))

    async def during(
        self, turn: Awaitable[str | bytes], after: bytes = b""
    ) -> tuple[str | bytes, _Result | None]:
        """Return the turn, and the work's result if it was begun on exactly that turn.

        `after` is unanswered speech that the turn continues.
        """
        self._is_wanted, self._earlier = True, after
        try:
            said = await turn
            self._is_wanted = False
            is_current = isinstance(said, bytes) and said == self._speech
            return said, await self._task if self._task and is_current else None
        finally:
            self._is_wanted = False
            self._drop()

    def _drop(self) -> None:
        if self._task and not self._task.cancel() and not self._task.cancelled():
            self._task.exception()  # Nobody wants it. A real fault comes back with the whole turn.
        self._speech = self._task = None
