"""A booking, from the first wish to the write.

`Form` holds everything that a booking needs. Each turn is shown to every detail in it, so the order
in which the caller gives them never matters.
"""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from enum import Enum, auto

from decroche.language.phones import parse_code, spoken_digits
from decroche.language.wording import say_choices
from decroche_offline.dialogue import sentences
from decroche_offline.dialogue.caller import (
    BIRTH_WORDS,
    Appointment,
    Caller,
    Patient,
    cut_birth_date,
    relation_in,
)
from decroche_offline.dialogue.clinic import Clinic, VisitType
from decroche_offline.dialogue.cues import NO, SECOND_THOUGHT, THIS_NUMBER, WEEKDAY, YES
from decroche_offline.dialogue.details.name import Name, rest_of, stated_part
from decroche_offline.dialogue.details.name_claims import NAME_WORDS
from decroche_offline.dialogue.details.phone import PHONE_WORDS, Phone, ask_for_phone
from decroche_offline.dialogue.details.schedule import Schedule
from decroche_offline.dialogue.details.series import Series
from decroche_offline.dialogue.details.visit import Visit
from decroche_offline.dialogue.details.wish import Refusals
from decroche_offline.dialogue.prompter import (
    Prompter,
    Question,
    Sentence,
    Step,
    Topic,
    UseTool,
    statement,
)
from decroche_offline.dialogue.tasks.identity import CODE, NO_CODE_CAME, SEND_AGAIN, Identity
from decroche_offline.dialogue.tasks.search import FINE_DETAIL, OBJECTION, Search
from decroche_offline.dialogue.tasks.task import Done, Outcome, Result, Stuck
from decroche_offline.dialogue.utterance import Cue, Utterance

_STAFF = Cue(
    fr=r"kine\w*|praticien(ne)?|medecin|docteur|dentiste|therapeute|osteo\w*|personne",
    en=r"physio\w*|practitioner|doctor|gp|dentist|therapist|osteopath|person",
)
_KNOWN = Cue(
    fr=f"({_STAFF.fr}) (habituel(le)?|attitree?|qui (me|le|la) suit)|(comme|que) d habitude"
    f"|(avec|chez|voir|revoir) (mon|ma|son|sa) ({_STAFF.fr})"
    f"|meme ({_STAFF.fr}) que|deja (\\w+ )?(patiente?|cliente?|venue?|inscrite?|consulte|dossier)"
    "|(suis|est) (deja )?(une? )?(de vos |ancien(ne)? )?(patiente?s?|suivie?)"
    "(?! (est|s appelle|c est))|(avez|ai|a) (deja )?(mon|un|son) dossier|(dans|sur) vos fichiers?"
    "|(mon|son) dossier (est )?chez vous|vous me connaissez",
    en=f"(usual|regular|normal) ({_STAFF.en})|as usual|(usually|normally|always) see"
    f"|(with|see) (my|his|her) (own )?({_STAFF.en})|same ({_STAFF.en}) as"
    "|(existing|current|returning|regular|registered) (patient|client)"
    "|(am|m|is|s) (already )?(an?|one of your) (patient|client)s?|already (a patient|registered)"
    "|been (\\w+ ){0,3}before|on (file|your (system|records|books))|you have my (details|file)",
)
_NEW = Cue(
    fr="nouve(au|l|lle) (patiente?|cliente?)|(suis|est) nouve(au|lle)|premiere fois"
    "|(jamais|pas encore|(suis|est) pas) (\\w+ )?(venue?|patiente?|cliente?|consulte|suivie?)"
    "|pas (encore )?de dossier",
    en="new (patient|client|here|to)|(am|m|is|s) new|first time|(never|not|n t|haven t) been"
    "|not (yet )?(an? )?(existing )?(patient|client|registered)",
)

_OFFER = Question(
    Topic.WISH_FOR_A_CODE,
    Sentence(
        "Je peux vérifier votre numéro par un code. Voulez-vous recevoir ce SMS ?",
        "I can check your number with a code. Would you like me to text it to you?",
    ),
    Sentence(
        "Voulez-vous que je vous envoie ce SMS, oui ou non ?",
        "Would you like me to send you that text, yes or no?",
    ),
)

