"""Everything that a booking needs. Each turn is shown to every detail, so order never matters."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from decroche_offline.dialogue.booking.name import Name
from decroche_offline.dialogue.booking.phone import Phone
from decroche_offline.dialogue.booking.refusals import Refusals
from decroche_offline.dialogue.booking.schedule import Schedule
from decroche_offline.dialogue.booking.series import Series
from decroche_offline.dialogue.booking.standing import Standing, read_standing, without_standing
from decroche_offline.dialogue.booking.visit import Visit
from decroche_offline.dialogue.caller import Patient
from decroche_offline.dialogue.clinic import Clinic, VisitType
from decroche_offline.dialogue.cues import NO, SECOND_THOUGHT, THIS_NUMBER, WEEKDAY, YES
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.utterance import Utterance


@dataclass
class Form:
    visit: Visit
    patient: Patient = field(default_factory=Patient)
    schedule: Schedule = field(default_factory=Schedule)
    series: Series = field(default_factory=Series)
    phone: Phone = field(default_factory=Phone)
    standing: Standing = Standing.UNKNOWN

    @property
    def name(self) -> Name:
        return self.patient.name

    def take(self, heard: Utterance, topic: Topic, clinic: Clinic) -> bool:
        """Returns whether anything was learned."""
        before = deepcopy(self)
        heard = self._take_standing(heard, topic)
        heard = self.patient.take(heard, topic, clinic)
        heard = self._take_phone(heard, topic, clinic)
        # Half a birth date, such as "le 3 mars", is no wish for that day.
        if topic is not Topic.BIRTH_DATE or heard.has(WEEKDAY) or heard.has(SECOND_THOUGHT):
            self._take_appointment(heard, topic, clinic)
        return self != before

    def start_with(self, first_visit: VisitType) -> None:
        """Whatever else a new patient asked for has to wait until after that visit."""
        self.visit.candidates, self.series = (first_visit,), Series()
        self.schedule.refusals = Refusals()

    def subject(self) -> dict[str, str]:
        """The arguments of `find_slots` that are no wish."""
        visit = self.visit.chosen
        return _given(visit_type=visit.id if visit else "", patient_id=self.patient.id)

    def details(self) -> dict[str, str]:
        """The arguments of `propose_booking`."""
        slot, born = self.schedule.slot, self.patient.birth_date
        who = _given(patient_id=self.patient.id) or _given(
            first_name=self.name.first,
            last_name=self.name.last,
            phone=self.phone.number,
            birth_date=born.isoformat() if born else "",
        )
        return {"slot_id": slot.id if slot else ""} | who | self.series.as_arguments()

    def _take_standing(self, heard: Utterance, topic: Topic) -> Utterance:
        if self.standing is not Standing.CHECKED:
            self.standing = read_standing(heard, topic) or self.standing
        return without_standing(heard)

    def _take_phone(self, heard: Utterance, topic: Topic, clinic: Clinic) -> Utterance:
        rest = self.phone.take(heard, topic, clinic.region)
        agrees = heard.has(THIS_NUMBER) or (topic is Topic.CALLER_ID and heard.has(YES))
        if self.phone.number or self.phone.pieces:
            self.phone.is_caller_id = False
        elif clinic.caller_id and agrees and not heard.has(NO):
            self.phone.is_caller_id = True
        return rest

    def _take_appointment(self, heard: Utterance, topic: Topic, clinic: Clinic) -> None:
        visit, days = self.visit.chosen, dict(self.series.days)
        if topic is not Topic.ALREADY_A_PATIENT:  # There, "première fois" names no visit.
            self.visit.take(heard, topic, clinic)
        if visit and self.visit.chosen != visit:
            self._find_the_slot_again()
        self.schedule.take(self.series.take(heard, topic), topic, clinic)
        if self.series.days != days:
            self._find_the_first_session(clinic.today)

    def _find_the_slot_again(self) -> None:
        """A slot is for one type of visit, but the same time may be free for another."""
        wish, slot = self.schedule.wish, self.schedule.slot
        if slot:
            wish = replace(wish, day=slot.day, at=slot.start.time(), is_exact=True)
        self.schedule.look_for(wish)

    def _find_the_first_session(self, today: date) -> None:
        schedule, days = self.schedule, self.series.days
        schedule.refusals = Refusals(frozenset(range(7)) - set(days) if days else frozenset())
        slot = schedule.slot
        if not days or (slot and days.get(slot.day.weekday(), False) in (None, slot.start.time())):
            return
        day = schedule.refusals.first_day_from(schedule.wish.day or today + timedelta(days=1))
        wish, at = replace(schedule.wish, day=day), days[day.weekday()]
        schedule.look_for(replace(wish, at=at, part=None, is_exact=True) if at else wish)


def _given(**arguments: str) -> dict[str, str]:
    return {name: value for name, value in arguments.items() if value}
