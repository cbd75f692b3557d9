"""What outlasts one request: who has been spoken of, on what number, and which appointments.

A request may be about the caller, a relative, or someone named ("Paul Roux's appointment").
"""

import re
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date

from decroche.language.birth_dates import find_birth_date
from decroche.language.numbers import with_digits
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import APPOINTMENT, MONTH, TITLE
from decroche_offline.dialogue.details.name import FOR_A_RELATIVE, Name
from decroche_offline.dialogue.details.name_claims import (
    RELATIVE,
    NameSpan,
    find_name_spans,
    is_a_practitioner,
)
from decroche_offline.dialogue.details.schedule import Slot
from decroche_offline.dialogue.prompter import Topic
from decroche_offline.dialogue.utterance import Cue, Utterance, plain_words

SELF = "self"
STRANGER = "someone else"

_ONESELF = Cue(
    fr=f"(mon|ma|mes) (\\w+ )?({APPOINTMENT.fr})|pour moi|le mien|la mienne|moi meme",
    en=f"my (own |next )?({APPOINTMENT.en})|for (me|myself)|mine",
)
_SOMEONE_ELSE = Cue(
    fr="(pour|d|de) (quelqu un d autre|une? autre (personne|patiente?))",
    en="for (some(one|body) else|another (person|patient))|some(one|body) else s",
)
_OF = Cue(f"({APPOINTMENT.fr}) (de|d)( ({TITLE.fr}))?", f"({APPOINTMENT.en}) of( ({TITLE.en}))?")
_HAS_ONE = Cue(
    fr=f"(a|avait)( t (il|elle))?( bien)?( une?)? ({APPOINTMENT.fr})|(doit venir|vient)",
    en=f"(s|has|have|has got)( an?)?( \\w+)? ({APPOINTMENT.en})|(is )?(booked|coming|due)",
)
_POSSESSIVE = re.compile(r"(?<=[a-zé])['’]s\b")

BIRTH_WORDS = Cue("nee? (le|en|un)|naissance", "born|birth(day|date)?|dob")

_NAME_TOPICS = (Topic.NAME, Topic.FIRST_NAME)
_WHOLE_YEAR = re.compile(r"\b(19|20) ?\d\d\b")


@dataclass
class Patient:
    name: Name = field(default_factory=Name)
    birth_date: date | None = None
    relation: str = SELF
    id: str = ""
    """From `identify`."""
    was_booked: bool = False

    def take(self, heard: Utterance, topic: Topic, clinic: Clinic) -> Utterance:
        """Returns what is left for the other details, which must not take a birthday for a wish."""
        born, heard = cut_birth_date(heard, topic, clinic)
        before = deepcopy(self.name)
        heard = self.name.take(heard, topic, clinic)
        is_another = self.name.is_of_a_relative != before.is_of_a_relative
        if is_another or (self.id and before.first not in ("", self.name.first)):
            self.id, self.birth_date = "", None
            self.relation = relation_in(heard) or STRANGER
        self.birth_date = born or self.birth_date
        return heard

    def may_be(self, other: "Patient") -> bool:
        pairs = ((self.name.first, other.name.first), (self.name.last, other.name.last))
        return all(not new or plain_words(new) == plain_words(known) for known, new in pairs)


@dataclass(frozen=True)
class Appointment:
    id: str
    slot: Slot
    visit: str = ""
    is_in_series: bool = False


@dataclass
class Caller:
    number: str = ""
    uses_caller_id: bool = False
    has_given_a_code: bool = False
    patients: list[Patient] = field(default_factory=list)
    """The latest last."""
    in_view: tuple[Appointment, ...] = ()
    """What "it" may mean: the latest patient's appointments that were just booked or read out."""
    confirmation: str = ""
    """What was said of the last booking, while it stands."""

    @property
    def name(self) -> Name:
        """The caller's own if we have it, or else that of whoever they called about."""
        named = [each for each in self.patients if each.name.first or each.name.last]
        own = [each for each in named if each.relation == SELF]
        return deepcopy((own or named)[-1].name) if named else Name()

    def known_patient(self, heard: Utterance, clinic: Clinic) -> Patient | None:
        """Whom a request is about, if we have met them. If it does not say, the latest."""
        relation, said = relation_in(heard), new_patient(heard, clinic)
        if relation == STRANGER and not (said.name.first or said.name.last):
            return None
        is_named = bool(said.name.first)
        matches = (
            each
            for each in reversed(self.patients)
            if each.may_be(said) and (is_named or relation in (None, each.relation))
        )
        return next(matches, None)

    def patient_meant(self, heard: Utterance, clinic: Clinic) -> Patient:
        """A copy, for a task to complete and correct."""
        known = self.known_patient(heard, clinic)
        return deepcopy(known) if known else new_patient(heard, clinic)


def new_patient(heard: Utterance, clinic: Clinic) -> Patient:
    patient = Patient()
    patient.take(heard, Topic.NEED, clinic)
    if name := _name_of_another(heard, clinic):
        patient.name, patient.relation = name, STRANGER
    patient.relation = relation_in(heard) or patient.relation
    return patient


def beside_the_patient(heard: Utterance, clinic: Clinic) -> Utterance:
    """A birth date is not an appointment's day, nor a patient's name its practitioner's."""
    return Patient().take(heard, Topic.NEED, clinic)


def relation_in(heard: Utterance) -> str | None:
    """A relative goes by the caller's word for them, such as "fils"."""
    if heard.has(FOR_A_RELATIVE):
        return heard.found(RELATIVE).split()[-1]
    if heard.has(_SOMEONE_ELSE):
        return STRANGER
    return SELF if heard.has(_ONESELF) else None


def _name_of_another(heard: Utterance, clinic: Clinic) -> Name | None:
    parted = Utterance(_POSSESSIVE.sub(" s", heard.text), heard.lang)
    for span in find_name_spans(parted):
        if _owns_an_appointment(span) and not _is_staff(span, clinic):
            name = Name()
            name.take(Utterance(" ".join(span.words), heard.lang), Topic.NAME, clinic)
            return name
    return None


def _owns_an_appointment(span: NameSpan) -> bool:
    is_a_name = span.is_capitalised and (len(span.words) > 1 or bool(span.before.words))
    is_a_relative = span.before.ends_with(RELATIVE)
    is_an_owner = span.before.ends_with(_OF) or span.after.starts_with(_HAS_ONE)
    return is_a_name and is_an_owner and not is_a_relative


def _is_staff(span: NameSpan, clinic: Clinic) -> bool:
    return len(span.words) == 1 and is_a_practitioner(span, clinic)


def cut_birth_date(heard: Utterance, topic: Topic, clinic: Clinic) -> tuple[date | None, Utterance]:
    """Returns the date, if there is one, and the rest of the turn."""
    said = find_birth_date(heard.text, lang=heard.lang, today=clinic.today, region=clinic.region)
    if not said:
        return None, heard
    is_expected = topic in (Topic.BIRTH_DATE, Topic.LAST_NAME) or heard.has(BIRTH_WORDS)
    # Unasked, "le 19 octobre 10 h" is a day to come, and "98 12 34" part of a number.
    has_year = _WHOLE_YEAR.search(with_digits(said.text, heard.lang)) or said.text.count("/") == 2
    # With their name, callers give a short year too: "Sophie Lambert, 12 mars 84".
    is_with_a_name = topic in _NAME_TOPICS and heard.has(MONTH)
    if not is_expected and not ((has_year or is_with_a_name) and said.day.year < clinic.today.year):
        return None, heard
    return said.day, Utterance(heard.text.replace(said.text, ",", 1), heard.lang)
