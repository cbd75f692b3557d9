"""What a call asks about turns. Times are seconds since the call began."""

from math import inf

from decroche.audio.pcm import CALLER_RATE, duration
from decroche.call.actions import Action, Clear, Play
from decroche.call.turn_taking.dictation import Dictation, asks_for_a_number
from decroche.call.turn_taking.echo import LONGEST_DELAY, EchoGate
from decroche.call.turn_taking.repetition import is_the_end_of, only_repeats
from decroche.call.turn_taking.resumption import Resumer, Resumption
from decroche.call.turn_taking.timelines import Loudspeaker
from decroche.consent.ledger import Ledger
from decroche.language.codes import parse_code
from decroche.language.lang import Lang
from decroche.language.phones import parse_phone
from decroche.language.requests import is_unfinished_number

# A longer chunk is a recording, which has no echo and whose pauses are over.
_LONGEST_LIVE_CHUNK = 0.25
# The speech detector is sure that speech is over only this much later.
_SECONDS_TO_DETECT_AN_END = 0.3
_SECONDS_A_TRANSCRIPT_CAN_LAG = 5


class TurnTaking:
    def __init__(self, ledger: Ledger, lang: Lang, region: str) -> None:
        self._ledger = ledger
        self._lang = lang
        self._region = region
        self._loudspeaker = Loudspeaker()
        self._gate = EchoGate(self._loudspeaker)
        self._resumer = Resumer(ledger, lang)
        self._dictation: Dictation | None = None
        self._question = ""
        self._expects_number = False
        self._heard_at = 0.0
        self._spoke_over_at = -inf
        self._spoke_alone_at = -inf

    @property
    def is_waiting(self) -> bool:
        """The caller has paused in a number, and still has the floor."""
        return self._dictation is not None and self._dictation.is_waiting

    def note(self, action: Action, now: float) -> None:
        """Take in every `Play` and `Clear`."""
        match action:
            case Play(pcm):
                self._loudspeaker.play(pcm, now)
                self._resumer.played(pcm)
                self._question = ""
            case Clear():
                self._loudspeaker.stop(now)

    def hear(self, pcm: bytes, now: float) -> list[bytes]:
        """Return the caller's audio to use in place of `pcm`: none of it, or some held before."""
        self._heard_at = now
        if duration(pcm, CALLER_RATE) > _LONGEST_LIVE_CHUNK:
            self._spoke_alone_at = now
            return [*self._end_dictation(), *self._gate.release(), pcm]
        self._note_speech(now)
        chunks = self._gate.filter(pcm, now)
        if not self._awaits_number(now):
            return [*self._end_dictation(), *chunks]
        dictation = self._dictation = self._dictation or Dictation()
        self._expects_number = not dictation.is_over
        return [bridged for chunk in chunks for bridged in dictation.bridge(chunk)]

    def overdue(self, now: float) -> list[bytes]:
        """Return the audio held back, if the line has stopped sending. Ask at each tick."""
        if now - self._heard_at <= 2 * _LONGEST_LIVE_CHUNK:
            return []
        return [*self._end_dictation(), *self._gate.release()]

    def is_echo(self, text: str, now: float) -> bool:
        """Whether a final transcript of the caller only repeats what was played.

        A caller who repeats an offer is still speaking once its echo would have died away.
        """
        lately = now - _SECONDS_A_TRANSCRIPT_CAN_LAG
        overlaps = now < self._loudspeaker.ends_at or self._spoke_over_at > lately
        if not overlaps or self._spoke_alone_at > lately:
            return False
        position = self._ledger.playback.position(now)
        heard = [each.heard_by(position) for each in self._ledger.utterances[-2:]]
        is_repeated = only_repeats(text, " ".join(heard))
        if self._ledger.open_proposal:  # Here, even a word or two of echo could pass for a yes.
            is_repeated |= any(is_the_end_of(text, each) for each in heard)
        if is_repeated:
            self._dismiss_noise(now)
        return is_repeated

    def caller_said(self, text: str, now: float) -> None:
        """Take in the other final transcripts, typed text and keys."""
        self._resumer.caller_said(text, now)
        lang, region = self._lang, self._region
        if is_unfinished_number(text, lang=lang, region=region):
            self._expects_number = True
        elif self._expects_number:
            is_whole = parse_phone(text, lang=lang, region=region) or parse_code(text, lang=lang)
            self._expects_number = not is_whole

    def model_interrupted(self, now: float) -> None:
        """Call this before the ledger's playback is cleared."""
        self._resumer.interrupted(now)

    def tick(self, now: float) -> Resumption | None:
        playback = self._ledger.playback
        if now < self._loudspeaker.ends_at and playback.position(now) >= playback.sent:
            self._loudspeaker.stop(now)  # A program may play faster than real time.
        if resumption := self._resumer.tick(now):
            self._dismiss_noise(now)
        return resumption

    def _dismiss_noise(self, now: float) -> None:
        """Or the guard would date the next yes by it, and find that yes too early."""
        if self._ledger.expects_transcript:
            self._ledger.caller_said("", now)

    def _note_speech(self, now: float) -> None:
        if not self._ledger.has_spoken_since(now):
            return
        if now < self._loudspeaker.ends_at + LONGEST_DELAY + _SECONDS_TO_DETECT_AN_END:
            self._spoke_over_at = now
        else:
            self._spoke_alone_at = now

    def _awaits_number(self, now: float) -> bool:
        if now < self._loudspeaker.ends_at or not self._ledger.utterances:
            return False
        if (question := self._ledger.utterances[-1].text) != self._question:
            self._question = question
            self._expects_number = asks_for_a_number(question, self._lang)
        return self._expects_number

    def _end_dictation(self) -> list[bytes]:
        dictation, self._dictation = self._dictation, None
        return dictation.release() if dictation else []
