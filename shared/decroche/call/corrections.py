"""Sets the caller right when the model announces a change that the agenda does not show.

What the model promises without calling a tool is done by the call, or left for staff.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from decroche.agent.caller_state import CallerState
from decroche.agent.sentences import Sentences
from decroche.call import actions as do
from decroche.call.actions import Action
from decroche.call.assistant import AssistantSide
from decroche.call.ending import Ending
from decroche.call.phrases import Phrase, Phrasebook, Speech, what_the_agenda_shows
from decroche.call.staff_notes import StaffNote
from decroche.consent.honesty import Falsehood, HonestyCheck
from decroche.consent.ledger import Ledger
from decroche.language.claims import find_claims
from decroche.language.lang import Lang
from decroche.language.promises import Promise, find_promises
from decroche.live.events import ToolResult
from decroche.records import journal_entries as journal

_DENIALS = {"book": Phrase.NOT_BOOKED, "move": Phrase.NOT_MOVED, "cancel": Phrase.NOT_CANCELLED}
_MAX_LETTERS = 3000
_MAX_APPOINTMENTS_NAMED = 3
_MAX_REMEMBERED = 20
# A line reports what it has played a little late.
_SECONDS_OF_DOUBT = 0.3


@dataclass(frozen=True)
class _Correction:
    falsehood: Falsehood
    text: str
    first_utterance: int


class Corrections:
    def __init__(
        self,
        assistant: AssistantSide,
        phrasebook: Phrasebook,
        ledger: Ledger,
        caller_state: CallerState,
        sentences: Sentences,
    ) -> None:
        self.words = ""
        """What the model has said since it was last checked."""
        self.rendering: str | None = None
        self._assistant = assistant
        self._phrasebook = phrasebook
        self._ledger = ledger
        self._sentences = sentences
        self._lang = sentences.clinic.language
        self._check = HonestyCheck(ledger, sentences.clinic, caller_state.known_appointments)
        self._our_own_words = ""
        self._follows_a_read_back = False
        self._made: deque[_Correction] = deque(maxlen=_MAX_REMEMBERED)

    def model_said(self, text: str) -> None:
        self.words = (self.words + text)[-_MAX_LETTERS:]

    def tool_answered(self, event: ToolResult) -> None:
        self._our_own_words = event.result.say or ""
        self._follows_a_read_back = event.name == "confirm" or bool(event.result.proposal_id)

    def review(self, now: float) -> Iterator[Action]:
        """Yield nothing if all is true. Call it only while no change is being written."""
        corrections = self._find()
        if not corrections:
            return
        yield from self._journal(corrections)
        yield from self._assistant.take_floor(now)
        truth = " ".join(dict.fromkeys(each.text for each in corrections))
        yield from self._assistant.answer(self._phrasebook.speech(Phrase.MISTAKE), now)
        if any(each.falsehood.instead for each in corrections):
            self.rendering = f"{truth} {Phrase.CARRY_ON.text(self._lang)}"
            yield do.RenderPhrase(self.rendering)
        else:
            denials = dict.fromkeys(_DENIALS[each.falsehood.action] for each in corrections)
            yield from self.say(self._phrasebook.speech(*denials, Phrase.CARRY_ON), now)

    def say(self, speech: Speech, now: float) -> Iterator[Action]:
        yield from self._assistant.say(speech, now, protect=True)
        yield from self._assistant.end_turn(speech.text)

    def finish(self, ended_at: float) -> Iterator[Action]:
        """Tell staff of what the caller still believes. Call this once the tools have finished."""
        yield from self._journal(self._find())
        position = self._ledger.playback.position(ended_at) + _SECONDS_OF_DOUBT
        believed = [
            each.falsehood.claim.sentence
            for each in self._made
            if not self._was_heard(each, position) and self._check.falsehood(each.falsehood.claim)
        ]
        if believed:
            text = " ".join([StaffNote.FALSE_CLAIM.text(self._lang), *believed])
            yield do.TellStaff("false_claim", text, key="false_claim")

    def _find(self) -> list[_Correction]:
        words, self.words = self.words.strip(), ""
        is_open = self._follows_a_read_back and self._ledger.open_proposal is not None
        claims = find_claims(words, lang=self._lang, after_read_back=is_open)
        doubtful = (each for each in claims if not self._is_our_own(each.sentence))
        found = [
            _Correction(each, self._truth(each), len(self._ledger.utterances))
            for each in filter(None, map(self._check.falsehood, doubtful))
        ]
        self._made += found
        return found

    def _is_our_own(self, sentence: str) -> bool:
        """A tool's sentence is true as it stands."""
        return " ".join(sentence.split()) in " ".join(self._our_own_words.split())

    def _truth(self, falsehood: Falsehood) -> str:
        if not falsehood.instead:
            return _DENIALS[falsehood.action].text(self._lang)
        first = sorted(falsehood.instead, key=lambda each: each.start)[:_MAX_APPOINTMENTS_NAMED]
        whens = [self._sentences.when(each) for each in first]
        return what_the_agenda_shows(falsehood.action, whens, self._lang)

    def _was_heard(self, correction: _Correction, position: float) -> bool:
        later = self._ledger.utterances[correction.first_utterance :]
        return any(" ".join(correction.text.split()) in each.heard_by(position) for each in later)

    def _journal(self, corrections: list[_Correction]) -> Iterator[Action]:
        for each in corrections:
            yield journal.FalseClaim(each.falsehood.action, each.falsehood.claim.sentence)


