"""A booking, from the first wish to the write."""

from copy import deepcopy
from dataclasses import replace

from decroche.language.codes import parse_code
from decroche.language.phones import spoken_digits
from decroche.language.wording import say_choices
from decroche_offline.dialogue.birth_date import cut_birth_date
from decroche_offline.dialogue.booking import objections, sentences
from decroche_offline.dialogue.booking.form import Form
from decroche_offline.dialogue.booking.phone import Phone
from decroche_offline.dialogue.booking.proof import Proof
from decroche_offline.dialogue.booking.schedule import Schedule
from decroche_offline.dialogue.booking.standing import Standing
from decroche_offline.dialogue.booking.visit import Visit
from decroche_offline.dialogue.caller import Appointment, Caller, Patient
from decroche_offline.dialogue.clinic import Clinic, VisitType
from decroche_offline.dialogue.cues import NO, THIS_NUMBER, YES
from decroche_offline.dialogue.floor import Floor, Topic, statement
from decroche_offline.dialogue.identity import Identity
from decroche_offline.dialogue.relations import relation_in
from decroche_offline.dialogue.search import Search
from decroche_offline.dialogue.steps import UseTool
from decroche_offline.dialogue.task import Done, Outcome, Result, Stuck
from decroche_offline.dialogue.utterance import Cue, Utterance

_SAME = Cue("meme|pareil|aussi", "same|too|also")
_DIGITS_OF_A_DATE = 8


