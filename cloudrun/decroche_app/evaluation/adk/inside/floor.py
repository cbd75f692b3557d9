"""Feeds the ledger under `adk eval`, as the call's state machine does on a real line.

ADK's caller answers as soon as a reply has been produced, and sends its own audio all at once. The
guard would rightly find that nothing was heard. So the clock here jumps over each stretch of
speech: the caller is one who always listens to the end.
"""

import time

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, duration, trimmed
from decroche.consent.ledger import Ledger
from decroche.live import events as live
from decroche.records.recording import RecordingWriter


class Floor:
    def __init__(self, ledger: Ledger, recording: RecordingWriter | None) -> None:
        self.ledger = ledger
        self._recording = recording
        self._origin = time.monotonic()

    def now(self) -> float:
        return time.monotonic() - self._origin

    @property
    def silent_from(self) -> float:
        """When all that the assistant has said will have been played."""
        now, playback = self.now(), self.ledger.playback
        return now + playback.sent - playback.position(now)

    def listen_to_the_end(self) -> None:
        self._skip(self.silent_from - self.now())

    def caller_typed(self, text: str) -> None:
        self.ledger.caller_entered(text, "text", self.now())

    def caller_spoke(self, pcm: bytes) -> None:
        self.ledger.caller_started_speaking(self.now())
        speech_seconds = duration(trimmed(pcm), CALLER_RATE)
        self._skip(speech_seconds)
        self.ledger.caller_stopped_speaking(self.now(), speech_seconds)
        self._skip(duration(pcm, CALLER_RATE) - speech_seconds)
        if self._recording:
            self._recording.add_caller(pcm, self.now())

    def take(self, event: live.LiveEvent) -> None:
        match event:
            case live.AssistantAudio(pcm):
                self._play(pcm)
            case live.AssistantTranscript(text, final=False):
                self.ledger.assistant_words(text)
            case live.CallerTranscript(text, final=True) if text.strip():
                self.ledger.caller_said(text, self.now())
            case live.ToolCall() | live.TurnComplete():
                self.ledger.assistant_finished()
            case live.Interrupted():
                self.ledger.playback_cleared(self.now())

    def _play(self, pcm: bytes) -> None:
        self.ledger.assistant_audio(duration(pcm, ASSISTANT_RATE), self.now())
        if self._recording:
            self._recording.add_assistant(pcm, self.now())

    def _skip(self, seconds: float) -> None:
        self._origin -= seconds
