"""Hangs up on a recording that plays in a loop, such as a robocall or a hold message."""

from collections import Counter, deque
from collections.abc import Iterator
from statistics import median_low

from decroche.call.actions import Action
from decroche.call.assistant import AssistantSide
from decroche.call.ending import Ending
from decroche.call.phrases.phrasebook import Phrasebook
from decroche.call.phrases.wording import Phrase
from decroche.call.turn_taking.repetition import words_of
from decroche.consent.ledger import Ledger
from decroche.language.lang import Lang
from decroche.language.requests import asks_for_a_change, asks_for_a_person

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
        lang: Lang,
    ) -> None:
        self._assistant = assistant
        self._ending = ending
        self._phrasebook = phrasebook
        self._ledger = ledger
        self._lang = lang
        self._words: deque[str] = deque(maxlen=_WORDS_REMEMBERED)
        self._challenge_ends: float | None = None
        self._times_heard_by_then = 0

    def transcribed(self, text: str) -> None:
        words = words_of(text)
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
        dossier = self._ledger.dossier
        return bool(
            dossier.patients
            or self._ledger.proposals
            or asks_for_a_change(words, lang=lang, action=None)
            or asks_for_a_person(words, lang=lang)
        )