_SAME = Cue("meme|pareil|aussi", "same|too|also")
_DIGITS_OF_A_DATE = 8

_VISIT_WORDS = Cue("motif|type|seance", "reason|type|kind|session")
_LETTER_HINT = Cue(
    fr="(avec|sans|prend) (un|deux|2) [a-z]|sans [a-z]",
    en="with(out)? (an?|two|one|double) [a-z]",
)


class _PatientStatus(Enum):
    """Whether the caller says that the patient is new to the clinic, or known there."""

    UNKNOWN = auto()
    NEW = auto()
    CLAIMED = auto()
    CHECKED = auto()
    """An identity was asked for, whatever came of it."""


@dataclass
class Form:
    visit: Visit
    patient: Patient = field(default_factory=Patient)
    schedule: Schedule = field(default_factory=Schedule)
    series: Series = field(default_factory=Series)
    phone: Phone = field(default_factory=Phone)
    patient_status: _PatientStatus = _PatientStatus.UNKNOWN

    @property
    def name(self) -> Name:
        return self.patient.name

    def take(self, heard: Utterance, topic: Topic, clinic: Clinic) -> bool:
        """Returns whether anything was learned."""
        before = deepcopy(self)
        heard = self._take_status(heard, topic)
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

    def _take_status(self, heard: Utterance, topic: Topic) -> Utterance:
        if self.patient_status is not _PatientStatus.CHECKED:
            self.patient_status = _read_status(heard, topic) or self.patient_status
        return _without_status(heard)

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


