"""What code listens for in every caller turn, whatever the model makes of it."""

from collections.abc import Iterator, Sequence
from math import inf

from decroche.agent.call_context import Alarm
from decroche.call import actions as do
from decroche.call.actions import Action
from decroche.call.assistant import AssistantSide
from decroche.call.ending import Ending
from decroche.call.inputs import TurnRead
from decroche.call.looping import LoopCheck
from decroche.call.phrases.phrasebook import Phrasebook
from decroche.call.phrases.wording import Phrase
from decroche.consent.ledger import Ledger
from decroche.language.danger import Danger, find_danger, is_urgent_call_from_a_professional
from decroche.language.lang import LANGS, Lang
from decroche.language.requests import asks_for_a_person, objects_to_recording
from decroche.records.clinic import Clinic

# After a false alarm, the caller must be able to say the same words again and carry on.
_SECONDS_BEFORE_ADVISING_AGAIN = 180


class Listener:
    def __init__(
        self,
        assistant: AssistantSide,
        ending: Ending,
        phrasebook: Phrasebook,
        ledger: Ledger,
        clinic: Clinic,
    ) -> None:
        self.loop = LoopCheck(assistant, ending, phrasebook, ledger, clinic.language)
        self._assistant = assistant
        self._ending = ending
        self._phrasebook = phrasebook
        self._playback = ledger.playback
        self._dossier = ledger.dossier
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
        yield do.Journal("second_reader", {"finding": alarm})
        yield do.Alert(alarm, event.words)
        # The advice on suicide has the emergency numbers too.
        if alarm != "professional" and not self._has_advised("suicide", event.lang, now):
            yield from self.advise(alarm, event.lang, now)

    def advise(self, danger: Danger, lang: Lang, now: float) -> Iterator[Action]:
        if self._has_advised(danger, lang, now):
            return
        self._advised_at[danger, lang] = now
        yield do.Journal("danger", {"kind": danger})
        if self._ending.ended_at is None:
            advice = self._phrasebook.in_language(lang).advice(danger)
            yield from self._assistant.announce(advice, now, protect=True)
            self._advice_ends = self._playback.sent

    def _has_advised(self, danger: Danger, lang: Lang, now: float) -> bool:
        return now - self._advised_at.get((danger, lang), -inf) < _SECONDS_BEFORE_ADVISING_AGAIN

    # An objection

    def stop_recording(self, now: float) -> Iterator[Action]:
        if self._dossier.has_objected:
            return
        self._dossier.has_objected = True
        yield do.EraseRecording()
        yield do.Journal("recording_stopped", {})
        if self._ending.voicemail:  # What they say next is a message that they choose to leave.
            yield do.StartRecording()
        elif not self._ending.has_begun:
            speech = self._phrasebook.speech(Phrase.RECORDING_STOPPED)
            yield from self._assistant.announce(speech, now, protect=True)
