"""The caller's side of a call: their audio, words and keys, into the ledger and on to the model."""

from collections.abc import Iterator, Sequence

from decroche.agent.instruction import as_caller_text
from decroche.audio.pcm import CALLER_RATE, byte_count
from decroche.audio.speech_detection import SpeechDetector, SpeechEnded, SpeechStarted
from decroche.call.actions import Action, RecordCaller, SendAudio, SendText
from decroche.call.deadlines import Deadlines
from decroche.call.state import CallState
from decroche.call.transcripts import CallerTurn, Captions, rejoined
from decroche.live.events import CallerTranscript
from decroche.records import journal_entries as journal

_SECONDS_BETWEEN_WORDS = 0.1
_SECONDS_BETWEEN_PIECES = 3
_MAX_UNJOURNALLED_PIECES = 200
_MOST_BYTES_UNANALYSED = byte_count(0.2, CALLER_RATE)


class CallerSide:
    def __init__(self, state: CallState, deadlines: Deadlines) -> None:
        self.captions = Captions("caller")
        self.turn = CallerTurn()
        self._ledger = state.ledger
        self._latency = state.latency
        self._turns = state.turns
        self._deadlines = deadlines
        self._detector = SpeechDetector()
        self._unanalysed = b""
        self._heard_at = 0.0
        self._unjournalled: list[str] = []
        self._last_piece_at = 0.0
        self._entered_at = 0.0

    @property
    def is_speaking(self) -> bool:
        return self._detector.is_speaking

    @property
    def active_at(self) -> float:
        """When they last spoke, typed or pressed a key."""
        return max(self._detector.last_speech_at, self._entered_at)

    def audio(self, pcm: bytes, now: float) -> Iterator[Action]:
        yield RecordCaller(pcm)
        yield from self._pass_on(self._turns.hear(pcm, now), now)

    def analyse(self) -> None:
        """Catch up with the audio. Do this before any other event, which may depend on it."""
        if pcm := self._unanalysed:
            self._unanalysed = b""
            self._note_speech(self._detector.feed(pcm, self._heard_at), self._heard_at)

    def tick(self, now: float) -> Iterator[Action]:
        yield from self._pass_on(self._turns.overdue(now), now)
        self.analyse()
        self._note_speech(self._detector.tick(now), now)
        has_finished = not self.is_speaking and now - self._last_piece_at > _SECONDS_BETWEEN_PIECES
        if has_finished or len(self._unjournalled) > _MAX_UNJOURNALLED_PIECES:
            yield from self.journal_speech()

    def is_echo(self, event: CallerTranscript, now: float) -> bool:
        """Whether it only repeats the assistant. If so, its earlier pieces are forgotten too."""
        is_echo = event.final and self._turns.is_echo(event.text, now)
        if is_echo:
            self.captions.drop()
            self.turn.drop_unfinished()
        return is_echo

    def transcript(self, event: CallerTranscript, now: float) -> Iterator[Action]:
        self.turn.add(event.text, now, final=event.final)
        if not event.final:
            yield self.captions.extend(event.text)
        elif event.text.strip():
            self._unjournalled.append(event.text)
            self._last_piece_at = now
            self._ledger.caller_said(event.text, now)
            self._turns.caller_said(event.text, now)
            yield from self.captions.show(event.text)

    def journal_speech(self) -> Iterator[Action]:
        """Journal the pieces of a turn as one, so that a number among them is masked."""
        pieces, self._unjournalled = self._unjournalled, []
        if pieces:
            yield journal.Transcript("caller", rejoined(pieces), "voice")

    def typed(self, text: str, now: float) -> Iterator[Action]:
        self._ledger.caller_entered(text, "text", now)
        self._entered(text, now)
        yield SendText(as_caller_text(text))

    def pressed(self, key: str, now: float) -> None:
        if key != "#":  # It only ends an entry.
            self._ledger.caller_entered(key, "key", now)
        self._entered(key, now)

    def _pass_on(self, chunks: Sequence[bytes], now: float) -> Iterator[Action]:
        if pcm := b"".join(chunks):
            yield SendAudio(pcm)
            # The model gets each chunk at once, but analysing several costs little more than one.
            self._unanalysed += pcm
            self._heard_at = now
            if len(self._unanalysed) >= _MOST_BYTES_UNANALYSED:
                self.analyse()

    def _entered(self, text: str, now: float) -> None:
        self._entered_at = now
        self._turns.caller_said(text, now)
        self._latency.caller_finished("text", now)

    def _note_speech(self, changes: Sequence[SpeechStarted | SpeechEnded], now: float) -> None:
        for change in changes:
            if isinstance(change, SpeechStarted):
                self._ledger.caller_started_speaking(change.at)
                self._deadlines.caller_began()
            else:
                self._ledger.caller_stopped_speaking(change.at, change.seconds)
                self._latency.caller_finished("speech", change.at)
                self._deadlines.caller_paused(change.at, now)
        # A quick reply may come before the detector is sure that the speech is over.
        if self.is_speaking and now - self._detector.last_speech_at > _SECONDS_BETWEEN_WORDS:
            self._latency.caller_finished("speech", self._detector.last_speech_at)