class Booking(Search):
    action = "book"
    tool = "propose_booking"
    dropped = sentences.NOTHING_BOOKED

    def __init__(self, clinic: Clinic, prompter: Prompter, caller: Caller) -> None:
        super().__init__(clinic, prompter, caller)
        self.form = Form(Visit(clinic.visit_types), self.patient)
        self._last_patient: Patient | None = None
        self._was_birth_date_asked = False
        self._number_check = _NumberCheck(prompter)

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
        topic = self.prompter.topic
        if topic is not Topic.CODE and self.form.take(heard, topic, self.clinic):
            return self.after_details(heard)
        if topic not in _NumberCheck.topics:
            return None
        return self._number_check.take(
            heard, UseTool(self.tool, self.details()), self.form.phone.number
        )

    def take_answer(self, heard: Utterance) -> Outcome:
        match self.prompter.topic:
            case Topic.BIRTH_DATE:
                return self.advance()
            case Topic.SAME_PATIENT:
                return self._take_same_patient(heard)
            case Topic.CALLER_ID if heard.has(NO):
                return self.prompter.ask(sentences.PHONE)
            case Topic.PHONE if self.patient.name.is_spelled_by(heard):
                return self.advance()
            case Topic.PHONE if heard.has(THIS_NUMBER):
                return self.prompter.ask_again(sentences.NO_CALLER_ID)
            case Topic.READ_BACK | Topic.CHANGE | Topic.PHONE:
                return self.take_objection(heard)
        return super().take_answer(heard)

    def take_objection(self, heard: Utterance) -> Outcome:
        if self.prompter.topic is not Topic.CHANGE and not heard.has(OBJECTION):
            return None
        return self._drop_detail(heard) or super().take_objection(heard)

    def is_answered_by(self, heard: Utterance) -> bool:
        """Always true at the read-back: to search the readings for a yes would be to invent one."""
        topic = self.prompter.topic
        if topic is Topic.PHONE or (topic is Topic.BIRTH_DATE and self._is_a_number(heard)):
            return self.form.phone.is_completed_by(heard, self.clinic.region)
        if topic is Topic.CODE:
            return parse_code(heard.text, lang=heard.lang) is not None
        if topic in (Topic.VISIT, Topic.SLOT) and not heard.has(NO):
            return deepcopy(self.form).take(heard, topic, self.clinic)
        return True

    def at_a_loss(self) -> Outcome:
        return self.advance() if self.prompter.topic is Topic.BIRTH_DATE else super().at_a_loss()

    def resume(self, result: Result) -> Outcome:
        words = result.say
        match status := result.status:
            case "booked" | "already_booked":
                return self._settle(result)
            case "too_many_bookings":
                return Done(words)
            case "first_visit_needed" | "closed_to_new_patients":
                return self._meet_rule_for_new_patients(status, words)
            case "series_impossible":
                return self.prompter.relay(words, sentences.OTHER_SERIES)
            case "invalid_name":
                self.patient.name.forget()
                return self.prompter.relay(words, sentences.NAME)
            case "invalid_phone":
                self.form.phone.forget()
                return self.prompter.relay(words, sentences.PHONE)
            case "unclear_birth_date":
                self.patient.birth_date = None
                return self.prompter.relay(words, sentences.BIRTH_DATE)
        number_check = self._number_check.resume(result, UseTool(self.tool, self.details()))
        return number_check or super().resume(result)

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
        complaint = heard.without(FINE_DETAIL)
        if _is_about_the_birth_date(complaint):
            self.patient.birth_date = None
            return self.prompter.ask(sentences.BIRTH_DATE)
        return self.advance() if _drop_detail(complaint, self.form, self.clinic) else None

    def _meet_rule_for_new_patients(self, status: str, words: str) -> Outcome:
        """A patient proves that they are one. Anyone else gets what is open to them."""
        form, schedule = self.form, self.schedule
        self.proposal = None
        schedule.look_again()
        if form.patient_status is _PatientStatus.UNKNOWN:
            return self.prompter.relay(words, sentences.ALREADY_A_PATIENT)
        first_visit = [it for it in self.clinic.visit_types if it.id == self.clinic.first_visit]
        is_new = form.patient_status is _PatientStatus.NEW
        if is_new and status == "first_visit_needed" and form.visit.chosen not in first_visit:
            self._start_with(first_visit[0])
        elif is_new and schedule.wish.practitioner:
            schedule.look_for(replace(schedule.wish, practitioner=None))
            self.prompter.remark(sentences.SOMEONE_ELSE)
        else:
            return Stuck(statement(words))
        return self.advance()

    def _start_with(self, first_visit: VisitType) -> None:
        self.prompter.remark(
            sentences.FIRST_VISIT.worded(self.prompter.lang, visit=first_visit.name)
        )
        if self.form.series.is_on:
            self.prompter.remark(sentences.SERIES_AFTERWARDS)
        self.form.start_with(first_visit)

    def _settle(self, result: Result) -> Done:
        caller, words = self.caller, result.say
        self.patient.was_booked = True
        caller.patients.append(self.patient)
        caller.number, caller.uses_caller_id = self.form.phone.number, self.form.phone.is_caller_id
        caller.confirmation, caller.in_view = words, ()
        if self.slot and (booked := result.appointment_id):
            caller.in_view = (Appointment(booked, self.slot, is_in_series=self.form.series.is_on),)
        return Done(words)

    def _get_identity(self) -> Outcome:
        if self.form.patient_status is not _PatientStatus.CLAIMED or self.patient.id:
            return None
        self.form.patient_status = _PatientStatus.CHECKED
        self.caller.number = self.form.phone.number
        if self.schedule.offer and not self.slot:
            self.schedule.look_again()
        return Identity(self, is_optional=self.prompter.topic is not Topic.ALREADY_A_PATIENT)

    def _get_visit(self) -> Outcome:
        if self.form.visit.chosen:
            return None
        names = [kind.name for kind in self.form.visit.candidates]
        return self.prompter.ask(
            sentences.VISIT, choices=say_choices(names, lang=self.prompter.lang)
        )

    def _get_series(self) -> Outcome:
        series = self.form.series
        if series.is_on and self.form.subject()["visit_type"] == self.clinic.first_visit:
            self._start_with(self.form.visit.candidates[0])
            return None
        if series.is_on and not series.days:
            return self.prompter.ask(sentences.WEEKDAYS)
        return (
            self.prompter.ask(sentences.SESSIONS) if series.is_on and not series.sessions else None
        )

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
        if question := rest_of(name):
            return self.prompter.ask(question)
        if self._last_patient and not name.is_of_a_relative and not self.proposal:
            return self.prompter.ask(sentences.SAME_PATIENT, name=str(self._last_patient.name))
        return self.prompter.ask(sentences.NAME)

    def _get_birth_date(self) -> Outcome:
        """It is optional, and so never worth a second question, or a step back."""
        is_too_late = self._was_birth_date_asked or self.form.phone.is_begun
        self._was_birth_date_asked = True
        return (
            None
            if is_too_late or self.patient.birth_date
            else self.prompter.ask(sentences.BIRTH_DATE)
        )

    def _get_phone(self) -> Outcome:
        phone = self.form.phone
        phone.number = phone.number or ("" if phone.is_begun else self.caller.number)
        if phone.number or phone.is_caller_id:
            return None
        if self.clinic.caller_id and not phone.is_begun:
            return self.prompter.ask(sentences.CALLER_ID)
        return ask_for_phone(phone, self.prompter, sentences.PHONE)


