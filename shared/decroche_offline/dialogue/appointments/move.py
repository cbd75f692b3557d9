"""Moving an appointment. The tools keep its visit type, and offer its practitioner first."""

from copy import deepcopy
from dataclasses import replace
from datetime import date, time, timedelta

from decroche_offline.dialogue.appointments.existing import ChangeOfAppointment
from decroche_offline.dialogue.appointments.finder import ANOTHER_ONE
from decroche_offline.dialogue.appointments.old_and_new import old_and_new
from decroche_offline.dialogue.appointments.scope import AND_THOSE_AFTER, scope_of_move
from decroche_offline.dialogue.appointments.shift import SHIFT, read_shift
from decroche_offline.dialogue.booking import objections
from decroche_offline.dialogue.booking.offer import Slot, shifted_wish
from decroche_offline.dialogue.booking.schedule import ANY_PRACTITIONER, Schedule
from decroche_offline.dialogue.booking.wish import (
    FROM_TODAY,
    Wish,
    counts_from_a_day_in_view,
    read_time,
    read_wish,
)
from decroche_offline.dialogue.caller import Caller, beside_the_patient
from decroche_offline.dialogue.clinic import Clinic
from decroche_offline.dialogue.cues import NO, WEEKDAY
from decroche_offline.dialogue.floor import Floor, Topic, statement
from decroche_offline.dialogue.search import Search
from decroche_offline.dialogue.task import Outcome, Result
from decroche_offline.dialogue.utterance import Cue, Utterance

_POSTPONES = Cue(r"report\w+|repouss\w+", "postpone|(push|put) (\\w+ ){0,4}back")
_THE_ONE_ON = Cue("celui|celle|rendez vous d[eu]|seance d[eu]", "one|appointment|session")
_BRINGS_FORWARD = Cue("avancer", "bring (\\w+ ){0,4}forward")


class Move(ChangeOfAppointment, Search):
    action = "move"
    tool = "propose_move"

    def __init__(self, clinic: Clinic, floor: Floor, caller: Caller) -> None:
        super().__init__(clinic, floor, caller)
        self._schedule = Schedule()
        self._wish_to_read: Utterance | None = None
        self._time_named: time | None = None

    @property
    def schedule(self) -> Schedule:
        return self._schedule

    def details(self) -> dict[str, str]:
        return self.subject() | {"slot_id": self.slot.id if self.slot else ""}

    def begin(self, heard: Utterance) -> None:
        """The wish has to wait: "an hour later" means nothing until the appointment is known."""
        super().begin(heard)
        about_times = beside_the_patient(heard, self.clinic).without(SHIFT).without(AND_THOSE_AFTER)
        self.scope = scope_of_move(heard)
        old, self._wish_to_read = old_and_new(about_times)
        self._time_named = read_time(old)
        self.look_for(heard, old)

    def advance(self) -> Outcome:
        if not self.appointment:
            return self.finder
        if self._wish_to_read:
            self._take_first_wish(self._wish_to_read, self.appointment.slot)
            self._wish_to_read = None
        return self.get_slot(**self.subject()) or self.get_consent()

    def take_details(self, heard: Utterance) -> Outcome:
        scope = scope_of_move(heard) if self.appointment and self.appointment.is_in_series else ""
        if scope and scope != (self.scope or "one"):
            self.scope = scope
            says_when = read_wish(heard, self.clinic, None).says_when
            return (self.take_details(heard) if says_when else None) or self.advance()
        names_another = heard.has(_THE_ONE_ON) and self.finder.has_another_at(heard)
        if (names_another or heard.has(ANOTHER_ONE)) and self.floor.topic is not Topic.SLOT:
            self.schedule.look_again()
            return self.look_for_another(heard)
        before = deepcopy(self.schedule)
        if self.appointment and self.floor.topic is Topic.DAY and self.schedule.wish == Wish():
            self._take_first_wish(heard, self.appointment.slot)
        else:
            self.schedule.take(heard, self.floor.topic, self.clinic)
        return self.after_details(heard) if self.schedule != before else None

    def take_answer(self, heard: Utterance) -> Outcome:
        topic = self.floor.topic
        if topic is Topic.CHANGE or (topic is Topic.READ_BACK and heard.has(objections.OBJECTION)):
            return self.take_objection(heard)
        return super().take_answer(heard)

    def is_answered_by(self, heard: Utterance) -> bool:
        if self.floor.topic is not Topic.SLOT or heard.has(NO):
            return True
        trial = deepcopy(self.schedule)
        trial.take(heard, Topic.SLOT, self.clinic)
        return trial != self.schedule

    def resume(self, result: Result) -> Outcome:
        match result.get("status"):
            case "moved" if self.appointment and self.slot:
                return self.settle(result, replace(self.appointment, slot=self.slot))
            case "series_impossible":
                return self._offer_to_pass_on(statement(result.get("say", "")))
            case "already_booked":
                self.schedule.look_again()
                self.floor.remark(statement(result.get("say", "")))
                return self.advance()
        return super().resume(result)

    def _take_first_wish(self, heard: Utterance, old: Slot) -> None:
        """A time with no day is on the appointment's own day. "The day after" counts from it."""
        schedule, request = self.schedule, Utterance(self.request, heard.lang)
        schedule.booked_before, named, self._time_named = old, self._time_named, None
        said = read_wish(heard, self.clinic, None)
        is_only_a_time = (said.at or said.part) and not said.day
        if is_only_a_time or counts_from_a_day_in_view(heard):
            schedule.wish = Wish(old.day)
        schedule.take(heard, Topic.DAY, self.clinic)
        schedule.takes_anyone |= request.has(ANY_PRACTITIONER)
        wish = schedule.wish
        if shift := read_shift(heard if self.floor.topic is Topic.DAY else request):
            start = old.start + shift
            schedule.look_for(Wish(start.date(), at=start.time(), is_exact=True))
        elif not said.says_when and named not in (None, old.start.time()):
            # "Mon rendez-vous de jeudi à 17 h" is not at 17 h, so that is where it should go.
            schedule.look_for(Wish(old.day, at=named, is_exact=True))
        elif not said.says_when and (shifted := shifted_wish(heard, wish, (old,))):
            schedule.look_for(shifted)
        elif wish.day and _comes_after(old, wish.day, heard, request):
            weeks = (old.day - wish.day).days // 7 + 1
            schedule.look_for(replace(wish, day=wish.day + timedelta(weeks=weeks)))
        elif request.has(_BRINGS_FORWARD):
            schedule.was_day_raised = True


def _comes_after(old: Slot, day: date, heard: Utterance, request: Utterance) -> bool:
    """From Tuesday week "to Friday" is to the Friday after it, and not to tomorrow."""
    if day > old.day or not heard.has(WEEKDAY) or heard.has(FROM_TODAY):
        return False
    is_later_in_the_week = day.weekday() > old.day.weekday() and not request.has(_BRINGS_FORWARD)
    return is_later_in_the_week or request.has(_POSTPONES)