class Booking(Search):
    action = "book"
    tool = "propose_booking"
    dropped = sentences.NOTHING_BOOKED

    def __init__(self, clinic: Clinic, floor: Floor, caller: Caller | None = None) -> None:
        super().__init__(clinic, floor, caller)
        self.form = Form(Visit(clinic.visit_types), self.patient)
        self._last_patient: Patient | None = None
        self._was_birth_date_asked = False
        self._proof = Proof(floor)

    @property
    def schedule(self) -> Schedule:
        return self.form.schedule

    def details(self) -> dict[str, str]:
        return self.form.details()

    def begin(self, heard: Utterance) -> None:
        """A next booking is likely on the same number, but maybe for someone else."""
        super().begin(heard)
        caller, form = self.caller, self.form
        form.phone = Phone(caller.number, is_caller_id=caller.uses_caller_id)
        self.schedule.booked_before = caller.in_view[0].slot if caller.in_view else None
        known = caller.known_patient(heard, self.clinic)
        if known and known.was_booked and not relation_in(heard):
            self._last_patient = known
        elif known:
            self._book_for(known)
        form.take(heard, Topic.NEED, self.clinic)
        self.patient.relation = relation_in(heard) or self.patient.relation

    def advance(self) -> Outcome:
        return (
            self._get_identity()
            or self._get_visit()
            or self._get_series()
            or self.get_slot(**self.form.subject())
            or self._get_patient()
            or self.get_consent()
        )

    def take_details(self, heard: Utterance) -> Outcome:
        topic = self.floor.topic
        if topic is not Topic.CODE and self.form.take(heard, topic, self.clinic):
            return self.after_details(heard)
        if topic not in Proof.topics:
            return None
        return self._proof.take(heard, UseTool(self.tool, self.details()), self.form.phone.number)

    def take_answer(self, heard: Utterance) -> Outcome:
        match self.floor.topic:
            case Topic.BIRTH_DATE:
                return self.advance()
            case Topic.SAME_PATIENT:
                return self._take_same_patient(heard)
            case Topic.CALLER_ID if heard.has(NO):
                return self.floor.ask(sentences.PHONE)
            case Topic.PHONE if self.patient.name.is_spelled_by(heard):
                return self.advance()
            case Topic.PHONE if heard.has(THIS_NUMBER):
                return self.floor.ask_again(sentences.NO_CALLER_ID)
            case Topic.READ_BACK | Topic.CHANGE | Topic.PHONE:
                return self.take_objection(heard)
        return super().take_answer(heard)

    def take_objection(self, heard: Utterance) -> Outcome:
        if self.floor.topic is not Topic.CHANGE and not heard.has(objections.OBJECTION):
            return None
        return self._drop_detail(heard) or super().take_objection(heard)

    def is_answered_by(self, heard: Utterance) -> bool:
        """Always true at the read-back: to search the readings for a yes would be to invent one."""
        topic = self.floor.topic
        if topic is Topic.PHONE or (topic is Topic.BIRTH_DATE and self._is_a_number(heard)):
            return self.form.phone.is_completed_by(heard, self.clinic.region)
        if topic is Topic.CODE:
            return parse_code(heard.text, lang=heard.lang) is not None
        if topic in (Topic.VISIT, Topic.SLOT) and not heard.has(NO):
            return deepcopy(self.form).take(heard, topic, self.clinic)
        return True

    def at_a_loss(self) -> Outcome:
        return self.advance() if self.floor.topic is Topic.BIRTH_DATE else super().at_a_loss()

    def resume(self, result: Result) -> Outcome:
        words = result.get("say", "")
        match status := result.get("status"):
            case "booked" | "already_booked":
                return self._settle(result)
            case "too_many_bookings":
                return Done(words)
            case "first_visit_needed" | "closed_to_new_patients":
                return self._meet_rule_for_new_patients(status, words)
            case "series_impossible":
                return self.floor.relay(words, sentences.OTHER_SERIES)
            case "invalid_name":
                self.patient.name.forget()
                return self.floor.relay(words, sentences.NAME)
            case "invalid_phone":
                self.form.phone.forget()
                return self.floor.relay(words, sentences.PHONE)
            case "unclear_birth_date":
                self.patient.birth_date = None
                return self.floor.relay(words, sentences.BIRTH_DATE)
        proof = self._proof.resume(result, UseTool(self.tool, self.details()))
        return proof or super().resume(result)

    def _is_a_number(self, heard: Utterance) -> bool:
        """Asked for a birth date, some callers give their number."""
        born, _ = cut_birth_date(heard, Topic.BIRTH_DATE, self.clinic)
        return not born and len(spoken_digits(heard.text, lang=heard.lang)) > _DIGITS_OF_A_DATE

    def _book_for(self, known: Patient) -> None:
        self.form.patient = self.patient = deepcopy(known)

    def _take_same_patient(self, heard: Utterance) -> Outcome:
        if self._last_patient and not heard.has(NO) and (heard.has(YES) or heard.has(_SAME)):
            self._book_for(self._last_patient)
        elif not heard.has(NO):
            return None
        self._last_patient = None
        return self.advance()

    def _drop_detail(self, heard: Utterance) -> Outcome:
        complaint = heard.without(objections.FINE_DETAIL)
        if objections.is_about_the_birth_date(complaint):
            self.patient.birth_date = None
            return self.floor.ask(sentences.BIRTH_DATE)
        return self.advance() if objections.drop_detail(complaint, self.form, self.clinic) else None

    def _meet_rule_for_new_patients(self, status: str, words: str) -> Outcome:
        """A patient proves that they are one. Anyone else gets what is open to them."""
        form, schedule = self.form, self.schedule
        self.proposal = None
        schedule.look_again()
        if form.standing is Standing.UNKNOWN:
            return self.floor.relay(words, sentences.ALREADY_A_PATIENT)
        first_visit = [it for it in self.clinic.visit_types if it.id == self.clinic.first_visit]
        is_new = form.standing is Standing.NEW
        if is_new and status == "first_visit_needed" and form.visit.chosen not in first_visit:
            self._start_with(first_visit[0])
        elif is_new and schedule.wish.practitioner:
            schedule.look_for(replace(schedule.wish, practitioner=None))
            self.floor.remark(sentences.SOMEONE_ELSE)
        else:
            return Stuck(statement(words))
        return self.advance()

    def _start_with(self, first_visit: VisitType) -> None:
        self.floor.remark(sentences.FIRST_VISIT.worded(self.floor.lang, visit=first_visit.name))
        if self.form.series.is_on:
            self.floor.remark(sentences.SERIES_AFTERWARDS)
        self.form.start_with(first_visit)

    def _settle(self, result: Result) -> Done:
        caller, words = self.caller, result.get("say", "")
        self.patient.was_booked = True
        caller.patients.append(self.patient)
        caller.number, caller.uses_caller_id = self.form.phone.number, self.form.phone.is_caller_id
        caller.confirmation, caller.in_view = words, ()
        if self.slot and (booked := result.get("appointment_id")):
            caller.in_view = (Appointment(booked, self.slot, is_in_series=self.form.series.is_on),)
        return Done(words)

    def _get_identity(self) -> Outcome:
        if self.form.standing is not Standing.CLAIMED or self.patient.id:
            return None
        self.form.standing = Standing.CHECKED
        self.caller.number = self.form.phone.number
        if self.schedule.offer and not self.slot:
            self.schedule.look_again()
        return Identity(self, is_optional=self.floor.topic is not Topic.ALREADY_A_PATIENT)

    def _get_visit(self) -> Outcome:
        if self.form.visit.chosen:
            return None
        names = [kind.name for kind in self.form.visit.candidates]
        return self.floor.ask(sentences.VISIT, choices=say_choices(names, lang=self.floor.lang))

    def _get_series(self) -> Outcome:
        series = self.form.series
        if series.is_on and self.form.subject()["visit_type"] == self.clinic.first_visit:
            self._start_with(self.form.visit.candidates[0])
            return None
        if series.is_on and not series.days:
            return self.floor.ask(sentences.WEEKDAYS)
        return self.floor.ask(sentences.SESSIONS) if series.is_on and not series.sessions else None

    def _get_patient(self) -> Outcome:
        """A patient stays identified through a correction that gives the same name back."""
        patient = self.patient
        if patient.id and any(
            it.id == patient.id and it.may_be(patient) for it in self.caller.patients
        ):
            return self._get_name()
        patient.id = ""
        return self._get_name() or self._get_birth_date() or self._get_phone()

    def _get_name(self) -> Outcome:
        name = self.patient.name
        if name.is_whole:
            return None
        if question := sentences.rest_of(name):
            return self.floor.ask(question)
        if self._last_patient and not name.is_of_a_relative and not self.proposal:
            return self.floor.ask(sentences.SAME_PATIENT, name=str(self._last_patient.name))
        return self.floor.ask(sentences.NAME)

    def _get_birth_date(self) -> Outcome:
        """It is optional, and so never worth a second question, or a step back."""
        is_too_late = self._was_birth_date_asked or self.form.phone.is_begun
        self._was_birth_date_asked = True
        return (
            None if is_too_late or self.patient.birth_date else self.floor.ask(sentences.BIRTH_DATE)
        )

    def _get_phone(self) -> Outcome:
        phone = self.form.phone
        phone.number = phone.number or ("" if phone.is_begun else self.caller.number)
        if phone.number or phone.is_caller_id:
            return None
        if self.clinic.caller_id and not phone.is_begun:
            return self.floor.ask(sentences.CALLER_ID)
        return sentences.ask_for_phone(phone, self.floor, sentences.PHONE)