def _read_status(heard: Utterance, topic: Topic) -> _PatientStatus | None:
    is_asked = topic is Topic.ALREADY_A_PATIENT
    if heard.has(_NEW) or (is_asked and heard.starts_with(NO)):
        return _PatientStatus.NEW
    if heard.has(_KNOWN):
        return _PatientStatus.CLAIMED
    if is_asked and heard.has(NO):
        return _PatientStatus.NEW
    return _PatientStatus.CLAIMED if is_asked and heard.has(YES) else None


def _without_status(heard: Utterance) -> Utterance:
    return heard.without(_KNOWN)


def _given(**arguments: str) -> dict[str, str]:
    return {name: value for name, value in arguments.items() if value}


class _NumberCheck:
    """The code by SMS that lets a caller book more than a stranger may.

    Each step either asks something, or tries the proposal again, with the code or without.
    """

    topics = (Topic.WISH_FOR_A_CODE, Topic.CODE)

    def __init__(self, prompter: Prompter) -> None:
        self._prompter = prompter

    def take(self, heard: Utterance, proposal: UseTool, phone: str) -> Step:
        is_offered = self._prompter.topic is Topic.WISH_FOR_A_CODE
        if not is_offered and (code := parse_code(heard.text, lang=heard.lang)):
            return UseTool(proposal.name, proposal.args | {"code": code})
        if heard.has(SEND_AGAIN) or (is_offered and heard.has(YES) and not heard.has(NO)):
            return UseTool("send_code", {"phone": phone})
        return proposal if heard.has(NO) or heard.has(NO_CODE_CAME) else None

    def resume(self, result: Result, proposal: UseTool) -> Step:
        words = result.say
        match result.status:
            case "proof_needed":
                return self._prompter.relay(words, _OFFER)
            case "code_sent" | "wrong_code":
                return self._prompter.relay(words, CODE)
            case "no_code" | "cannot_identify":
                self._prompter.remark(statement(words))
                return proposal
        return None


def _is_about_the_birth_date(heard: Utterance) -> bool:
    return heard.has(BIRTH_WORDS) and not heard.has(NAME_WORDS)


def _drop_detail(heard: Utterance, form: Form, clinic: Clinic) -> bool:
    """Forget the name, number or visit that is objected to, so that it is asked for again."""
    if heard.has(PHONE_WORDS):
        form.phone.forget()
    elif heard.has(NAME_WORDS) or heard.has(_LETTER_HINT):
        form.name.forget(stated_part(heard) or form.name.part_in(heard))
    elif heard.has(_VISIT_WORDS) and len(clinic.visit_types) > 1:
        form.visit.candidates = clinic.visit_types
        form.schedule.look_again()
    else:
        return False
    return True
