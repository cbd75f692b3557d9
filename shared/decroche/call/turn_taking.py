"""Shapes the audio on which the model decides whose turn it is. Times are since the call began.

The model opens a turn after 60 ms of speech and closes it after 500 ms of silence. So the line's
echo of the assistant must not reach it, nor the pauses in a dictated number. When a cough has cut
the assistant off all the same, `resumption` finds what to say again.
"""

import re
from collections.abc import Callable
from math import inf

from rapidfuzz import fuzz

from decroche.audio.echo import LONGEST_DELAY, EchoGate, Loudspeaker
from decroche.audio.pcm import CALLER_RATE, duration, split
from decroche.audio.speech_detection import SpeechDetector
from decroche.call.resumption import Resumer, Resumption
from decroche.call.transcripts import split_words
from decroche.consent.ledger import Ledger
from decroche.language.lang import Lang, all_words, words_of
from decroche.language.phones import is_unfinished_number, parse_code, parse_phone
from decroche.language.text import fold
from decroche.language.turn_taking import TurnWords

# A longer chunk is a recording, which has no echo and whose pauses are over.
_LONGEST_LIVE_CHUNK = 0.25
# The speech detector is sure that speech is over only this much later.
_SECONDS_TO_DETECT_AN_END = 0.3
_SECONDS_A_TRANSCRIPT_CAN_LAG = 5

# A line may send longer chunks, and what is let through of a pause must not grow with them.
_SECONDS_OF_A_PIECE = 0.02
_PAUSE_LET_THROUGH = 0.2
_LEAD_IN = 0.14
# A stream that stops for a second counts as ended.
_MOST_SECONDS_BETWEEN_CHUNKS = 0.4
_LONGEST_PAUSE = 2.0
# No whole number is said in less. From then on, wait only as long as this caller tends to pause.
_SECONDS_OF_A_NUMBER = 2.5
_SHORTEST_WAIT = 0.8
_WAIT_PER_PAUSE = 1.5
_LONGEST_DICTATION = 40

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")

# Fewer may well be the caller's own: a day, a time, "yes, I confirm".
_FEWEST_WORDS_OF_AN_ECHO = 4
_WORDS_PER_MISHEARD_ONE = 8
_LEAST_LIKENESS = 80
_DENIALS = {word for each in all_words(TurnWords) for word in each.denials}
_ANSWERS = _DENIALS | {word for each in all_words(TurnWords) for word in each.yes}


class TurnTaking:
    def __init__(self, ledger: Ledger, lang: Callable[[], Lang], region: str) -> None:
        self._ledger = ledger
        self._lang = lang
        self._region = region
        self._loudspeaker = Loudspeaker()
        self._gate = EchoGate(self._loudspeaker)
        self._resumer = Resumer(ledger, lang)
        self._dictation: _Dictation | None = None
        self._question = ""
        self._expects_number = False
        self._heard_at = 0.0
        self._spoke_over_at = -inf
        self._spoke_alone_at = -inf

    @property
    def is_waiting(self) -> bool:
        """The caller has paused in a number, and it is still their turn."""
        return self._dictation is not None and self._dictation.is_waiting

    def played(self, pcm: bytes, now: float) -> None:
        self._loudspeaker.play(pcm, now)
        self._resumer.played(pcm)
        self._question = ""

    def playback_cleared(self, now: float) -> None:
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
        dictation = self._dictation = self._dictation or _Dictation()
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
            is_repeated |= any(_is_the_end_of(text, each) for each in heard)
        if is_repeated:
            self._dismiss_noise(now)
        return is_repeated

    def caller_said(self, text: str, now: float) -> None:
        """Take in the other final transcripts, typed text and keys."""
        self._resumer.caller_said(text, now)
        lang, region = self._lang(), self._region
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
        """Otherwise the guard would date the next yes by this noise, and find it too early."""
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
            self._expects_number = asks_for_a_number(question, self._lang())
        return self._expects_number

    def _end_dictation(self) -> list[bytes]:
        dictation, self._dictation = self._dictation, None
        return dictation.release() if dictation else []


