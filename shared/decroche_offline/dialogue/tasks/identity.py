"""Who the patient is: a name, a birth date, and a number that the line or a code has proved."""

from copy import deepcopy

from decroche.language.phones import parse_code, parse_phone
from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.caller import Patient, beside_the_patient, cut_birth_date
from decroche_offline.dialogue.cues import CANNOT_SAY
from decroche_offline.dialogue.details.name import rest_of
from decroche_offline.dialogue.details.phone import Phone, ask_for_phone
from decroche_offline.dialogue.prompter import Question, Sentence, Topic, UseTool
from decroche_offline.dialogue.tasks.task import Done, Outcome, Result, Stuck, Task
from decroche_offline.dialogue.utterance import Cue, Utterance, plain_words

_NAME = Question(
    Topic.NAME,
    sentences.NAME.plainly,
    Sentence(
        "À quel nom dois-je chercher ? Dites le prénom, puis le nom.",
        "What name shall I look under? Say the first name, then the last name.",
    ),
)
_NUMBER_ON_FILE = Question(
    Topic.PHONE,
    Sentence(
        "Quel est le numéro de portable enregistré au cabinet ?",
        "What is the mobile number that the practice has on file?",
    ),
    sentences.PHONE.in_other_words,
)
CODE = Question(
    Topic.CODE,
    Sentence(
        "Quel est le code à six chiffres reçu par SMS ?",
        "What is the six-digit code in the text message?",
    ),
    Sentence(
        "Pouvez-vous me dicter le code du SMS, un chiffre après l'autre ?",
        "Could you read me the code in the text message, slowly?",
    ),
)
_CANNOT_CHECK = Sentence(
    "Sans cela, je ne peux pas vérifier votre identité.",
    "Without that, I can't check who you are.",
)
_GOING_ON_WITHOUT = Sentence(
    "Je ne peux pas vérifier votre identité, mais nous pouvons continuer.",
    "I can't check who you are, but we can carry on.",
)

_ANOTHER_PHONE = Cue(
    fr="autre (numero|telephone|portable)|pas (de |avec |depuis )?mon (numero|telephone|portable)",
    en="(another|different) (number|phone|mobile)|not (on |from )?my (own )?(number|phone|mobile)",
)
NO_CODE_CAME = Cue(
    fr="(rien|pas|toujours pas) (\\w+ )?recu|pas (de |le |eu de )(code|sms|message|portable)"
    "|arrive pas",
    en="(didn t|haven t|not|never) (get|got|receive\\w*|had|come|arrive\\w*)|nothing"
    "|no (code|text|message|mobile)",
)
_BETWEEN_HALVES = Cue("(ah |oui |pardon |c est |nee? )*en", "(oh |sorry |born )*in")
SEND_AGAIN = Cue(
    r"renvo\w+|(nouveau|autre) code", "resend|send (it |one )?again|(new|another) code"
)


