"""The part of a call that the model conducts, and where the call steps in.

Counts the caller's turns in a row that got them nowhere.
"""

from collections.abc import Iterator

from decroche.agent.caller_state import CallerState
from decroche.agent.instruction import say_note
from decroche.agent.results import Status
from decroche.agent.sentences import Sentences
from decroche.audio.pcm import ASSISTANT_RATE, duration
from decroche.call import actions as do
from decroche.call.actions import Action
from decroche.call.assistant import AssistantSide
from decroche.call.corrections import Corrections, Promises
from decroche.call.deadlines import Deadlines
from decroche.call.ending import Ending
from decroche.call.inputs import PhraseRendered
from decroche.call.phrases import DONE, Phrase, Phrasebook, Speech
from decroche.call.speech_filters import ModelSpeech, RepeatFilter, StraySpeech
from decroche.consent.ledger import Ledger, Proposal
from decroche.consent.unwritten_yeses import forgotten_yes, pass_yeses_on, unwritten_yeses
from decroche.language.claims import find_claims
from decroche.language.lang import Lang
from decroche.language.promises import says_goodbye
from decroche.language.requests import says_not_understood
from decroche.live import events as live
from decroche.records import journal_entries as journal

OWN_TOOL_CALL = "by-the-call"
"""The id of a `confirm` that the call runs in the model's place."""

_MOST_CUTS_IN_A_ROW = 3