class _Dictation:
    """Lets a caller pause in a number without the model taking its turn.

    The model counts silence in the audio that it gets, and its 500 ms cannot change during a
    session. So silence is held back. If the caller goes on, the pause is cut out. If not, it is
    sent after all, and the turn ends at once. Time is counted in audio here.
    """

    def __init__(self) -> None:
        self._detector = SpeechDetector()
        self._clock = 0.0
        self._is_in_turn = False
        self._spoken = 0.0
        self._longest_pause = 0.0
        self._held: list[bytes] = []
        self._sent_at = 0.0

    @property
    def is_waiting(self) -> bool:
        return bool(self._held)

    @property
    def is_over(self) -> bool:
        return self._clock > _LONGEST_DICTATION

    def bridge(self, pcm: bytes) -> list[bytes]:
        seconds, spoke_at = duration(pcm, CALLER_RATE), self._detector.last_speech_at
        self._clock += seconds
        self._detector.feed(pcm, self._clock)
        pause = self._clock - self._detector.last_speech_at
        if self._detector.last_speech_at > spoke_at:
            return [*self._speech(seconds, after=self._detector.last_speech_at - spoke_at), pcm]
        if pause >= self._longest_wait():
            self._is_in_turn = False
        if not self._is_in_turn or pause <= _PAUSE_LET_THROUGH:
            self._sent_at = self._clock
            return [*self.release(), pcm]
        self._held += split(pcm, _SECONDS_OF_A_PIECE, CALLER_RATE)
        if self._clock - self._sent_at < _MOST_SECONDS_BETWEEN_CHUNKS:
            return []
        self._sent_at = self._clock
        return [self._held.pop(0)]

    def release(self) -> list[bytes]:
        held, self._held = self._held, []
        return held

    def _speech(self, seconds: float, after: float) -> list[bytes]:
        """Return the little that is kept of the pause: speech is detected after it has begun."""
        if self._is_in_turn:
            self._longest_pause = max(self._longest_pause, after)
        self._is_in_turn, self._sent_at = True, self._clock
        self._spoken += seconds
        held = self.release()
        while sum(duration(each, CALLER_RATE) for each in held[1:]) >= _LEAD_IN:
            del held[0]
        return held

    def _longest_wait(self) -> float:
        if self._spoken < _SECONDS_OF_A_NUMBER:
            return _LONGEST_PAUSE
        return min(max(_SHORTEST_WAIT, _WAIT_PER_PAUSE * self._longest_pause), _LONGEST_PAUSE)


def asks_for_a_number(text: str, lang: Lang) -> bool:
    """Not "May I use the number that you are calling from?", whose yes should not wait."""
    sentences, words = _SENTENCE_END.split(fold(text).strip()), words_of(TurnWords, lang)
    is_asked = words.asks_to_say.search(sentences[-1])
    return bool(is_asked and words.number.search(" ".join(sentences[-2:])))


def only_repeats(transcript: str, played: str) -> bool:
    words, source = split_words(transcript), split_words(played)
    if not _FEWEST_WORDS_OF_AN_ECHO <= len(words) <= len(source):
        return False
    added = [
        word for word in words if all(fuzz.ratio(word, each) < _LEAST_LIKENESS for each in source)
    ]
    if len(added) > len(words) // _WORDS_PER_MISHEARD_ONE or _ANSWERS & ({*words} - {*source}):
        return False
    return fuzz.partial_ratio(" ".join(words), " ".join(source)) >= _LEAST_LIKENESS


def _is_the_end_of(transcript: str, played: str) -> bool:
    """As "book it" is of "Shall I book it?". A refusal is never taken for one."""
    words = split_words(transcript)
    return (
        bool(words) and split_words(played)[-len(words) :] == words and _DENIALS.isdisjoint(words)
    )
