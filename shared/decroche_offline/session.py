"""One Live session: take a turn, let the dialogue decide, use its tools, say its answer.

Turns are answered one at a time, so whatever arrives during a tool call waits for its result.
A turn is worked out on a copy of the memory, which is dropped if the caller goes on talking.
So the work can begin at a pause, and is often done by the time that the pause ends the turn.
"""

import asyncio
import re
import uuid
from dataclasses import dataclass, field
from typing import Any

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE
from decroche.exceptions import BadInputError
from decroche_offline.dialogue.steps import Say, Step, UseTool
from decroche_offline.draft import Draft
from decroche_offline.ears import Ears
from decroche_offline.incoming import ClientMessage, FunctionResponse, Setup
from decroche_offline.memory import Memory
from decroche_offline.mouth import Mouth, Reply
from decroche_offline.outgoing import Outbox
from decroche_offline.sloppy import Moment
from decroche_offline.usage import Tokens, audio_tokens, json_tokens, text_tokens
from decroche_offline.workers import Workers

# These models end their turn at a tool call, and ADK runs no tool of theirs until they do.
_OLDER_MODEL = re.compile(r"gemini-(live-)?2\.")


@dataclass
class _Turn:
    memory: Memory
    action: Reply | UseTool | None
    transcript: list[str] = field(default_factory=list)
    transcript_moment: Moment = Moment.NEVER


@dataclass(frozen=True)
class _Call:
    id: str
    name: str
    result: asyncio.Future[dict[str, Any]] = field(default_factory=asyncio.Future)


class Session:
    def __init__(self, setup: Setup, memory: Memory, outbox: Outbox, workers: Workers) -> None:
        self._setup = setup
        self._memory = memory
        self._outbox = outbox
        self._workers = workers
        self._mouth = Mouth(outbox, workers, memory.dialogue.lang, setup.generation_config.voice)
        self._call: _Call | None = None
        self._draft = Draft(self._consider_speech)
        self._recognition: asyncio.Task[str] | None = None
        self.ears = Ears(setup, on_barge_in=self._mouth.interrupt, on_pause=self._draft.revise)

    async def take(self, message: ClientMessage) -> None:
        if message.realtime_input:
            await self.ears.take_realtime(message.realtime_input)
        elif message.client_content:
            self.ears.take_content(message.client_content)
        elif message.tool_response:
            for response in message.tool_response.function_responses:
                self._take_result(response)
        else:
            raise BadInputError("setup may be sent only once")

    async def converse(self) -> None:
        """Answer turns until cancelled."""
        self._outbox.setup_complete()
        self._remember(self._memory)
        while True:
            turn = await self._next_turn()
            await self._answer(turn)
            self._remember(turn.memory)
            self._outbox.turn_complete(turn.memory.bill)

    async def _next_turn(self) -> _Turn:
        said, turn = await self._draft.during(self.ears.next_turn())
        if isinstance(said, str):
            return await self._consider(said, text_tokens(said))
        while True:
            if not self.ears.goes_on(said):
                turn = turn or await self._consider_speech(said)
                await self.ears.leave_room()
                if not self.ears.goes_on(said):
                    return turn
            rest, turn = await self._draft.during(self.ears.next_turn(), after=said)
            assert isinstance(rest, bytes)
            said += rest

    async def _transcribe(self, pcm: bytes) -> str:
        """A thread cannot be cancelled, so drafts queue here, where a stale one can leave."""
        if self._recognition:
            await asyncio.wait([self._recognition])
        self._recognition = asyncio.create_task(
            self._workers.transcribe(pcm, self._memory.dialogue)
        )
        return await asyncio.shield(self._recognition)

    async def _consider_speech(self, pcm: bytes) -> _Turn:
        words = await self._transcribe(pcm)
        meant = await self._workers.run(self._memory.dialogue.respell, words)
        turn = await self._consider(meant, audio_tokens(pcm, CALLER_RATE))
        if words:
            faults = turn.memory.faults
            turn.transcript = faults.fragments(words)
            turn.transcript_moment = faults.transcript_moment(words)
        return turn

    async def _consider(self, words: str, tokens: Tokens) -> _Turn:
        memory = await self._workers.run(self._memory.for_next_turn)
        memory.bill.prompt += tokens
        memory.faults = memory.faults.after(words)
        step = await self._workers.run(memory.dialogue.hear, words)
        return _Turn(memory, await self._prepare(step, memory))

    async def _prepare(self, step: Step, memory: Memory) -> Reply | UseTool | None:
        if not isinstance(step, Say):
            return step
        text = memory.faults.paraphrase(step.text, memory.dialogue.lang)
        return await self._mouth.rehearse(text, burst=memory.faults.bursts())

    async def _answer(self, turn: _Turn) -> None:
        self._send_transcript(turn, Moment.AT_ONCE)
        while isinstance(turn.action, UseTool):
            step = await self._use(turn.action, turn)
            turn.action = await self._prepare(step, turn.memory)
        if turn.action:
            async for pcm in self._mouth.say(turn.action):
                turn.memory.bill.output += audio_tokens(pcm, ASSISTANT_RATE)
                self._send_transcript(turn, Moment.AFTER_FIRST_AUDIO)
            self.ears.drop_nudges()
        self._send_transcript(turn, Moment.AFTER_FIRST_AUDIO)

    async def _use(self, tool: UseTool, turn: _Turn) -> Step:
        memory = turn.memory
        memory.faults = memory.faults.after(tool.name)
        result = await self._call_tool(tool, turn)
        if memory.faults.repeats_call():
            result = await self._call_tool(tool, turn)
        return await self._workers.run(memory.dialogue.resume, tool.name, result)

    async def _call_tool(self, tool: UseTool, turn: _Turn) -> dict[str, Any]:
        self._call = _Call(f"call-{uuid.uuid4()}", tool.name)
        self._outbox.tool_call(self._call.id, tool)
        self._send_transcript(turn, Moment.AFTER_TOOL_CALL)
        if _OLDER_MODEL.search(self._setup.model) or turn.memory.faults.ends_turn_on_call():
            self._outbox.turn_complete()
        result = await self._call.result
        turn.memory.bill.output += json_tokens({tool.name: tool.args})
        turn.memory.bill.prompt += json_tokens(result)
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
            self._outbox.caller_transcript(fragment, finished=not turn.transcript)

    def _remember(self, memory: Memory) -> None:
        self._memory = memory
        self.ears.allow_pause(memory.dialogue.patience())
