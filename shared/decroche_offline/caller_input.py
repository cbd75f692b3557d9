"""The caller's side of a session: audio and text in, whole turns out, in the order they began."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from itertools import takewhile

from decroche.audio.pcm import CALLER_RATE, duration
from decroche.exceptions import BadInputError
from decroche_offline.protocol import ActivityDetection, ClientContent, RealtimeInput, Setup
from decroche_offline.speech.turns import SpeechEnded, SpeechStarted, TurnDetector, TurnRules

# Audio arrives in bursts, so a gap on the wire must outlast the pause by this much.
_JITTER = 0.3
# Past this, answer what there is, or someone who never stops would never get a reply.
_LONGEST_JOINED = 15.0
# However soon a reply is ready, speech that resumes this long after the pause still joins the turn.
_GRACE = 0.25
_LONGEST_MARKED = 120.0
_LONGEST_LIVE_FRAME = 0.2
# After replaying a history, ADK sends this text to have its last turn answered.
_ANSWER_THE_HISTORY = "."
_NUDGE = "[nudge]"
# A call waits longer than this to nudge, so a nudge this soon after a reply crossed it on the way.
_CROSSING = 2.0


class CallerInput:
    def __init__(
        self,
        setup: Setup,
        on_barge_in: Callable[[], None],
        on_pause: Callable[[bytes | None], None],
    ) -> None:
        """`on_pause` is given the speech so far when the caller pauses, and None if they go on."""
        detection = setup.realtime_input_config.automatic_activity_detection
        self._is_automatic = not detection.disabled
        self._detector = TurnDetector(_rules(detection))
        self._on_barge_in = on_barge_in
        self._on_pause = on_pause
        self._expects_history = setup.history_config.initial_history_in_client_content
        self._unanswered: list[str] = []
        self._marked: bytearray | None = None
        # Speech takes its place in line when it starts, as the promise of its audio.
        self._turns: deque[str | asyncio.Future[bytes]] = deque()
        self._speech: asyncio.Future[bytes] = asyncio.Future()
        self._arrival = asyncio.Event()
        self._may_answer_at = 0.0
        self._ignores_nudges_until = 0.0

    async def next_turn(self) -> str | bytes:
        """Wait for text, or for the whole of some speech."""
        while not self._turns:
            self._arrival.clear()
            await self._arrival.wait()
        turn = self._turns.popleft()
        return turn if isinstance(turn, str) else await turn

    def goes_on(self, speech: bytes) -> bool:
        """Has the caller spoken again since this speech, which is not answered yet?"""
        has_resumed = bool(self._turns) and not isinstance(self._turns[0], str)
        is_short = duration(speech, CALLER_RATE) < _LONGEST_JOINED
        return self._is_automatic and has_resumed and is_short

    async def leave_room(self) -> None:
        """Wait a moment after a short pause, in case the caller was only drawing breath."""
        await asyncio.sleep(self._may_answer_at - time.monotonic())

    def drop_nudges(self) -> None:
        """They asked for the answer that has just been given, which was only slow."""
        self._turns = deque(turn for turn in self._turns if turn != _NUDGE)
        self._ignores_nudges_until = time.monotonic() + _CROSSING

    def allow_pause(self, extra_seconds: float) -> None:
        self._detector.patience = extra_seconds

    def stall_timeout(self) -> float | None:
        """How long to wait for more audio before calling `end_stream`."""
        return self._detector.pause_left + _JITTER if self._detector.in_turn else None

    def end_stream(self) -> None:
        self._follow(self._detector.flush())

    async def take_realtime(self, message: RealtimeInput) -> None:
        if self._is_automatic:
            await self._detect(message)
        else:
            self._follow_markers(message)
        if message.text == _ANSWER_THE_HISTORY and self._unanswered:
            self._complete_text()
        elif message.text:
            self._add_text(message.text)

    def take_content(self, content: ClientContent) -> None:
        """Keep what the caller wrote since the model last spoke. Older history is ignored."""
        latest = list(takewhile(lambda turn: turn.role == "user", reversed(content.turns)))
        self._unanswered += [turn.text for turn in reversed(latest) if turn.text]
        if content.turn_complete and not self._expects_history:
            self._complete_text()
        self._expects_history = False

    async def _detect(self, message: RealtimeInput) -> None:
        if message.activity_start or message.activity_end:
            raise BadInputError("activity markers need automatic activity detection to be disabled")
        if pcm := message.pcm():
            before = self._detector.paused_speech
            self._follow(await self._feed(pcm))
            if self._detector.in_turn and self._detector.paused_speech is not before:
                self._on_pause(self._detector.paused_speech)
        if message.audio_stream_end:
            self.end_stream()

    async def _feed(self, pcm: bytes) -> list[SpeechStarted | SpeechEnded]:
        # On a busy machine, a trip to a thread takes longer than a live frame lasts.
        if duration(pcm, CALLER_RATE) <= _LONGEST_LIVE_FRAME:
            return self._detector.feed(pcm)
        # Not on the engine's threads: a barge-in cannot wait for a free one.
        return await asyncio.to_thread(self._detector.feed, pcm)

    def _follow(self, events: Iterable[SpeechStarted | SpeechEnded]) -> None:
        for event in events:
            if isinstance(event, SpeechStarted):
                self._on_barge_in()
                self._start_speech()
            else:
                self._may_answer_at = time.monotonic() + _GRACE - self._detector.patience
                self._speech.set_result(event.pcm)

    def _follow_markers(self, message: RealtimeInput) -> None:
        if message.activity_start and self._marked is None:
            self._marked = bytearray()
            self._start_speech()
        if self._marked is None:
            return
        self._marked += message.pcm()
        if duration(self._marked, CALLER_RATE) > _LONGEST_MARKED:
            raise BadInputError(f"no activityEnd after {_LONGEST_MARKED:g} s of audio")
        if message.activity_end or message.audio_stream_end:
            self._speech.set_result(bytes(self._marked))
            self._marked = None

    def _start_speech(self) -> None:
        self._speech = asyncio.Future()
        self._add(self._speech)

    def _complete_text(self) -> None:
        text, self._unanswered = " ".join(self._unanswered), []
        self._add_text(text)

    def _add_text(self, text: str) -> None:
        if text == _NUDGE and time.monotonic() < self._ignores_nudges_until:
            return
        is_note = text.startswith("[")  # From the call layer, not from the caller.
        if self._is_automatic and not is_note:
            self._on_barge_in()
        self._add(text)

    def _add(self, turn: str | asyncio.Future[bytes]) -> None:
        self._turns.append(turn)
        self._arrival.set()


def _rules(detection: ActivityDetection) -> TurnRules:
    asked = {"onset": detection.prefix_padding_ms, "pause": detection.silence_duration_ms}
    return TurnRules(**{rule: ms / 1000 for rule, ms in asked.items() if ms is not None})