class Identity(Task):
    """Fills in `patient.id` for the task that it serves."""

    def __init__(self, parent: Task, *, is_optional: bool = False) -> None:
        super().__init__(parent.clinic, parent.prompter, parent.caller)
        self.patient = parent.patient
        self._is_optional = is_optional
        request = beside_the_patient(Utterance(parent.request, self.prompter.lang), self.clinic)
        is_proved = self.clinic.caller_id or self.caller.has_given_a_code
        self._needs_code = not is_proved or request.has(_ANOTHER_PHONE)
        number = parse_phone(request.text, lang=request.lang, region=self.clinic.region)
        self._phone = Phone(number or self.caller.number)
        self._texted = ""
        self._code = ""
        self._half_a_date = ""
        self._mismatches: list[Patient] = []
        self._doubts_first_name = False

    def advance(self) -> Outcome:
        return self._send_code() or self._get_patient() or self._get_code() or self._identify()

    def take_details(self, heard: Utterance) -> Outcome:
        before = deepcopy((self.patient, self._phone, self._code, self._needs_code))
        topic = self.prompter.topic
        rest = self._take_patient(heard)
        if self._texted and (code := parse_code(rest.text, lang=rest.lang)):
            self._code = code
        elif topic not in (Topic.CODE, Topic.BIRTH_DATE) or self._has_number(rest):
            self._phone.take(rest, topic, self.clinic.region)
        if heard.has(_ANOTHER_PHONE) or (self._mismatches and self._phone != before[1]):
            self._try_another_number()
        has_learned = before != (self.patient, self._phone, self._code, self._needs_code)
        return self.advance() if has_learned else None

    def take_answer(self, heard: Utterance) -> Outcome:
        if self.prompter.topic is Topic.BIRTH_DATE and self._completes_birth_date(heard):
            return self.advance()
        is_about_the_code = self.prompter.topic in (Topic.CODE, Topic.PHONE)
        if is_about_the_code and heard.has(SEND_AGAIN):
            self._texted = ""
            return self.advance()
        if heard.has(CANNOT_SAY) or (is_about_the_code and heard.has(NO_CODE_CAME)):
            return self._fail(_CANNOT_CHECK.worded(heard.lang))
        return None

    def is_answered_by(self, heard: Utterance) -> bool:
        match self.prompter.topic:
            case Topic.PHONE:
                return self._has_number(heard)
            case Topic.CODE:
                return parse_code(heard.text, lang=heard.lang) is not None
            case Topic.BIRTH_DATE:
                return cut_birth_date(heard, Topic.BIRTH_DATE, self.clinic)[0] is not None
        return True

    def resume(self, result: Result) -> Outcome:
        words = result.say
        match result.status:
            case "identified":
                return self._identified(result.patient_id)
            case "code_sent":
                self._texted, self._code = self._phone.number, ""
                return self._get_patient() or self.prompter.relay(words, CODE)
            case "number_needed" | "invalid_phone":
                self._needs_code, self._texted, self._code = True, "", ""
                self._phone.forget()
                return self.prompter.relay(words, _NUMBER_ON_FILE)
            case "wrong_code":
                self._code = ""
                return self.prompter.relay(words, CODE)
            case "unclear_birth_date":
                self.patient.birth_date = None
                return self.prompter.relay(words, sentences.BIRTH_DATE)
            case "not_identified" | "invalid_name":
                return self._mismatched(words)
        return self._fail(words) if words else super().resume(result)

    def _take_patient(self, heard: Utterance) -> Utterance:
        """The first name is doubted only now, since it helps to read the answer."""
        name = self.patient.name
        first = name.first
        rest = self.patient.take(heard, self.prompter.topic, self.clinic)
        if self._doubts_first_name and name.last:
            is_restated = name.first != first or set(plain_words(first)) <= set(heard.words)
            name.first, self._doubts_first_name = name.first if is_restated else "", False
        return rest

    def _try_another_number(self) -> None:
        """What did not match may have been the number alone."""
        self._needs_code, self._doubts_first_name = True, False
        if self._mismatches:
            tried = self._mismatches[-1]
            self.patient.name.last = self.patient.name.last or tried.name.last
            self.patient.birth_date = self.patient.birth_date or tried.birth_date

    def _completes_birth_date(self, heard: Utterance) -> bool:
        """The day may come in one turn, and the year in another."""
        earlier, self._half_a_date = self._half_a_date, heard.part(0).text
        for text in (f"{earlier} {self._half_a_date}", f"{self._half_a_date} {earlier}"):
            whole = Utterance(text, heard.lang).without(_BETWEEN_HALVES)
            born, _ = cut_birth_date(whole.part(0), Topic.BIRTH_DATE, self.clinic)
            self.patient.birth_date = self.patient.birth_date or born
        return self.patient.birth_date is not None

    def _has_number(self, heard: Utterance) -> bool:
        return self._phone.is_completed_by(heard, self.clinic.region)

    def _send_code(self) -> Outcome:
        """As soon as there is a number: the text is then on its way while we talk."""
        number = self._phone.number
        if not self._needs_code or number in ("", self._texted):
            return None
        self.caller.number = number
        return UseTool("send_code", {"phone": number})

    def _get_patient(self) -> Outcome:
        name = self.patient.name
        if not name.is_whole:
            return self.prompter.ask(rest_of(name) or _NAME)
        return None if self.patient.birth_date else self.prompter.ask(sentences.BIRTH_DATE)

    def _get_code(self) -> Outcome:
        if not self._needs_code or self._code:
            return None
        if self._phone.number:
            return self.prompter.ask(CODE)
        return ask_for_phone(self._phone, self.prompter, _NUMBER_ON_FILE)

    def _identify(self) -> Outcome:
        name, born = self.patient.name, self.patient.birth_date
        arguments = {"first_name": name.first, "last_name": name.last, "birth_date": str(born)}
        return UseTool("identify", arguments | ({"code": self._code} if self._code else {}))

    def _identified(self, patient_id: str) -> Outcome:
        self.patient.id = patient_id
        self.caller.has_given_a_code |= bool(self._code)
        self.caller.patients.append(deepcopy(self.patient))
        return Done()

    def _mismatched(self, words: str) -> Outcome:
        """We are not told which detail is wrong, so each is asked for anew."""
        self._mismatches.append(deepcopy(self.patient))
        self.patient.name.last, self.patient.birth_date = "", None
        self._doubts_first_name = len(self._mismatches) > 1
        return self.prompter.relay(words, sentences.LAST_NAME)

    def _fail(self, words: str) -> Outcome:
        if self._is_optional:
            return Done(_GOING_ON_WITHOUT.worded(self.prompter.lang))
        # For the message, which needs a name but no proof of it.
        is_half_said = self._mismatches and not self.patient.name.is_whole
        self.caller.patients.append(self._mismatches[-1] if is_half_said else self.patient)
        return Stuck(words)
