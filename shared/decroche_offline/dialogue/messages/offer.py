"""The way out of every dead end: an offer to take a message."""

from decroche_offline.dialogue.caller import Caller
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import NO, YES
from decroche_offline.dialogue.floor import Floor
from decroche_offline.dialogue.messages import sentences
from decroche_offline.dialogue.messages.message import Message, has_content
from decroche_offline.dialogue.task import Done, Instead, Outcome, Stuck, Task
from decroche_offline.dialogue.utterance import Cue, Utterance, one_after_another

_PLEASE = Cue(
    fr="s il (vous|te) plait|svp|si possible|faites|transmett\\w+|message|rappel\\w+|pas le choix",
    en="please|do that|pass it|message|call me|i suppose|go on",
)


class MessageOffer(Task):
    dropped = sentences.DECLINED

    def __init__(self, clinic: Clinic, floor: Floor, caller: Caller, stuck: Stuck) -> None:
        super().__init__(clinic, floor, caller)
        self._stuck = stuck
        self.place = floor.place
        """The question that the offer interrupts."""

    def advance(self) -> Outcome:
        is_a_wish = self._stuck.kind in ("no_slot", "request")
        question = sentences.WISH_TO_PASS_ON if is_a_wish else sentences.WISH_FOR_A_MESSAGE
        return self.floor.relay(self._stuck.words, question)

    def take_answer(self, heard: Utterance) -> Outcome:
        is_a_message = has_content(heard.without(_PLEASE).without(YES), self.clinic)
        if heard.starts_with(NO) or (heard.has(NO) and not (is_a_message or heard.has(YES))):
            return Done(self.dropped.worded(heard.lang))
        if is_a_message:
            return self._accept(heard)
        if heard.has(YES) or heard.has(_PLEASE):
            return self._accept(None)
        return self.at_a_loss() if self.floor.misses else None

    def at_a_loss(self) -> Outcome:
        """Someone whom we cannot even understand on this needs staff most, and may soon hang up."""
        self.request = self.request or sentences.WANTS_A_CALL.worded(self.floor.lang)
        return self._accept(None)

    def _accept(self, content: Utterance | None) -> Instead:
        message = Message(self.clinic, self.floor, self.caller, self._stuck.kind)
        if content:
            message.begin(content)
        message.text = one_after_another(self.request, content.text if content else "")
        is_all_said = content or (self.request and self._stuck.kind != "call_back")
        message.question = None if is_all_said else sentences.MESSAGE
        return Instead(message)
