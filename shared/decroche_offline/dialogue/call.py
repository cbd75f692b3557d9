"""What outlasts one request: the open question, who has been spoken of, and their number."""

from copy import deepcopy

from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.details.patient import SELF, STRANGER, Patient, relation_in
from decroche_offline.dialogue.details.phone import Phone
from decroche_offline.dialogue.details.visit import Visits
from decroche_offline.dialogue.prompter import Prompter
from decroche_offline.dialogue.results import Listed
from decroche_offline.dialogue.utterance import Utterance


class Call:
    def __init__(self, clinic: Clinic) -> None:
        self.clinic = clinic
        self.prompter = Prompter(clinic.language)
        self.phone = Phone()
        self.patients: list[Patient] = []  # The latest last.
        self.last_booking: tuple[Visits, Listed] | None = None
        self.confirmation = ""  # What was said of the last booking, while it stands.

    @property
    def caller_name(self) -> str:
        """The caller's own if we have it, or else that of whoever they called about."""
        named = [each for each in self.patients if str(each.name)]
        own = [each for each in named if each.relation == SELF]
        return str((own or named)[-1].name) if named else ""

    def patient_meant(self, heard: Utterance) -> Patient:
        """A copy of someone whom we have met, or else a blank. If it is not said, the latest."""
        relation, said = relation_in(heard), Patient()
        said.take(heard, "need", self.clinic)
        matches = (
            each
            for each in reversed(self.patients)
            if each.may_be(said)
            and (said.name.first or (relation != STRANGER and relation in (None, each.relation)))
        )
        is_another = str(said.name) and self.caller_name
        blank = Patient(relation=relation or (STRANGER if is_another else SELF))
        return deepcopy(next(matches, blank))
