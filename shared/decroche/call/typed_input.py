"""What the caller types: text on the page, and keys on any line."""

from collections.abc import Iterator

from decroche.agent.instruction import key_note, keypad_note
from decroche.call import actions as do
from decroche.call.actions import Action
from decroche.call.caller import CallerSide
from decroche.call.ending import Ending
from decroche.call.inputs import CallerText
from decroche.call.keypad import PERSON_KEY, Keypad
from decroche.call.safety_checks import Listener
from decroche.call.waiting import Waiting
from decroche.consent.ledger import Ledger


class TypedInput:
    def __init__(
        self,
        caller: CallerSide,
        keypad: Keypad,
        listener: Listener,
        waiting: Waiting,
        ending: Ending,
        ledger: Ledger,
    ) -> None:
        self._caller = caller
        self._keypad = keypad
        self._listener = listener
        self._waiting = waiting
        self._ending = ending
        self._ledger = ledger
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
        reaction = list(self._listener.examine([event.text], now))
        if any(isinstance(each, do.Play) for each in reaction):  # The call has answered it.
            yield from self._pass_on(now)
        yield from reaction

    def release(self, now: float) -> Iterator[Action]:
        if self._held:
            self._waiting.caller_entered(now)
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
        self._waiting.forget_goodbye()
        self._listener.loop.start_afresh()
        yield from self._entered(self._keypad.press(key, now), now)

    def _entered(self, entry: str | None, now: float) -> Iterator[Action]:
        if entry is None:
            return
        # The keys stay out of the journal: they may be a number, a birth date or a code.
        yield do.Journal("key", {"confirms": self._keypad.confirms(entry), "count": len(entry)})
        if self._ending.voicemail:
            yield from self._ending.voicemail.typed(entry, now, is_key=True)
        elif not self._ending.has_begun:
            yield from self._act_on(
                PERSON_KEY if self._keypad.asks_for_a_person(entry) else entry, now
            )

    def _act_on(self, entry: str, now: float) -> Iterator[Action]:
        if entry == PERSON_KEY and self._ending.can_transfer:
            yield from self._ending.transfer(now)
        else:
            self._waiting.caller_entered(now)
            yield do.SendText(key_note(entry) if len(entry) == 1 else keypad_note(entry))
