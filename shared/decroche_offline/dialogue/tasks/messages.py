"""Messages for staff: those that callers ask to leave, and those offered at every dead end.

Whatever is new is saved before the next question, because the line may drop.
"""

from copy import deepcopy

from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.caller import SELF, Caller, relation_in
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import CANNOT_SAY, NO, THIS_NUMBER, YES
from decroche_offline.dialogue.details.name import Name
from decroche_offline.dialogue.details.phone import Phone, ask_for_phone
from decroche_offline.dialogue.details.wish import read_wish
from decroche_offline.dialogue.details.word_lists import ORDINARY_WORDS
from decroche_offline.dialogue.prompter import Prompter, Question, Topic, UseTool
from decroche_offline.dialogue.requests import CANCEL, EXISTING, FOR_STAFF, MOVE, find_requests
from decroche_offline.dialogue.tasks.task import Done, Instead, Outcome, Result, Stuck, Task
from decroche_offline.dialogue.turn import is_asking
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


class Message(Task):
    dropped = sentences.DECLINED
    takes_last_words = True

    def __init__(self, clinic: Clinic, prompter: Prompter, caller: Caller, kind: str) -> None:
        super().__init__(clinic, prompter, caller)
        self.kind = kind
        self.text = ""
        self.question: Question | None = None
        """What to ask, to complete the text."""
        self._phone = Phone()
        self._id = ""
        self._withheld: set[str] = set()
        self._saved: dict[str, str] = {}
        self._missing = self._words = ""

    @property
    def is_unsaved(self) -> bool:
        return bool(self.text) and not self._saved

    def begin(self, heard: Utterance) -> None:
        super().begin(heard)
        self._take_contact(heard, Topic.NEED)
        if self.kind != "message" or has_content(heard, self.clinic):
            self.text = heard.text
        else:
            self.question = sentences.MESSAGE

    def advance(self) -> Outcome:
        if self.text and self._arguments() != self._saved:
            return self.save()
        if self.question:
            return self.prompter.ask(self.question)
        words, self._words = self._words, ""
        match self._missing:
            case "name":
                return self.prompter.relay(words, sentences.CALLER_NAME)
            case "phone" if words and not self._phone.pieces:
                return self.prompter.relay(words, sentences.PHONE)
            case "phone":
                return ask_for_phone(self._phone, self.prompter, sentences.PHONE)
        return self._close(words)

    def save(self) -> UseTool:
        self._saved = self._arguments()
        return UseTool(
            "leave_message", self._saved | ({"message_id": self._id} if self._id else {})
        )

    def keep(self, result: Result) -> None:
        self._id = result.message_id or self._id
        self._missing, self._words = result.missing, result.say

    def resume(self, result: Result) -> Outcome:
        self.keep(result)
        match result.status:
            case "message_incomplete" | "message_saved":
                return self.advance()
            case "invalid_phone":
                self._phone.forget()
                self._missing, self._saved = "phone", self._arguments()
                return self.advance()
        return Done(result.say or sentences.NOT_SAVED.worded(self.prompter.lang))

    def take_details(self, heard: Utterance) -> Outcome:
        has_learned = self._take_contact(heard, self.prompter.topic)
        if self.question and self.prompter.is_asking(self.question):
            self.question = None
            return self.advance() if self.text and heard.has(_NOTHING_TO_ADD) else self._add(heard)
        return self.advance() if has_learned else None

    def take_answer(self, heard: Utterance) -> Outcome:
        if self.prompter.topic is Topic.PHONE and heard.has(THIS_NUMBER):
            return self.prompter.ask_again(sentences.NO_CALLER_ID)
        if (
            heard.has(CANNOT_SAY)
            and not heard.has(_TELLS)
            and len(heard.words) <= 2 * _SHORT_ANSWER
        ):
            return self.at_a_loss()
        return self._add(heard) if len(heard.words) > _SHORT_ANSWER else None

    def is_answered_by(self, heard: Utterance) -> bool:
        is_for_a_number = self.prompter.topic is Topic.PHONE
        return not is_for_a_number or self._phone.is_completed_by(heard, self.clinic.region)

    def take_correction(self, heard: Utterance) -> bool:
        """Returns whether the caller gave another number, once the message was closed."""
        if find_requests(heard) or not self._phone.is_completed_by(heard, self.clinic.region):
            return False
        number = self._phone.number
        self._phone.take(heard, Topic.NEED, self.clinic.region)
        return self._phone.number != number

    def at_a_loss(self) -> Outcome:
        """Do without: half a message is better than none."""
        if self.question:
            self.question = None
            self.text = self.text or sentences.WANTS_A_CALL.worded(self.prompter.lang)
        else:
            self._withheld.add(self._missing)
        return self.advance()

    def add_to_text(self, heard: Utterance) -> None:
        """Asked for their message, callers often say again what we have already taken down."""
        if not self.text or heard.text not in self.text:
            self.text = one_after_another(self.text or self.request, heard.text)

    def _add(self, heard: Utterance) -> Outcome:
        self.add_to_text(heard)
        return self.advance()

    def _take_contact(self, heard: Utterance, topic: Topic) -> bool:
        """In the message itself, a name may be a relative's, and digits anything."""
        before = deepcopy((self.patient.name, self._phone))
        heard = Utterance(heard.text[:_OPENING], heard.lang)
        is_asked = topic in (Topic.NAME, Topic.PHONE)
        if is_asked or relation_in(heard) in (None, SELF):
            heard = self.patient.take(heard, topic, self.clinic)
        if is_asked or self._phone.is_completed_by(heard, self.clinic.region):
            self._phone.take(heard, topic, self.clinic.region)
        return before != (self.patient.name, self._phone)

    @property
    def _name(self) -> Name:
        return self.patient.name if str(self.patient.name) else self.caller.name

    def _arguments(self) -> dict[str, str]:
        contact = {"name": str(self._name), "phone": self._phone.number or self.caller.number}
        contact |= {key: _REFUSED for key in contact if key in self._withheld and not contact[key]}
        return {"kind": self.kind, "text": self.text} | {k: v for k, v in contact.items() if v}

    def _close(self, words: str) -> Done:
        self.caller.number = self._phone.number or self.caller.number
        if str(self.patient.name) and not self.caller.patients:
            self.caller.patients.append(self.patient)
        return Done(words)


