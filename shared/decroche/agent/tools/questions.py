"""The `answer_question` tool: the clinic's own answers, and what its settings say.

The model is not given the answers beforehand, so it cannot embroider them.
"""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel, Field

from decroche.agent.call_context import CallContext
from decroche.agent.opening_hours import OpeningHours
from decroche.agent.results import Result, Status
from decroche.agent.tools import arguments
from decroche.language.dates import find_dates
from decroche.language.days import parse_day
from decroche.language.numbers import with_digits
from decroche.language.periods import find_periods
from decroche.language.wording import say_all
from decroche.records.clinic import Practitioner, VisitType

# How far past the day asked about an absence is worth telling of.
_AHEAD = dt.timedelta(weeks=2)


class AnswerQuestion(BaseModel):
    """Get the answer to one question about the clinic or a visit. Never answer one without it."""

    topic: str = Field(
        description="The id of one of the clinic's answers, if one fits. Or else: duration (of a "
        "visit), bring (what to bring to it), hours (when the clinic is open, or a practitioner "
        "works or is away), practitioners (who does what, or with day, who works then), "
        "new_patients (who takes them), medical (any question about health or treatment), other."
    )
    visit_type: str = Field("", description="The id of the one asked about, if any.")
    practitioner: str = Field("", description="The id of the one asked about, if any.")
    day: str = Field("", description="The days asked about, if any, in the caller's words.")


@dataclass(frozen=True)
class _Subject:
    visit_type: VisitType | None
    practitioner: Practitioner | None
    day: str


async def answer_question(call: CallContext, request: AnswerQuestion) -> Result:
    topic = request.topic.lower()
    own = next((each.text for each in call.clinic.answers if each.id == topic), "")
    from_settings = ""
    # The clinic's own words are general, so the settings answer a question on a particular.
    is_particular = request.visit_type or request.practitioner or request.day
    if topic in _FROM_SETTINGS and (is_particular or not own):
        sentences = _FROM_SETTINGS[topic](call, _subject(call, request))
        from_settings = " ".join(each[0].upper() + each[1:] for each in sentences)
    if say := from_settings or own:
        return Result(Status.OK, say=say, hint="Then go on from where the call was.")
    refusal = call.words.no_medical_advice if topic == "medical" else call.words.no_answer_known
    say = call.offer_message(after=refusal)
    return Result(Status.NO_ANSWER_KNOWN, say=say, hint="Add nothing.")


def _subject(call: CallContext, request: AnswerQuestion) -> _Subject:
    return _Subject(
        arguments.visit_type(call, request.visit_type) if request.visit_type else None,
        arguments.practitioner(call, request.practitioner),
        request.day,
    )


def _duration(call: CallContext, subject: _Subject) -> Iterator[str]:
    for each in _visits_meant(call, subject):
        yield call.words.visit_lasts.format(visit=each.name, minutes=each.minutes)


def _bring(call: CallContext, subject: _Subject) -> Iterator[str]:
    visits = _visits_meant(call, subject)
    for each in visits:
        if each.bring:
            named = call.words.about_visit.format(visit=each.name, answer=each.bring)
            yield named if len(visits) > 1 else each.bring


def _hours(call: CallContext, subject: _Subject) -> Iterator[str]:
    is_of_someone = subject.practitioner or subject.visit_type
    people = _practitioners_meant(call, subject) if is_of_someone else [None]
    return _hours_of(call, subject, people)


def _hours_of(
    call: CallContext, subject: _Subject, people: Sequence[Practitioner | None]
) -> Iterator[str]:
    """Of several people, only those who work on the days asked about are told of."""
    first, weekdays = _days_asked(call, subject)
    everyone = [OpeningHours(call.clinic, who, call.language) for who in people]
    for hours in [each for each in everyone if each.is_open_on(weekdays)] or everyone:
        yield from hours.on_weekdays(weekdays)
        yield from hours.exceptions(first, first + _AHEAD)


def _days_asked(call: CallContext, subject: _Subject) -> tuple[dt.date, list[int]]:
    """The first day, and the weekdays if any are singled out."""
    lang, today = call.spoken.of(subject.day), call.agenda.timetable().today
    text = with_digits(subject.day, lang)
    day = parse_day(subject.day, lang=lang, today=today)
    dates = [each.value for each in find_dates(text, lang)]
    periods = [each.value for each in find_periods(text, lang, today)]
    weekdays = {each.weekday for each in dates}
    is_a_span = any(each.size != "day" for each in periods) or len(dates) > 1
    if day and not is_a_span:
        weekdays = {day.weekday()}
    return day or today, [each for each in range(7) if each in weekdays]


def _practitioners(call: CallContext, subject: _Subject) -> Iterator[str]:
    who, visit_type = subject.practitioner, subject.visit_type
    if who and visit_type and not who.offers(visit_type):
        yield call.words.does_not_offer.format(practitioner=who.name)
        subject = replace(subject, practitioner=None)
    if subject.day:
        yield from _hours_of(call, subject, _practitioners_meant(call, subject))
    else:
        yield from _who_does_what(call, subject)


def _who_does_what(call: CallContext, subject: _Subject) -> Iterator[str]:
    names_by_visits: dict[str, list[str]] = {}
    for each in _practitioners_meant(call, subject):
        visits = [subject.visit_type] if subject.visit_type else call.clinic.visit_types
        offered = say_all([e.name for e in visits if each.offers(e)], call.language)
        names_by_visits.setdefault(offered, []).append(each.name)
    for visits_said, names in names_by_visits.items():
        names_said = say_all(names, call.language)
        yield call.words.seen_by.format(visits=visits_said, practitioners=names_said)


def _who_takes_new_patients(call: CallContext, subject: _Subject) -> Iterator[str]:
    words, who = call.words, subject.practitioner
    meant = _practitioners_meant(call, subject)
    if who and not who.new_patients:
        yield words.takes_no_new_patients.format(practitioner=who.name)
        theirs = [each for each in call.clinic.visit_types if who.offers(each)]
        meant = [each for each in call.clinic.practitioners if any(map(each.offers, theirs))]
    if names := [each.name for each in meant if each.new_patients]:
        yield words.new_patients_seen_by.format(practitioners=say_all(names, call.language))
    elif not who:
        yield words.nobody_takes_new_patients


def _visits_meant(call: CallContext, subject: _Subject) -> Sequence[VisitType]:
    """With none named, the one that the call is about, or else all that could be meant."""
    if subject.visit_type:
        return [subject.visit_type]
    visit_types, ledger = call.clinic.visit_types, call.ledger
    if subject.practitioner:
        return [each for each in visit_types if subject.practitioner.offers(each)]
    at_hand = (
        [each.visit_type.name for each in ledger.offered_since_last_proposal]
        or [each.details.visit for each in ledger.proposals[-1:]]
        or [call.sentences.visit(each) for each in call.caller.known_appointments()]
    )
    return [each for each in visit_types if each.name in at_hand] or visit_types


def _practitioners_meant(call: CallContext, subject: _Subject) -> list[Practitioner]:
    if subject.practitioner:
        return [subject.practitioner]
    visit_type = subject.visit_type
    return [each for each in call.clinic.practitioners if not visit_type or each.offers(visit_type)]


_FROM_SETTINGS: dict[str, Callable[[CallContext, _Subject], Iterator[str]]] = {
    "duration": _duration,
    "bring": _bring,
    "hours": _hours,
    "practitioners": _practitioners,
    "new_patients": _who_takes_new_patients,
}
