"""How to listen for the answer to a question: what to expect, and how long to wait.

A hint is text that the recogniser takes for what was said just before. It copies the hint's words
and its way of writing numbers and letters. No hint holds "oui" or "non": they would be heard in
any noise.
"""

from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import weekdays
from decroche_offline.dialogue.floor import Sentence, Topic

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


def hints(topic: Topic, clinic: Clinic) -> list[str]:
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


def extra_seconds(topic: Topic) -> float:
    return _EXTRA_SECONDS.get(topic, 0.0)
