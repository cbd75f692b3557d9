"""What the caller types: text on the page, and keys on any line.

Text that is typed over the assistant is checked and journalled at once, but the model only gets it
when the caller has heard the assistant out. Keys are gathered into entries, so that the 0 and the 1
of a number are never taken for commands.
"""

from collections.abc import Iterator

from decroche.agent.instruction import key_note, keypad_note
from decroche.agent.tools.identity import CODE_DIGITS
from decroche.call import actions as do
from decroche.call.actions import Action
from decroche.call.caller import CallerSide
from decroche.call.deadlines import Deadlines
from decroche.call.ending import Ending
from decroche.call.inputs import CallerText
from decroche.call.safety_checks import SafetyChecks
from decroche.call.state import CallState
from decroche.consent.guard import CONFIRMATION_KEY
from decroche.language.phones import is_unfinished_number, parse_phone
from decroche.language.requests import Digits, digits_asked_for
from decroche.records import journal_entries as journal

_PERSON_KEY = "0"

_SECONDS_BETWEEN_DIGITS = 3.0
# Time to look the rest up, and less than the call waits before it asks whether they are there.
_SECONDS_INSIDE_A_NUMBER = 9.0
_SECONDS_AFTER_A_YES = 1.5
_DIGITS_OF_A_DATE = 8
_MAX_DIGITS = 20


class TypedInput:
    def __init__(
        self,
        state: CallState,
        caller: CallerSide,
        safety: SafetyChecks,
        deadlines: Deadlines,
        ending: Ending,
    ) -> None:
        self._ledger = state.ledger
        self._keypad = _Keypad(state)
        self._caller = caller
        self._safety = safety
        self._deadlines = deadlines
        self._ending = ending
        self._held: list[str] = []
        self._proposals_when_held = 0

    def tick(self, now: float) -> Iterator[Action]:
        if self._ending.has_begun or len(self._ledger.proposals) != self._proposals_when_held:
            yield from self.release(now)  # A yes must not wait for some other read-back to end.
        yield from self._entered(self._keypad.tick(now), now)

    def hung_up(self, now: float) -> Iterator[Action]:
        yield from self.release(now)
        if self._ending.voicemail:
            yield from self._entered(self._keypad.take(), now)

    # Text

    def text(self, event: CallerText, now: float) -> Iterator[Action]:
        if not self._held:
            self._proposals_when_held = len(self._ledger.proposals)
        self._held.append(event.text)
        if not event.is_held:
            yield from self.release(now)
        yield from self._caller.captions.finish(event.text, source="text")
        reaction = list(self._safety.examine([event.text], now))
        if do.plays_audio(reaction):  # The call has answered it.
            yield from self._pass_on(now)
        yield from reaction

    def release(self, now: float) -> Iterator[Action]:
        if self._held:
            self._deadlines.caller_entered(now)
            yield from self._pass_on(now)

    def _pass_on(self, now: float) -> Iterator[Action]:
        texts, self._held = self._held, []
        for text in texts:
            yield from self._caller.typed(text, now)
            if self._ending.voicemail:
                yield from self._ending.voicemail.typed(text, now, is_key=False)

    # Keys

    def key(self, key: str, now: float) -> Iterator[Action]:
        self._caller.pressed(key, now)
        self._deadlines.forget_goodbye()
        self._safety.loop.start_afresh()
        yield from self._entered(self._keypad.press(key, now), now)

    def _entered(self, entry: str | None, now: float) -> Iterator[Action]:
        if entry is None:
            return
        yield journal.Key(confirms=self._keypad.confirms(entry), count=len(entry))
        if self._ending.voicemail:
            yield from self._ending.voicemail.typed(entry, now, is_key=True)
        elif not self._ending.has_begun:
            yield from self._act_on(entry, now)

    def _act_on(self, entry: str, now: float) -> Iterator[Action]:
        if self._keypad.asks_for_a_person(entry):
            entry = _PERSON_KEY
        if entry == _PERSON_KEY and self._ending.can_transfer:
            yield from self._ending.transfer(now)
        else:
            self._deadlines.caller_entered(now)
            yield do.SendText(key_note(entry) if len(entry) == 1 else keypad_note(entry))


class _Keypad:
    """`press` and `tick` return an entry once it is complete: one key, or several digits."""

    def __init__(self, state: CallState) -> None:
        self._ledger = state.ledger
        self._state = state
        self._region = state.clinic.country
        self._digits = ""
        self._asked_for: set[Digits] = set()
        self._complete_at = 0.0

    def press(self, key: str, now: float) -> str | None:
        if not self._digits:
            self._asked_for = self._last_question_asks_for()
        if key == "#":
            return self.take() or key
        if key == "*":  # Start again.
            return None if self.take() else key
        self._digits += key
        self._complete_at = now + self._pause()
        return self.take() if len(self._digits) >= _MAX_DIGITS else self.tick(now)

    def tick(self, now: float) -> str | None:
        return self.take() if now >= self._complete_at else None

    def take(self) -> str | None:
        digits, self._digits = self._digits, ""
        return digits or None

    def confirms(self, entry: str) -> bool:
        return entry == CONFIRMATION_KEY and self._ledger.open_proposal is not None

    def asks_for_a_person(self, entry: str) -> bool:
        """An impatient caller presses 0 several times. But a code may be all zeros, too."""
        is_a_code = "code" in self._asked_for and len(entry) == CODE_DIGITS
        return set(entry) == {_PERSON_KEY} and not is_a_code

    def _pause(self) -> float:
        if self.confirms(self._digits) and not self._asked_for:
            # On the page this key is a button, and no digit can follow it.
            return _SECONDS_AFTER_A_YES if self._ledger.is_phone else 0
        return _SECONDS_INSIDE_A_NUMBER if self._is_unfinished() else _SECONDS_BETWEEN_DIGITS

    def _is_unfinished(self) -> bool:
        digits, lang, region = self._digits, self._state.lang, self._region
        if not self._asked_for:
            is_begun = is_unfinished_number(digits, lang=lang, region=region)
            return is_begun and not self.asks_for_a_person(digits)
        is_short: dict[Digits, bool] = {
            "code": len(digits) < CODE_DIGITS,
            "birth_date": len(digits) < _DIGITS_OF_A_DATE,
            # A lone 1 says yes to "may I use the number that you are calling from?".
            "phone": digits != CONFIRMATION_KEY
            and not parse_phone(digits, lang=lang, region=region),
        }
        return any(is_short[each] for each in self._asked_for)

    def _last_question_asks_for(self) -> set[Digits]:
        # These break a silence, and leave the question before them standing.
        prompts = (self._state.phrases.still_there, self._state.phrases.cannot_hear)
        texts = (each.text for each in reversed(self._ledger.utterances))
        question = next((each for each in texts if each.strip() and each not in prompts), "")
        proposal = self._ledger.open_proposal
        if proposal and proposal.details.patient_name in question:  # A read-back names them all.
            return set()
        return digits_asked_for(question, lang=self._state.lang)
