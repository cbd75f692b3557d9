"""Messages for staff: those that callers ask to leave, and those offered at every dead end.

Whatever is new is saved before the next question, because the line may drop.
"""

from copy import deepcopy

from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.call import Call
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import CANNOT_SAY, NO, YES
from decroche_offline.dialogue.details.name import Name
from decroche_offline.dialogue.details.patient import SELF, Patient, relation_in
from decroche_offline.dialogue.details.search import wish_in
from decroche_offline.dialogue.details.word_lists import ORDINARY_WORDS
from decroche_offline.dialogue.prompter import UseTool
from decroche_offline.dialogue.requests import CANCEL, EXISTING, FOR_STAFF, MOVE
from decroche_offline.dialogue.results import Result
from decroche_offline.dialogue.sentences import Sentence, Topic
from decroche_offline.dialogue.tasks.task import Done, Outcome, Stuck, Task
from decroche_offline.dialogue.utterance import Cue, Utterance, one_after_another

_ONLY_ASKS = Cue(
    fr=r"messages?|mot|commission|laiss\w+|transm\w+|pass\w+|not\w+|dict\w+|dites|petit|pourriez"
    r"|secretaire|secretariat|medecin|praticien|equipe|simplement|dr|m",
    en=r"messages?|note|leave|pass|give|relay|send|along|quick|possible|reception\w*|practice"
    r"|physio\w*|team|staff|someone|may|like|d|wanted|wondering",
)
_TELLS = Cue(
    fr="(dire|dites|signaler|prevenir|prevenez|informer|transmettre) (\\w+ ){0,4}(que|qu)",
    en="(tell|know|say|saying|inform) (\\w+ ){0,3}(that|i|we|my)",
)
_NOTHING_TO_ADD = Cue(
    fr="^(non|rien)( \\w+){0,2}$|c est tout$|rien (a ajouter|de plus|d autre)",
    en="^(no|nothing)( \\w+){0,2}$|that s (all|it)$|nothing (to add|more|else)",
)
_REFUSED = "refused"
_SHORT_ANSWER = 5
# In characters. The rules for names slow down faster than a message grows.
_OPENING = 700

_PLEASE = Cue(
    fr="s il (vous|te) plait|svp|si possible|faites|transmett\\w+|message|rappel\\w+|pas le choix",
    en="please|do that|pass it|message|call me|i suppose|go on",
)

_NO_DIARY = Sentence(
    "Je n'ai pas accès à l'agenda, mais je peux transmettre votre demande au cabinet.",
    "I have no access to the diary, but I can pass your request on to the practice.",
)
_PASS_IT_ON = Sentence(
    "Voulez-vous que je transmette votre demande au cabinet ?",
    "Would you like me to pass your request on to the practice?",
)
_UNHANDLED = Sentence(
    "L'assistante n'a pas pu traiter cet appel.", "The assistant could not deal with this call."
)


