"""How a call ends: its last words are heard, and a failure leads to a person or a message.

A message taken without the model: the audio is recorded, and typed text goes in the item.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf

from decroche.agent.caller_state import CallerState
from decroche.call import actions as do
from decroche.call.actions import Action, Reason
from decroche.call.assistant import AssistantSide
from decroche.call.phrases import Phrase, Phrasebook
from decroche.call.staff_notes import StaffNote
from decroche.consent.ledger import Ledger
from decroche.consent.unwritten_yeses import pass_yeses_on
from decroche.language.lang import Lang
from decroche.records import journal_entries as journal

# Cloud Run kills a container 10 s after asking it to stop, and the journal needs the rest.
SECONDS_TO_SHUT_DOWN = 4.3
SECONDS_FOR_LAST_WORDS = 40

_ENGINE_LOST = "The assistant is unavailable. Please try again, or contact the practice."
_CRASHED = "Something went wrong. Please call again."
_NEWS: dict[type[Action], Phrase] = {
    do.ShowBooking: Phrase.BOOKED,
    do.ShowMove: Phrase.MOVED,
    do.ShowCancellation: Phrase.CANCELLED,
}


class Ending:
    def __init__(
        self,
        assistant: AssistantSide,
        phrasebook: Phrasebook,
        ledger: Ledger,
        caller_state: CallerState,
        lang: Lang,
        transfer_number: Callable[[], str | None],
    ) -> None:
        self.voicemail: Voicemail | None = None
        self.ended_at: float | None = None
        self._assistant = assistant
        self._phrasebook = phrasebook
        self._ledger = ledger
        self._caller_state = caller_state
        self._lang = lang
        self._number_now = transfer_number
        self._end: do.End | None = None
        self._deadline = inf
        self._untold: list[Phrase] = []

    @property
    def has_begun(self) -> bool:
        return self._end is not None

    @property
    def can_transfer(self) -> bool:
        return self._transfer_number() is not None

    def note(self, action: Action) -> None:
        """A change that no turn has announced yet opens the last words, or it is made twice."""
        if news := _NEWS.get(type(action)):
            self._untold = [news]
        elif isinstance(action, do.ShowTurnComplete):
            self._untold = []

    def transfer(self, now: float) -> Iterator[Action]:
        yield from self._close(do.End("transfer", self._transfer_number()), [Phrase.TRANSFER], now)

    def say_goodbye(self, reason: Reason, now: float) -> Iterator[Action]:
        yield from self._close(do.End(reason), [Phrase.GOODBYE], now)

    def lose_engine(self, reason: str, now: float, *, is_typist: bool) -> Iterator[Action]:
        if not self.has_begun:
            yield journal.Error(reason)
            yield do.ShowError("engine_unavailable", _ENGINE_LOST)
            yield from self.hand_over("engine_error", Phrase.TROUBLE, now, is_typist=is_typist)

    def hand_over(
        self, reason: Reason, apology: Phrase, now: float, *, is_typist: bool
    ) -> Iterator[Action]:
        """To a person if there is one. If not, take a message without the model."""
        if number := self._transfer_number():
            yield from self._close(do.End(reason, number), [apology, Phrase.TRANSFER], now)
            return
        # How it ends if no message is left.
        self._end = do.End("silence" if reason == "transfer" else reason)
        self.voicemail = Voicemail(self._lang, now, is_typist=is_typist)
        yield do.CloseSession()
        yield from self.voicemail.open()
        yield from self._assistant.take_floor(now)
        # Nothing transcribes the message, so nothing would notice a danger in it.
        yield from self._assistant.answer(self._phrasebook.speech(*self._news(), apology), now)
        yield from self._assistant.say(self._phrasebook.where_to_call(), now)
        yield from self._assistant.say(self._phrasebook.speech(Phrase.LEAVE_MESSAGE), now)
        yield do.ShowTurnComplete()

    def cut_short(self, reason: Reason, now: float) -> Iterator[Action]:
        """To a person if there is one. If not, staff are asked to call back."""
        if self.voicemail:
            yield from self._close_voicemail(now)
        elif not self.has_begun:
            end = do.End(reason, self._transfer_number())
            if not end.transfer_to:
                yield self._call_back()
            promise = Phrase.CALL_BACK if self._caller_state.proved_numbers else Phrase.CALL_AGAIN
            phrases = [Phrase.MUST_STOP, Phrase.TRANSFER if end.transfer_to else promise]
            yield from self._close(end, phrases, now)

    def shut_down(self, now: float, *, spares_what_plays: bool) -> Iterator[Action]:
        if not (spares_what_plays or (self.has_begun and not self.voicemail)):
            yield from self._assistant.take_floor(now, at_any_cost=True)
        yield from self.cut_short("shutdown", now)
        self._deadline = min(self._deadline, now + SECONDS_TO_SHUT_DOWN)

    def crash(self, now: float) -> Iterator[Action]:
        if not self.has_begun:
            yield do.ShowError("internal_error", _CRASHED)
        yield from self.cut_short("internal_error", now)

    def lose_line(self, reason: Reason, now: float) -> Iterator[Action]:
        """Nobody is left to speak to. A failure stays the reason, even if the caller hung up."""
        end = self._voicemail_end() if self.voicemail else self._end
        is_let_down = end.has_failed and bool(end.transfer_to) if end else reason != "hang_up"
        if is_let_down:
            yield self._call_back()
        elif end and end.transfer_to:
            yield do.TellStaff("call_back", StaffNote.LEFT_EARLY.text(self._lang), key="cut_short")
        yield from self.end(do.End(end.reason if end and end.has_failed else reason), now)

    def abandon(self, reason: Reason, now: float) -> Iterator[Action]:
        end = self._voicemail_end() if self.voicemail else self._end
        end = end or do.End(reason, self._transfer_number())
        if end.reason == reason and not end.transfer_to:
            yield self._call_back()
        yield from self.end(end, now)

    def tick(self, now: float, *, is_caller_speaking: bool) -> Iterator[Action]:
        is_quiet = self._assistant.is_quiet(now)
        if self.voicemail:
            yield from self.voicemail.tick(
                now, is_speaking=is_caller_speaking, is_playing=not is_quiet
            )
            if self.voicemail.is_over(now):
                yield from self._close_voicemail(now)
        elif self._end and (is_quiet or now >= self._deadline):
            yield from self.end(self._end, now)

    def end(self, end: do.End, now: float) -> Iterator[Action]:
        if self.ended_at is None:
            self._end, self.ended_at, self.voicemail = end, now, None
            if end.transfer_to is not None:
                self._caller_state.note_transfer()
            yield replace(end, has_objected=self._caller_state.has_objected)

    def _news(self) -> list[Phrase]:
        return [*self._untold, *([Phrase.PASSED_ON] if pass_yeses_on(self._ledger) else [])]

    def _close(self, end: do.End, phrases: list[Phrase], now: float) -> Iterator[Action]:
        self._end, self._deadline = end, now + SECONDS_FOR_LAST_WORDS
        yield from self._assistant.take_floor(now)
        yield from self._assistant.answer(self._phrasebook.speech(*self._news(), *phrases), now)
        yield do.ShowTurnComplete()

    def _close_voicemail(self, now: float) -> Iterator[Action]:
        end, self.voicemail = self._voicemail_end(), None
        thanks = [Phrase.THANKS] if end.reason == "message_taken" else []
        yield from self._close(end, [*thanks, Phrase.GOODBYE], now)

    def _voicemail_end(self) -> do.End:
        has_message = self.voicemail and self.voicemail.has_message
        return self._end if self._end and not has_message else do.End("message_taken")

    def _transfer_number(self) -> str | None:
        return self._number_now() if self._caller_state.may_transfer else None

    def _call_back(self) -> Action:
        return do.TellStaff("call_back", StaffNote.CUT_SHORT.text(self._lang), key="cut_short")


_SECONDS_TO_BEGIN = 10
_SECONDS_OF_A_FINAL_PAUSE = 6
_SECONDS_TO_TYPE = 60
_MAX_SECONDS = 180
_MAX_LETTERS = 2000


class Voicemail:
    """The item is filed at each step, so that it is there whenever the line drops."""

    def __init__(self, lang: Lang, now: float, *, is_typist: bool) -> None:
        self._lang = lang
        self._began_at = self._sound_at = now
        self._is_typist = is_typist
        self._has_speech = False
        self._has_begun = False
        """They have spoken since the invitation ended."""
        self._typed = ""
        self._is_closed = False

    @property
    def has_message(self) -> bool:
        return self._has_speech or bool(self._typed)

    def open(self) -> Iterator[Action]:
        yield do.StartRecording()
        yield self._item()

    def typed(self, text: str, now: float, *, is_key: bool) -> Iterator[Action]:
        self._sound_at, self._is_typist = now, not is_key
        if is_key and not text.isdigit():
            self._is_closed = text == "#"
        elif len(self._typed) < _MAX_LETTERS:
            self._typed = f"{self._typed} {text}"[:_MAX_LETTERS]
            yield self._item()

    def tick(self, now: float, *, is_speaking: bool, is_playing: bool) -> Iterator[Action]:
        if is_speaking or is_playing:
            self._sound_at = now
        if is_speaking and not self._has_speech:
            self._has_speech = True
            yield self._item()
        if is_speaking and not is_playing:
            self._is_typist, self._has_begun = False, True

    def is_over(self, now: float) -> bool:
        is_silent = now - self._sound_at >= self._patience()
        return self._is_closed or is_silent or now - self._began_at >= _MAX_SECONDS

    def _patience(self) -> float:
        if self._is_typist:
            return _SECONDS_TO_TYPE
        return _SECONDS_OF_A_FINAL_PAUSE if self._has_begun else _SECONDS_TO_BEGIN

    def _item(self) -> Action:
        parts = [StaffNote.NO_MESSAGE.text(self._lang)]
        if self._has_speech:
            parts.append(StaffNote.SPOKEN_MESSAGE.text(self._lang))
        if self._typed:
            parts.append(StaffNote.TYPED_MESSAGE.text(self._lang) + self._typed)
        return do.TellStaff("voicemail", " ".join(parts), key="voicemail")
