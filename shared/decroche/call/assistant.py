"""The assistant's side of a call: the model's speech, and what the call says itself."""

from collections.abc import Iterator

from decroche.agent.instruction import said_note
from decroche.audio.pcm import ASSISTANT_RATE, duration, split
from decroche.call import actions as do
from decroche.call.actions import Action
from decroche.call.latency import LatencyMeter
from decroche.call.phrases import Speech
from decroche.call.transcripts import Captions
from decroche.call.turn_taking import TurnTaking
from decroche.consent.ledger import Ledger
from decroche.records import journal_entries as journal

_PHRASE_CHUNK_SECONDS = 0.5
# A model that runs on for ever must not fill the line's buffers.
_MAX_SECONDS_UNPLAYED = 120


class AssistantSide:
    def __init__(self, ledger: Ledger, latency: LatencyMeter, turns: TurnTaking) -> None:
        self.captions = Captions("assistant")
        self.is_model_replying = False
        self.model_muted_at: float | None = None
        """While this is set, the call has the floor and what the model says is dropped."""
        self._ledger = ledger
        self._playback = ledger.playback
        self._latency = latency
        self._turns = turns
        self._protected_until = 0.0
        self._is_clear_due = False

    def is_quiet(self, now: float) -> bool:
        return self._playback.has_reached(self._playback.sent, now)

    # The model

    def model_audio(self, pcm: bytes, now: float) -> Iterator[Action]:
        if self._playback.sent - self._playback.position(now) > _MAX_SECONDS_UNPLAYED:
            return
        yield self._play(pcm, now)
        self._ledger.assistant_audio(duration(pcm, ASSISTANT_RATE), now)
        if not self.is_model_replying:
            yield from self._time_the_answer(now)
        self.is_model_replying = True

    def model_words(self, text: str, *, final: bool) -> Iterator[Action]:
        if final:
            yield from self.captions.finish(source="model")
        else:
            self._ledger.assistant_words(text)
            yield from self.captions.extend(text)

    def model_finished(self) -> None:
        self.is_model_replying = False
        self._ledger.assistant_finished()

    def model_broke_off(self) -> Iterator[Action]:
        """What it has sent still plays, but the rest will never come."""
        self.is_model_replying = False
        self._ledger.assistant_broke_off()
        yield from self.captions.finish(source="model")

    def model_interrupted(self, now: float) -> Iterator[Action]:
        # A line can only drop all of its queue, so what follows a protected phrase plays too.
        if self._is_protected(now):
            yield from self.model_broke_off()
        else:
            self._turns.model_interrupted(now)
            yield from self._clear(now)

    def unmute_model(self) -> None:
        self.model_muted_at = None

    def cut_model_short(self, now: float) -> Iterator[Action]:
        """What is queued behind a protected phrase is dropped as soon as that phrase ends."""
        yield from self.take_floor(now)
        self._is_clear_due = not self.is_quiet(now)

    def tick(self, now: float) -> Iterator[Action]:
        if self._is_clear_due and not self._is_protected(now):
            self._is_clear_due = False
            yield from self._clear(now)

    # The call

    def announce(self, speech: Speech, now: float, *, protect: bool = False) -> Iterator[Action]:
        """Say this in the model's place, and wait for the caller."""
        yield from self.take_floor(now)
        yield from self.answer(speech, now, protect=protect)
        yield from self.end_turn(speech.text)

    def take_floor(self, now: float, *, at_any_cost: bool = False) -> Iterator[Action]:
        self.model_muted_at = now
        if self.is_quiet(now) or (self._is_protected(now) and not at_any_cost):
            yield from self.model_broke_off()
        else:
            yield from self._clear(now)

    def answer(self, speech: Speech, now: float, *, protect: bool = False) -> Iterator[Action]:
        yield from self.say(speech, now, protect=protect)
        yield from self._time_the_answer(now)

    def say(self, speech: Speech, now: float, *, protect: bool = False) -> Iterator[Action]:
        """Play it after what is queued. With `protect`, no interruption can clear it."""
        yield from self._phrase(speech, now)
        self._ledger.call_said(speech.text, duration(speech.pcm, ASSISTANT_RATE), now)
        if protect:
            self._protected_until = self._playback.sent

    def fill(self, speech: Speech, now: float) -> Iterator[Action]:
        """Words that ask and state nothing, so the guard need not know of them."""
        yield from self._phrase(speech, now)
        self._playback.add(duration(speech.pcm, ASSISTANT_RATE), now)

    def end_turn(self, said: str) -> Iterator[Action]:
        yield do.ShowTurnComplete()
        yield do.SendText(said_note(said))

    def _phrase(self, speech: Speech, now: float) -> Iterator[Action]:
        yield from self.model_broke_off()
        for chunk in split(speech.pcm, _PHRASE_CHUNK_SECONDS, ASSISTANT_RATE):
            yield self._play(chunk, now)
        yield from self.captions.finish(speech.text, source="call")

    def _play(self, pcm: bytes, now: float) -> Action:
        action, self._is_clear_due = do.Play(pcm), False
        self._turns.note(action, now)
        return action

    def _is_protected(self, now: float) -> bool:
        return not self._playback.has_reached(self._protected_until, now)

    def _time_the_answer(self, now: float) -> Iterator[Action]:
        if latency := self._latency.reply_started(now):
            yield latency
            yield journal.Latency(latency.kind, latency.ms, latency.after_tool)

    def _clear(self, now: float) -> Iterator[Action]:
        unplayed_ms = round((self._playback.sent - self._playback.position(now)) * 1000)
        self.is_model_replying = False
        self._ledger.playback_cleared(now)
        self._turns.note(do.Clear(), now)
        yield do.Clear()
        yield from self.captions.finish(source="model")
        yield journal.Interrupted(unplayed_ms)
