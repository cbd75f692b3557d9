"""The dialogue as the session sees it: words or a result in, a step out, and how to listen.

A hint is text that the recogniser takes for what was said just before. It copies the hint's words
and its way of writing numbers and letters. No hint holds "oui" or "non": they would be heard in any
noise.
"""

import re
from copy import deepcopy
from typing import Any

from pydantic import ValidationError

from decroche.language.danger import detect_danger
from decroche.language.lang import Lang
from decroche.language.phones import parse_code, spoken_digits
from decroche_offline.dialogue import cues, sentences
from decroche_offline.dialogue.clinic import read_clinic
from decroche_offline.dialogue.conversation import Conversation
from decroche_offline.dialogue.details.name import Name
from decroche_offline.dialogue.details.name_guesses import with_likely_name
from decroche_offline.dialogue.details.patient import cut_birth_date
from decroche_offline.dialogue.prompter import Step
from decroche_offline.dialogue.recap import Recap, pick_up
from decroche_offline.dialogue.requests import find_requests
from decroche_offline.dialogue.results import Result
from decroche_offline.dialogue.sentences import Sentence
from decroche_offline.dialogue.tasks.errand import Errand
from decroche_offline.dialogue.turn import sort_turn
from decroche_offline.dialogue.utterance import Utterance

_NOTE = re.compile(r"\s*\[([^\]]*)\]?\s*(.*?)\s*", re.DOTALL)
# In characters: over half a minute of speech. The rules slow down faster than a turn grows.
_LONGEST_TURN = 700
_DIGITS_OF_A_DATE = 8

# People pause between groups of digits, between letters, and between a message's sentences.
_EXTRA_SECONDS = {"message": 1.2, "first_name": 0.4, "name": 0.4}
_EXTRA_SECONDS |= dict.fromkeys(("phone", "code", "last_name", "birth_date"), 0.7)

_WHEN = Sentence(
    "lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, demain matin, après-midi, lundi "
    "prochain à 9 heures.",
    "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, tomorrow morning, afternoon, "
    "next week.",
)
# By topic, the best first. After a "|" is another, for when that leads to nothing of any sense.
_HINTS = {
    ("need", "anything_else", "move_or_cancel"): Sentence(
        "Annuler, déplacer mon rendez-vous, laisser un message. {visits}. {staff}. {when}",
        "Cancel, move my appointment, leave a message. {visits}. {staff}. {when}",
    ),
    ("visit",): Sentence("{visits}.|{keywords}.", "{visits}.|{keywords}."),
    ("sessions", "scope"): Sentence(
        "Cette séance, toute la série, dix séances, deux fois par semaine. {when}",
        "This session, the whole series, ten sessions, twice a week. {when}",
    ),
    ("slot", "appointment"): Sentence(
        "{staff}. {when} Le premier, le deuxième, le dernier, celui de 10 h 30.|",
        "{staff}. {when} The first, the second, the last one, at 10:30 am.|",
    ),
    ("name", "first_name", "last_name"): Sentence(
        "Prénom et nom : Cécile Dumas, D-U-M-A-S. Bruno Carpentier.",
        "First and last name: Ruth Palmer, P-A-L-M-E-R. Colin Shaw.",
    ),
    # Each way of writing has errors of its own. In English figures, Whisper miscounts zeros.
    ("phone",): Sentence(
        "C'est le 02 72 41 93 15.|Mon numéro de téléphone : 02-72-41-93-15."
        "|C'est le zéro deux, sept deux, quatre un, neuf trois, huit cinq.",
        "It's zero one six three two, nine six zero, five eight four."
        "|It's 0 1 6 3 2, 9 6 0, 5 8 4.|My number is 01632 960584.",
    ),
    ("birth_date",): Sentence(
        "Date de naissance : le 17 février 1962.|Je suis née le 17/02/1962.",
        "Date of birth: 17 February 1962.|I was born on the 17th of February, 1962.",
    ),
    ("code",): Sentence(
        "Le code est 7, 2, 9, 4, 1, 5.|C'est le sept, deux, neuf, quatre, un, cinq.",
        "The code is 7, 2, 9, 4, 1, 5.|It's seven two nine, four one five.",
    ),
}
_USUAL_HINT = Sentence(
    "{staff}. {when} C'est le 02 72 41 93 15.",
    "{staff}. {when} It's zero one six three two, nine six zero, five eight four.",
)