class AgendaRequest(Message):
    """A wish for a clinic whose agenda lives elsewhere: taken down, with no promise."""

    def begin(self, heard: Utterance) -> None:
        super().begin(heard)
        self.prompter.remark(sentences.NO_DIARY)
        needs_a_day = heard.has(MOVE) or not (heard.has(EXISTING) or heard.has(CANCEL))
        if needs_a_day and not read_wish(heard, self.clinic, None).says_when:
            self.question = sentences.DAY

    def take_answer(self, heard: Utterance) -> Outcome:
        if not is_asking(heard):
            return super().take_answer(heard)
        self.prompter.remark(sentences.NO_DIARY)
        return self._add(heard)


def has_content(heard: Utterance, clinic: Clinic) -> bool:
    """Whether a turn holds a message, and not just the wish to leave one."""
    if heard.has(_TELLS) or heard.has(FOR_STAFF) or heard.text.partition(": ")[2]:
        return True
    name = Name()
    rest = name.take(heard, Topic.NEED, clinic).without(_ONLY_ASKS)
    staff = Utterance(" ".join(each.name for each in clinic.practitioners), heard.lang)
    unusual = set(rest.words) - ORDINARY_WORDS[heard.lang] - set(staff.words)
    return sum(len(word) > 2 for word in unusual) > 1


class MessageOffer(Task):
    dropped = sentences.DECLINED

    def __init__(self, clinic: Clinic, prompter: Prompter, caller: Caller, stuck: Stuck) -> None:
        super().__init__(clinic, prompter, caller)
        self._stuck = stuck
        self.open_question = prompter.open_question
        """The question that the offer interrupts."""

    def advance(self) -> Outcome:
        is_a_wish = self._stuck.kind in ("no_slot", "request")
        question = sentences.WISH_TO_PASS_ON if is_a_wish else sentences.WISH_FOR_A_MESSAGE
        return self.prompter.relay(self._stuck.words, question)

    def take_answer(self, heard: Utterance) -> Outcome:
        is_a_message = has_content(heard.without(_PLEASE).without(YES), self.clinic)
        if heard.starts_with(NO) or (heard.has(NO) and not (is_a_message or heard.has(YES))):
            return Done(self.dropped.worded(heard.lang))
        if is_a_message:
            return self._accept(heard)
        if heard.has(YES) or heard.has(_PLEASE):
            return self._accept(None)
        return self.at_a_loss() if self.prompter.misses else None

    def at_a_loss(self) -> Outcome:
        """Someone whom we cannot even understand on this needs staff most, and may soon hang up."""
        self.request = self.request or sentences.WANTS_A_CALL.worded(self.prompter.lang)
        return self._accept(None)

    def _accept(self, content: Utterance | None) -> Instead:
        message = Message(self.clinic, self.prompter, self.caller, self._stuck.kind)
        if content:
            message.begin(content)
        message.text = one_after_another(self.request, content.text if content else "")
        is_all_said = content or (self.request and self._stuck.kind != "call_back")
        message.question = None if is_all_said else sentences.MESSAGE
        return Instead(message)