class Dialogue:
    def __init__(
        self,
        assistant: AssistantSide,
        waiting: Deadlines,
        ending: Ending,
        phrasebook: Phrasebook,
        ledger: Ledger,
        caller_state: CallerState,
        sentences: Sentences,
    ) -> None:
        self._lang = lang = sentences.clinic.language
        self.promises = Promises(assistant, ending, phrasebook, caller_state, lang)
        self.corrections = Corrections(assistant, phrasebook, ledger, caller_state, sentences)
        self.repeats = RepeatFilter()
        self._assistant = assistant
        self._waiting = waiting
        self._ending = ending
        self._phrasebook = phrasebook
        self._ledger = ledger
        self._caller_state = caller_state
        self._sentences = sentences
        self._misunderstandings = Misunderstandings(lang)
        self._stray = StraySpeech(ledger)
        self._cuts_in_a_row = 0
        self._confirming: Proposal | None = None
        self._may_offer_keypad = ledger.is_phone
        self._read_back_awaited: str | None = None

    def model_spoke(self, event: ModelSpeech, now: float) -> Iterator[Action]:
        if self._assistant.model_muted_at is None:
            yield from self._perform(self.repeats.feed(event, now), now)

    def tick(self, now: float) -> Iterator[Action]:
        yield from self._perform(self.repeats.tick(now), now)
        yield from self._assistant.tick(now)
        if self._assistant.model_muted_at is None and self._stray.is_wordless(now):
            yield from self._cut_short(journal.CutShort("no_words"), now)
        # Words that trailed their turn, or that were said while a tool was running.
        if self._waiting.is_callers_turn and self._is_settled() and not self._ending.has_begun:
            if self.corrections.words:
                yield from self.corrections.review(now)
            yield from self.promises.review(now)

    def tool_answered(self, event: live.ToolResult, now: float) -> Iterator[Action]:
        if self._confirming and event.id == OWN_TOOL_CALL:
            yield from self._confirmed(self._confirming, now)
            return
        status = event.result.status
        self.repeats.expect_answer()
        self.corrections.tool_answered(event)
        self.promises.tool_answered(event)
        self._stray.tool_answered(event)
        self._misunderstandings.tool_answered(status)
        read_back = self._open_read_back()
        if status == Status.READ_BACK_BY_CALL and read_back not in (None, self._read_back_awaited):
            self._read_back_awaited = read_back
            yield do.RenderPhrase(str(read_back))

    def phrase_rendered(self, phrase: PhraseRendered, now: float) -> Iterator[Action]:
        is_correction = phrase.text == self.corrections.rendering
        if is_correction:
            self.corrections.rendering = None
        else:
            self._read_back_awaited = None
        if not is_correction and phrase.text != self._open_read_back():  # The caller has moved on.
            return
        if phrase.pcm is None:
            yield from self._waiting.ask_model(say_note(phrase.text), now)
        elif is_correction:
            yield from self.corrections.say(Speech(phrase.text, phrase.pcm), now)
        else:
            yield from self._assistant.announce(Speech(phrase.text, phrase.pcm), now)

    def _perform(self, events: list[ModelSpeech], now: float) -> Iterator[Action]:
        for event in events:
            if self._assistant.model_muted_at is not None:
                return
            match event:
                case live.AssistantAudio(pcm):
                    self._waiting.patience.model_spoke(duration(pcm, ASSISTANT_RATE), now)
                    yield from self._assistant.model_audio(pcm, now)
                case live.AssistantTranscript(text, False) if self._stray.reads_machinery(text):
                    yield from self._cut_short(journal.CutShort("machinery"), now)
                case live.AssistantTranscript(text, final):
                    self._model_said(" " if final else text, now)
                    yield from self._assistant.model_words(text, final=final)
                case live.Interrupted():
                    self._model_said(". ", now)  # The next turn must not finish its sentence.
                    self._stray.turn_ended()
                    self._waiting.model_interrupted(now)
                    yield from self._assistant.model_interrupted(now)
                case live.TurnComplete():
                    yield from self._end_turn(now)

    def _model_said(self, text: str, now: float) -> None:
        self.corrections.model_said(text)
        self.promises.model_said(text, now)

    def _cut_short(self, why: journal.CutShort, now: float) -> Iterator[Action]:
        """The model stays muted until the nudge that follows, and then starts afresh."""
        self._stray.turn_ended()
        self._model_said(". ", now)
        self._cuts_in_a_row += 1
        self._waiting.model_interrupted(now)
        yield from self._assistant.cut_model_short(now)
        yield why
        if self._cuts_in_a_row >= _MOST_CUTS_IN_A_ROW:
            error, is_typist = "The model did not talk sense.", self._waiting.is_typist
            yield from self._ending.lose_engine(error, now, is_typist=is_typist)

    def _end_turn(self, now: float) -> Iterator[Action]:
        self._assistant.model_finished()
        self._stray.turn_ended()
        if self.corrections.words.strip(" ."):
            self._cuts_in_a_row = 0
        if self._is_settled() and (proposal := self._forgotten_yes()):
            self._confirming = proposal
            yield do.Confirm(proposal.id)
        else:
            yield from self._review_turn(now)

    def _review_turn(self, now: float) -> Iterator[Action]:
        words = self.corrections.words
        correction = list(self.corrections.review(now)) if self._is_settled() else []
        failures = self._misunderstandings.turn_ended(words, was_false=bool(correction))
        yield from correction
        yield from (kept := list(self.promises.review(now)))
        if any(isinstance(each, do.Play) for each in kept):  # The call has taken the turn over.
            self._waiting.forget_goodbye()
        elif failures >= HAND_OVER_AFTER:
            is_typist = self._waiting.is_typist
            yield from self._ending.hand_over(
                "transfer", Phrase.NOT_UNDERSTOOD, now, is_typist=is_typist
            )
        elif correction:
            self._waiting.forget_goodbye()
        elif self._leaves_a_yes(words):
            pass_yeses_on(self._ledger)
            yield from self.corrections.say(self._phrasebook.speech(Phrase.PASSED_ON), now)
        elif failures >= KEYPAD_AFTER and self._may_offer_keypad and not self._ledger.open_proposal:
            yield from self._offer_keypad(now)
        else:
            yield do.ShowTurnComplete()

    def _forgotten_yes(self) -> Proposal | None:
        if self._ledger.open_proposal is None:
            return None
        words, lang = self.corrections.words, self._lang
        is_closing = says_goodbye(words, lang=lang) or find_claims(
            words, lang=lang, after_read_back=True
        )
        had_outage = self._caller_state.had_outage
        return forgotten_yes(self._ledger, lang, after_outage=had_outage) if is_closing else None

    def _leaves_a_yes(self, words: str) -> bool:
        untold = any(not each.is_passed_on for each in unwritten_yeses(self._ledger))
        return untold and self._is_settled() and says_goodbye(words, lang=self._lang)

    def _confirmed(self, proposal: Proposal, now: float) -> Iterator[Action]:
        self._confirming = None
        if self._ending.has_begun:
            return
        if proposal.is_written:
            news, proposal.is_announced = DONE[proposal.details.action], True
        elif pass_yeses_on(self._ledger):
            news = Phrase.PASSED_ON
        else:  # The caller has spoken since, and the model answers that.
            return
        yield from self.corrections.say(self._phrasebook.speech(news), now)

    def _offer_keypad(self, now: float) -> Iterator[Action]:
        """Not after a read-back, which must stay the last thing said, and has a key of its own."""
        self._may_offer_keypad = False
        person = [Phrase.KEY_FOR_A_PERSON] if self._ending.can_transfer else []
        offer = self._phrasebook.speech(Phrase.KEYPAD, *person)
        self._assistant.model_muted_at = now
        yield from self._assistant.say(offer, now)
        yield from self._assistant.end_turn(offer.text)

    def _is_settled(self) -> bool:
        """What the model has claimed may be about to come true."""
        proposal = self._ledger.proposals[-1] if self._ledger.proposals else None
        is_writing = self._confirming or (proposal and proposal.is_being_written)
        return not (self._waiting.has_tool_running or is_writing)

    def _open_read_back(self) -> str | None:
        """By the time that the call speaks it, speech has failed twice: the key is offered too."""
        proposal = self._ledger.open_proposal
        return f"{proposal.read_back} {self._sentences.words.offer_key}" if proposal else None


KEYPAD_AFTER = 2
HAND_OVER_AFTER = 5

_STATUSES = frozenset(
    {Status.UNCLEAR_DAY, Status.UNCLEAR_TIME, Status.UNCLEAR_BIRTH_DATE, Status.INVALID_NAME}
    | {Status.INVALID_PHONE, Status.NO_ANSWER, Status.NOT_ACCEPTED, Status.WRONG_CODE}
)


class Misunderstandings:
    def __init__(self, lang: Lang) -> None:
        self._lang = lang
        self._in_a_row = 0
        self._has_tool_failed = False

    def tool_answered(self, status: Status) -> None:
        self._has_tool_failed = status in _STATUSES

    def turn_ended(self, words: str, *, was_false: bool) -> int:
        """Take in the model's turn, and return the count."""
        has_failed = self._has_tool_failed or says_not_understood(words, lang=self._lang)
        self._in_a_row = self._in_a_row + 1 if has_failed or was_false else 0
        self._has_tool_failed = False
        return self._in_a_row
