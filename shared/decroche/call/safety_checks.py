"""What code listens for in every caller turn, whatever the model makes of it.

Hangs up on a recording that plays in a loop, such as a robocall or a hold message.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from math import inf
from statistics import median_low

from decroche.agent.call_context import Alarm
from decroche.agent.caller_state import CallerState
from decroche.call import actions as do
from decroche.call.actions import Action
from decroche.call.assistant import AssistantSide
from decroche.call.ending import Ending
from decroche.call.inputs import TurnRead
from decroche.call.phrases import Phrase, Phrasebook
from decroche.call.transcripts import split_words
from decroche.consent.ledger import Ledger
from decroche.language.danger import Danger, find_danger, is_urgent_call_from_a_professional
from decroche.language.lang import LANGS, Lang
from decroche.language.requests import asks_for_a_change, asks_for_a_person, objects_to_recording
from decroche.records import journal_entries as journal
from decroche.records.clinic import Clinic

# After a false alarm, the caller must be able to say the same words again and carry on.
_SECONDS_BEFORE_ADVISING_AGAIN = 180


class SafetyChecks:
    def __init__(
        self,
        assistant: AssistantSide,
        ending: Ending,
        phrasebook: Phrasebook,
        ledger: Ledger,
        caller_state: CallerState,
        clinic: Clinic,
    ) -> None:
        self.loop = LoopCheck(assistant, ending, phrasebook, ledger, caller_state, clinic.language)
        self._assistant = assistant
        self._ending = ending
        self._phrasebook = phrasebook
        self._playback = ledger.playback
        self._caller_state = caller_state
        self._lang = clinic.language
        self._advised_at: dict[tuple[Danger, Lang], float] = {}
        self._advice_ends = 0.0

    def examine(self, readings: Sequence[str], now: float) -> Iterator[Action]:
        """`readings` are the ways to read one turn."""
        if not readings:
            return
        lang = self._lang
        yield do.ReadTurn(readings[0])
        if sign := next(filter(None, (find_danger(each, lang=lang) for each in readings)), None):
            yield do.Alert(sign.danger, readings[0])
            yield from self.advise(sign.danger, sign.lang, now)
        elif any(is_urgent_call_from_a_professional(each, lang=lang) for each in readings):
            yield do.Alert("professional", readings[0])
        if any(objects_to_recording(text, lang=each) for text in readings for each in LANGS):
            yield from self.stop_recording(now)
        if self._ending.has_begun:
            return
        if self._ending.can_transfer and any(asks_for_a_person(e, lang=lang) for e in readings):
            yield from self._ending.transfer(now)
        elif not self._advised_at:
            yield from self.loop.review(now)

    def turn_read(self, event: TurnRead, now: float) -> Iterator[Action]:
        if event.alarm:
            yield from self._raise(event.alarm, event, now)
        if event.objects:
            yield from self.stop_recording(now)

    # Danger

    def is_advising(self, now: float) -> bool:
        return not self._playback.has_reached(self._advice_ends, now)

    def _raise(self, alarm: Alarm, event: TurnRead, now: float) -> Iterator[Action]:
        yield journal.SecondReaderFinding(alarm)
        yield do.Alert(alarm, event.words)
        # The advice on suicide has the emergency numbers too.
        if alarm != "professional" and not self._has_advised("suicide", event.lang, now):
            yield from self.advise(alarm, event.lang, now)

    def advise(self, danger: Danger, lang: Lang, now: float) -> Iterator[Action]:
        if self._has_advised(danger, lang, now):
            return
        self._advised_at[danger, lang] = now
        yield journal.DangerFound(danger)
        if self._ending.ended_at is None:
            advice = self._phrasebook.in_language(lang).advice(danger)
            yield from self._assistant.announce(advice, now, protect=True)
            self._advice_ends = self._playback.sent

    def _has_advised(self, danger: Danger, lang: Lang, now: float) -> bool:
        return now - self._advised_at.get((danger, lang), -inf) < _SECONDS_BEFORE_ADVISING_AGAIN

    # An objection

    def stop_recording(self, now: float) -> Iterator[Action]:
        if self._caller_state.has_objected:
            return
        self._caller_state.note_objection()
        yield do.EraseRecording()
        yield journal.RecordingStopped()
        if self._ending.voicemail:  # What they say next is a message that they choose to leave.
            yield do.StartRecording()
        elif not self._ending.has_begun:
            speech = self._phrasebook.speech(Phrase.RECORDING_STOPPED)
            yield from self._assistant.announce(speech, now, protect=True)


# Someone who is not understood says the same thing two or three times.
_TIMES_HEARD_OF_A_RECORDING = 4
_WORDS_IN_A_RUN = 4
# A transcript differs a little from one playing to the next, so the last few runs vote.
_RUNS_THAT_VOTE = 7
_WORDS_REMEMBERED = 1500
_WORDS_OF_A_TURN = 40


class LoopCheck:
    """It reads the caller's words as one stream, as a loop is cut into turns at any place."""

    def __init__(
        self,
        assistant: AssistantSide,
        ending: Ending,
        phrasebook: Phrasebook,
        ledger: Ledger,
        caller_state: CallerState,
        lang: Lang,
    ) -> None:
        self._assistant = assistant
        self._ending = ending
        self._phrasebook = phrasebook
        self._ledger = ledger
        self._caller_state = caller_state
        self._lang = lang
        self._words: deque[str] = deque(maxlen=_WORDS_REMEMBERED)
        self._challenge_ends: float | None = None
        self._times_heard_by_then = 0

    def transcribed(self, text: str) -> None:
        words = split_words(text)
        if self._challenge_ends is not None and not set(words) <= set(self._words):
            self.start_afresh()
        self._words.extend(words)

    def start_afresh(self) -> None:
        """A person has shown themself."""
        self._words.clear()
        self._challenge_ends = None

    def review(self, now: float) -> Iterator[Action]:
        """Ask for a sign of life first: hanging up on a patient is the worse mistake."""
        times, playback = self._times_heard(), self._ledger.playback
        if times < _TIMES_HEARD_OF_A_RECORDING or self._may_be_a_patient():
            self._challenge_ends = None
        elif self._challenge_ends is None:
            speech = self._phrasebook.speech(Phrase.IS_ANYONE_THERE)
            yield from self._assistant.announce(speech, now, protect=True)
            self._challenge_ends, self._times_heard_by_then = playback.sent, times
        elif times > self._times_heard_by_then and playback.has_reached(self._challenge_ends, now):
            yield from self._ending.say_goodbye("recording", now)

    def _times_heard(self) -> int:
        """How often the latest words have been said. "Allô, allô, allô" is too poor to count."""
        words = list(self._words)
        runs = list(zip(*(words[skip:] for skip in range(_WORDS_IN_A_RUN)), strict=False))
        latest = runs[-_RUNS_THAT_VOTE:]
        if len({word for run in latest for word in run}) < _WORDS_IN_A_RUN:
            return 0
        counts = Counter(runs)
        return median_low(counts[run] for run in latest)

    def _may_be_a_patient(self) -> bool:
        words, lang = " ".join(list(self._words)[-_WORDS_OF_A_TURN:]), self._lang
        return bool(
            self._caller_state.patients
            or self._ledger.proposals
            or asks_for_a_change(words, lang=lang, action=None)
            or asks_for_a_person(words, lang=lang)
        )