class Message(Task):
    def __init__(self, call: Call, kind: str) -> None:
        super().__init__(call)
        self.kind = kind
        self.text = ""
        self.lacking: Topic | None = "message"
        """What to ask, to complete the text."""
        self.result = Result()
        """Of the last save."""
        self._author = Patient()
        self._withheld: set[str] = set()
        self._saved: dict[str, str] = {}

    @property
    def is_unsaved(self) -> bool:
        return bool(self.text) and not self._saved

    def begin(self, heard: Utterance) -> None:
        self.request = heard.text
        self.take_contact(heard, "need")
        if self.kind != "message" or has_content(heard, self.clinic):
            self.text, self.lacking = heard.text, None
        if self.kind == "request":
            self.prompter.remark(_NO_DIARY)
            needs_a_day = heard.has(MOVE) or not (heard.has(EXISTING) or heard.has(CANCEL))
            self.lacking = "day" if needs_a_day and not wish_in(heard, self.clinic) else None

    def advance(self) -> Outcome:
        if self.text and self._arguments() != self._saved:
            return self.save()
        if self.lacking:
            return self.prompter.ask(self.lacking)
        result, phone = self.result, self.call.phone
        if result.missing == "phone" and (phone.dictated or phone.refused):
            return phone.ask(self.prompter)
        if result.status in ("message_incomplete", "invalid_phone"):
            return self.prompter.relay(result.say, "name" if result.missing == "name" else "phone")
        self.call.patients[:0] = [self._author] if str(self._author.name) else []
        return Done(result.say or sentences.TOOL_FAILED.worded(self.prompter.lang))

    def save(self) -> UseTool:
        self._saved, known = self._arguments(), self.result.message_id
        return UseTool("leave_message", self._saved | ({"message_id": known} if known else {}))

    def resume(self, tool: str, result: Result) -> Outcome:
        self.result = result
        return self.advance()

    def take_details(self, heard: Utterance) -> Outcome:
        has_learned = self.take_contact(heard, self.prompter.topic)
        if self.prompter.topic == self.lacking:
            self.lacking = None
            if not (self.text and heard.has(_NOTHING_TO_ADD)):
                self.add_to_text(heard)
        elif not has_learned:
            return None
        return self.advance()

    def take_answer(self, heard: Utterance) -> Outcome:
        phone, prompter = self.call.phone, self.prompter
        if prompter.topic == "phone" and (step := phone.take_answer(heard, prompter)):
            return step
        if self.result.status == "invalid_phone" and heard.has(YES):
            return self.save()
        is_short = len(heard.words) <= 2 * _SHORT_ANSWER
        if heard.has(CANNOT_SAY) and not heard.has(_TELLS) and is_short:
            return self.at_a_loss()
        if len(heard.words) <= _SHORT_ANSWER:
            return None
        self.add_to_text(heard)
        return self.advance()

    def at_a_loss(self) -> Outcome:
        """Do without: half a message is better than none."""
        if self.lacking:
            self.lacking, self.text = None, self.text or _UNHANDLED.worded(self.prompter.lang)
        elif self.result.missing:
            self._withheld.add(self.result.missing)
        else:
            return Done()
        return self.advance()

    def add_to_text(self, heard: Utterance) -> None:
        """Asked for their message, callers often say again what we have already taken down."""
        if not self.text or heard.text not in self.text:
            self.text = one_after_another(self.text or self.request, heard.text)

    def take_contact(self, heard: Utterance, topic: Topic) -> bool:
        """In the message itself, a name may be a relative's, and digits anything."""
        phone = self.call.phone
        before = deepcopy((self._author.name, phone))
        heard = Utterance(heard.text[:_OPENING], heard.lang)
        is_asked = topic in ("name", "phone")
        if is_asked or relation_in(heard) in (None, SELF):
            heard = self._author.take(heard, topic, self.clinic)
        if is_asked or phone.is_completed_by(heard, self.clinic):
            phone.take(heard, topic, self.clinic)
        return before != (self._author.name, phone)

    def _arguments(self) -> dict[str, str]:
        name = " ".join(self._author.name.arguments().values()).strip()
        contact = {"name": name or self.call.caller_name, "phone": self.call.phone.number}
        contact |= {key: _REFUSED for key in contact if key in self._withheld and not contact[key]}
        return {"kind": self.kind, "text": self.text} | {k: v for k, v in contact.items() if v}


def has_content(heard: Utterance, clinic: Clinic) -> bool:
    """Whether a turn holds a message, and not just the wish to leave one."""
    if heard.has(_TELLS) or heard.has(FOR_STAFF) or heard.text.partition(": ")[2]:
        return True
    name = Name()
    rest = name.take(heard, "need", clinic).without(_ONLY_ASKS)
    staff = Utterance(" ".join(each.name for each in clinic.practitioners), heard.lang)
    unusual = set(rest.words) - ORDINARY_WORDS[heard.lang] - set(staff.words)
    return sum(len(word) > 2 for word in unusual) > 1


class MessageOffer(Task):
    def __init__(self, call: Call, stuck: Stuck, paused: Task | None) -> None:
        super().__init__(call)
        self._stuck = stuck
        self.paused = paused
        self.interrupted = call.prompter.topic, call.prompter.question

    def advance(self) -> Outcome:
        if self._stuck.kind == "no_slot":
            return self.prompter.ask("wish_for_a_message", _PASS_IT_ON)
        return self.prompter.relay(self._stuck.words, "wish_for_a_message")

    def take_answer(self, heard: Utterance) -> Outcome:
        is_a_message = has_content(heard.without(_PLEASE).without(YES), self.clinic)
        if heard.starts_with(NO) or (heard.has(NO) and not (is_a_message or heard.has(YES))):
            self.prompter.remark(self.dropped)
            return self.paused or Done()
        if is_a_message or heard.has(YES) or heard.has(_PLEASE):
            return self._accept(heard if is_a_message else heard.part(0, 0))
        return self.at_a_loss() if self.prompter.misses else None

    def at_a_loss(self) -> Outcome:
        """Someone whom we cannot even understand on this needs staff most, and may soon hang up."""
        self.request = self.request or _UNHANDLED.worded(self.prompter.lang)
        return self._accept(Utterance("", self.prompter.lang))

    def _accept(self, content: Utterance) -> Message:
        message = Message(self.call, self._stuck.kind)
        message.take_contact(content, "need")
        message.text = one_after_another(self.request, content.text)
        if content.text or (self.request and self._stuck.kind != "call_back"):
            message.lacking = None
        return message