class Promises:
    def __init__(
        self,
        assistant: AssistantSide,
        ending: Ending,
        phrasebook: Phrasebook,
        caller_state: CallerState,
        lang: Lang,
    ) -> None:
        self._assistant = assistant
        self._ending = ending
        self._phrasebook = phrasebook
        self._caller_state = caller_state
        self._lang = lang
        self._words = ""
        self._said_at = 0.0
        self._tools_words = ""

    def model_said(self, text: str, now: float) -> None:
        self._said_at = now
        self._words = (self._words + text)[-_MAX_LETTERS:]

    def tool_answered(self, event: ToolResult) -> None:
        say = " ".join((event.result.say or "").split())
        self._tools_words = f"{self._tools_words} {say}" if self._words else say
        if event.name == "transfer":  # It has had its answer, and gives that to the caller.
            self._words = ""

    def review(self, now: float) -> Iterator[Action]:
        """Call this when the model has finished speaking. It may speak, or end the call."""
        promises = self._take()
        is_transfer_due = any(each.kind == "transfer" for each in promises)
        can_transfer = self._ending.can_transfer
        yield from self._note([e for e in promises if e.kind == "message" or not can_transfer])
        if is_transfer_due and can_transfer:
            yield journal.PromiseMade("transfer")
            yield from self._ending.transfer(now)
        elif is_transfer_due:
            self._caller_state.note_message_offered(now)
            speech = self._phrasebook.speech(Phrase.NO_TRANSFER)
            yield from self._assistant.announce(speech, now, protect=True)

    def finish(self) -> Iterator[Action]:
        """The caller may leave before the model's turn is over."""
        promises = self._take()
        is_put_through = self._caller_state.is_transferred
        kept = [each for each in promises if each.kind == "message" or not is_put_through]
        yield from self._note(kept)

    def _take(self) -> list[Promise]:
        """A tool's own sentence, such as one of the clinic's answers, stands as it is."""
        words, self._words = self._words, ""
        found = find_promises(words, lang=self._lang) if words.strip() else []
        return [each for each in found if " ".join(each.sentence.split()) not in self._tools_words]

    def _note(self, promises: list[Promise]) -> Iterator[Action]:
        for each in promises:
            self._caller_state.note_promise(each.sentence, self._said_at)
            yield journal.PromiseMade(each.kind)
