"""What outlasts one request: who has been spoken of, on what number, and which appointments."""

from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date

from decroche_offline.dialogue.birth_date import cut_birth_date
from decroche_offline.dialogue.booking.name import Name
from decroche_offline.dialogue.booking.offer import Slot
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.relations import SELF, STRANGER, name_of_another, relation_in
from decroche_offline.dialogue.utterance import Utterance, plain_words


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
    if name := name_of_another(heard, clinic):
        patient.name, patient.relation = name, STRANGER
    patient.relation = relation_in(heard) or patient.relation
    return patient


def beside_the_patient(heard: Utterance, clinic: Clinic) -> Utterance:
    """A birth date is not an appointment's day, nor a patient's name its practitioner's."""
    return Patient().take(heard, Topic.NEED, clinic)
