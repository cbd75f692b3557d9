"""What the model promises without calling a tool is done by the call, or left for staff."""

from collections.abc import Iterator

from decroche.call import actions as do
from decroche.call.actions import Action
from decroche.call.assistant import AssistantSide
from decroche.call.ending import Ending
from decroche.call.phrases.phrasebook import Phrasebook
from decroche.call.phrases.wording import Phrase
from decroche.consent.caller_state import CallerState
from decroche.language.lang import Lang
from decroche.language.promises import Promise, find_promises
from decroche.live.events import ToolResult

_MAX_LETTERS = 3000


class Promises:
    def __init__(
        self,
        assistant: AssistantSide,
        ending: Ending,
        phrasebook: Phrasebook,
        dossier: CallerState,
        lang: Lang,
    ) -> None:
        self._assistant = assistant
        self._ending = ending
        self._phrasebook = phrasebook
        self._dossier = dossier
        self._lang = lang
        self._words = ""
        self._said_at = 0.0
        self._tools_words = ""

    def model_said(self, text: str, now: float) -> None:
        self._said_at = now
        self._words = (self._words + text)[-_MAX_LETTERS:]

    def tool_answered(self, event: ToolResult) -> None:
        say = " ".join(str(event.result.get("say", "")).split())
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
            yield do.Journal("promise", {"kind": "transfer"})
            yield from self._ending.transfer(now)
        elif is_transfer_due:
            self._dossier.message_offered_at = now
            speech = self._phrasebook.speech(Phrase.NO_TRANSFER)
            yield from self._assistant.announce(speech, now, protect=True)

    def finish(self) -> Iterator[Action]:
        """The caller may leave before the model's turn is over."""
        promises = self._take()
        is_put_through = self._dossier.is_transferred
        kept = [each for each in promises if each.kind == "message" or not is_put_through]
        yield from self._note(kept)

    def _take(self) -> list[Promise]:
        """A tool's own sentence, such as one of the clinic's answers, stands as it is."""
        words, self._words = self._words, ""
        found = find_promises(words, lang=self._lang) if words.strip() else []
        return [each for each in found if " ".join(each.sentence.split()) not in self._tools_words]

    def _note(self, promises: list[Promise]) -> Iterator[Action]:
        for each in promises:
            self._dossier.promises[each.sentence] = self._said_at
            yield do.Journal("promise", {"kind": each.kind})