class Receptionist:
    """What stands in for the language model. It must survive `copy.deepcopy`."""

    def __init__(self, instruction: str) -> None:
        self._conversation = Conversation(read_clinic(instruction))

    @property
    def lang(self) -> Lang:
        return self._conversation.clinic.language

    def hear(self, text: str) -> Step:
        """Answer the caller's words, or a [note]. "" is speech that was not recognised."""
        note = _NOTE.fullmatch(text)
        if note and note[1] == "recap":
            return self._pick_up(note[2])
        return _hear(self._conversation, text)

    def resume(self, tool_name: str, result: dict[str, Any]) -> Step:
        """Go on from a tool's result."""
        return self._conversation.resume(tool_name, Result.model_validate(result))

    def hints(self) -> list[str]:
        """What to prompt the recogniser with, for the next turn."""
        clinic, topic = self._conversation.clinic, self._conversation.prompter.topic
        values = {
            "when": _WHEN.of(self.lang),
            "staff": ", ".join(each.name for each in clinic.practitioners),
            "visits": ", ".join(kind.name for kind in clinic.visit_types),
            "keywords": ", ".join(word for kind in clinic.visit_types for word in kind.keywords),
        }
        hints = next((_HINTS[topics] for topics in _HINTS if topic in topics), _USUAL_HINT)
        return [each.format(**values) for each in hints.of(self.lang).split("|")]

    def makes_sense(self, recognised: str) -> bool:
        """Whether to keep this reading of the caller's speech, or to look at a less likely one."""
        heard, task = Utterance(recognised, self.lang), self._conversation.tasks.task
        return not task or self._is_off_the_question(heard) or self._answers_the_question(heard)

    def respell(self, recognised: str) -> str:
        """Return recognised speech as the caller would have typed it, as far as we can tell."""
        conversation, heard = self._conversation, Utterance(recognised, self.lang)
        if self._is_off_the_question(heard) and conversation.tasks.task:
            return recognised
        task = conversation.tasks.task
        name = task.form.patient.name if isinstance(task, Errand) else Name()
        return with_likely_name(heard, conversation.prompter.topic, name, conversation.clinic)

    def patience(self) -> float:
        """Extra seconds of silence to allow before the next turn is taken to be over."""
        return _EXTRA_SECONDS.get(self._conversation.prompter.topic, 0.0)

    def _answers_the_question(self, heard: Utterance) -> bool:
        """Always true at the read-back: to search the readings for a yes would be to invent one."""
        call, task = self._conversation.call, self._conversation.tasks.task
        clinic, topic = call.clinic, call.prompter.topic
        if topic == "birth_date" and cut_birth_date(heard, topic, clinic)[0]:
            return True
        # Asked for a birth date, some callers give their number.
        is_a_number = len(spoken_digits(heard.text, lang=heard.lang)) > _DIGITS_OF_A_DATE
        if topic == "phone" or (topic == "birth_date" and is_a_number):
            return call.phone.is_completed_by(heard, clinic)
        if topic == "code":
            return parse_code(heard.text, lang=heard.lang) is not None
        if isinstance(task, Errand) and topic in ("visit", "slot"):
            return heard.has(cues.NO) or deepcopy(task.form).take(heard, topic)
        return topic != "birth_date" or heard.has(cues.NO)

    def _is_off_the_question(self, heard: Utterance) -> bool:
        clinic, topic = self._conversation.clinic, self._conversation.prompter.topic
        courtesies = (cues.REPEAT, cues.WAIT, cues.GIVE_UP, cues.FAREWELL, cues.CANNOT_SAY)
        return (
            len(heard.text) > _LONGEST_TURN
            or any(map(heard.has, courtesies))
            or detect_danger(heard.text, lang=heard.lang) is not None
            or sort_turn(heard, clinic, topic, is_idle=False).is_a_digression
            or any(request.kind != "book" for request in find_requests(heard))
        )

    def _pick_up(self, note: str) -> Step:
        try:
            recap = Recap.model_validate_json(note)
        except ValidationError:
            return self._conversation.prompter.return_to_question()
        self._conversation, step = pick_up(recap, self._conversation.clinic, _hear)
        return step


def _hear(conversation: Conversation, text: str) -> Step:
    if note := _NOTE.fullmatch(text):
        return conversation.take_note(note[1], note[2])
    heard = Utterance(text, conversation.prompter.lang)
    if len(text) > _LONGEST_TURN and conversation.prompter.topic != "message":
        return conversation.miss(sentences.TOO_LONG)
    return conversation.hear(heard) if heard.words else conversation.miss(sentences.NOT_HEARD)
