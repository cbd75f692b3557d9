"""The dialogue as the session sees it: words or a result in, a step out, and how to listen.

A hint is text that the recogniser takes for what was said just before. It copies the hint's words
and its way of writing numbers and letters. No hint holds "oui" or "non": they would be heard in any
noise.
"""

import re
from typing import Any

from pydantic import ValidationError

from decroche.language.danger import detect_danger
from decroche.language.lang import Lang
from decroche_offline.dialogue import cues, sentences
from decroche_offline.dialogue.clinic import Clinic, read_clinic
from decroche_offline.dialogue.conversation import Conversation
from decroche_offline.dialogue.cues import weekdays
from decroche_offline.dialogue.details.name import Name
from decroche_offline.dialogue.details.name_guesses import with_likely_name
from decroche_offline.dialogue.prompter import Sentence, Step, Topic
from decroche_offline.dialogue.recap import Recap, pick_up
from decroche_offline.dialogue.requests import find_requests
from decroche_offline.dialogue.tasks.task import Result
from decroche_offline.dialogue.turn import sort_turn
from decroche_offline.dialogue.utterance import Utterance

_NOTE = re.compile(r"\s*\[([^\]]*)\]?\s*(.*?)\s*", re.DOTALL)
# In characters: over half a minute of speech. The rules slow down faster than a turn grows.
_LONGEST_TURN = 700

# People pause between groups of digits, between letters, and between a message's sentences.
_EXTRA_SECONDS = {
    Topic.MESSAGE: 1.2,
    Topic.PHONE: 0.7,
    Topic.CODE: 0.7,
    Topic.LAST_NAME: 0.7,
    Topic.BIRTH_DATE: 0.7,
    Topic.FIRST_NAME: 0.4,
    Topic.NAME: 0.4,
}

_TIMES = Sentence(
    "demain matin, après-midi, lundi prochain à 9 heures",
    "tomorrow morning, afternoon, next week",
)
_RANKS = Sentence(
    "Le premier, le deuxième, le dernier, celui de 10 h 30",
    "The first, the second, the last one, at 10:30 am",
)
_NAME = Sentence(
    "Prénom et nom : Cécile Dumas, D-U-M-A-S. Bruno Carpentier",
    "First and last name: Ruth Palmer, P-A-L-M-E-R. Colin Shaw",
)
# Each way of writing has errors of its own. In English figures, Whisper miscounts a run of zeros.
_NUMBERS = (
    Sentence(
        "C'est le 02 72 41 93 15",
        "It's zero one six three two, nine six zero, five eight four",
    ),
    Sentence("Mon numéro de téléphone : 02-72-41-93-15", "It's 0 1 6 3 2, 9 6 0, 5 8 4"),
    Sentence(
        "C'est le zéro deux, sept deux, quatre un, neuf trois, huit cinq",
        "My number is 01632 960584",
    ),
)
_BIRTH_DATES = (
    Sentence("Date de naissance : le 17 février 1962", "Date of birth: 17 February 1962"),
    Sentence("Je suis née le 17/02/1962", "I was born on the 17th of February, 1962"),
)
_CODES = (
    Sentence("Le code est 7, 2, 9, 4, 1, 5", "The code is 7, 2, 9, 4, 1, 5"),
    Sentence("C'est le sept, deux, neuf, quatre, un, cinq", "It's seven two nine, four one five"),
)
_DICTATIONS = {Topic.PHONE: _NUMBERS, Topic.BIRTH_DATE: _BIRTH_DATES, Topic.CODE: _CODES}
_REQUESTS = Sentence(
    "Annuler, déplacer mon rendez-vous, laisser un message",
    "Cancel, move my appointment, leave a message",
)
_SERIES = Sentence(
    "Cette séance, toute la série, dix séances, deux fois par semaine",
    "This session, the whole series, ten sessions, twice a week",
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
        return (
            self._pick_up(note[2])
            if note and note[1] == "recap"
            else _hear(self._conversation, text)
        )

    def resume(self, tool_name: str, result: dict[str, Any]) -> Step:
        """Go on from a tool's result."""
        return self._conversation.resume(tool_name, Result.model_validate(result))

    def hints(self) -> list[str]:
        """What to prompt the recogniser with, for the next turn."""
        return _hints(self._conversation.prompter.topic, self._conversation.clinic)

    def makes_sense(self, recognised: str) -> bool:
        """Whether to keep this reading of the caller's speech, or to look at a less likely one."""
        heard, task = Utterance(recognised, self.lang), self._conversation.tasks.task
        return not task or self._is_off_the_question(heard) or task.is_answered_by(heard)

    def respell(self, recognised: str) -> str:
        """Return recognised speech as the caller would have typed it, as far as we can tell."""
        conversation, heard = self._conversation, Utterance(recognised, self.lang)
        if self._is_off_the_question(heard) and conversation.tasks.task:
            return recognised
        name = conversation.tasks.task.patient.name if conversation.tasks.task else Name()
        return with_likely_name(heard, conversation.prompter.topic, name, conversation.clinic)

    def patience(self) -> float:
        """Extra seconds of silence to allow before the next turn is taken to be over."""
        return _EXTRA_SECONDS.get(self._conversation.prompter.topic, 0.0)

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
    if len(text) > _LONGEST_TURN and conversation.prompter.topic is not Topic.MESSAGE:
        return conversation.miss(sentences.TOO_LONG)
    return conversation.hear(heard) if heard.words else conversation.miss(sentences.NOT_HEARD)


def _hints(topic: Topic, clinic: Clinic) -> list[str]:
    """The best first. The others are for when it leads to nothing that makes sense."""
    lang = clinic.language
    staff = ", ".join(each.name for each in clinic.practitioners)
    when = ", ".join((*weekdays(lang), _TIMES.worded(lang)))
    visits = ", ".join(kind.name for kind in clinic.visit_types)
    keywords = ", ".join(word for kind in clinic.visit_types for word in kind.keywords)
    if topic in _DICTATIONS:
        return [f"{each.worded(lang)}." for each in _DICTATIONS[topic]]
    match topic:
        case Topic.NEED | Topic.WISH_TO_BOOK:
            return [f"{_REQUESTS.worded(lang)}. {visits}. {staff}. {when}."]
        case Topic.MOVE_OR_CANCEL | Topic.MESSAGE:
            return [f"{staff}. {_REQUESTS.worded(lang)}."]
        case Topic.WEEKDAYS | Topic.SESSIONS | Topic.SCOPE:
            return [f"{_SERIES.worded(lang)}. {when}."]
        case Topic.VISIT:
            return [f"{visits}.", f"{keywords}."]
        case Topic.SLOT | Topic.APPOINTMENT:
            return [f"{staff}. {when}. {_RANKS.worded(lang)}.", ""]
        case Topic.NAME | Topic.FIRST_NAME | Topic.LAST_NAME:
            return [f"{_NAME.worded(lang)}."]
    return [f"{staff}. {when}. {_NUMBERS[0].worded(lang)}."]
