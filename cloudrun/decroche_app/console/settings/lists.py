"""The pages that lead to the forms. Each line says how things stand."""

import itertools
from collections.abc import Iterator, Sequence

from fastapi import APIRouter, Response

from decroche.records.clinic import Practitioner
from decroche.records.clinic_fields import WEEKDAYS
from decroche_app.console.request_context import ManagerVisit, Visit
from decroche_app.console.settings.absences import ClosureForm
from decroche_app.console.settings.catalogue import USUAL_ANSWERS, topic_of
from decroche_app.console.settings.contacts import contacts_for_hours
from decroche_app.console.settings.fields import say_periods
from decroche_app.console.settings.form import Row, page_path
from decroche_app.console.settings.staff import member_id

_SECTIONS = {
    "agenda": ("practitioners", "visit_types", "booking", "closures", "holidays"),
    "calls": ("practice", "answers", "transfer", "emergency", "alerts", "sms"),
    "access": ("staff", "privacy"),
}

router = APIRouter(prefix="/settings")


@router.get("")
async def show_settings(visit: ManagerVisit) -> Response:
    summaries = _summaries(visit)
    sections = {
        section: [Row(visit.t(f"settings.pages.{e}"), [summaries[e]], page_path(e)) for e in pages]
        for section, pages in _SECTIONS.items()
    }
    contacts = await contacts_for_hours(visit)
    return await visit.render(
        "settings/home.html",
        sections=sections,
        to_contact=sum(not each.is_ticked for each in contacts),
        standing=sum(each.is_in_the_way for each in contacts),
    )


@router.get("/practitioners")
async def list_practitioners(visit: ManagerVisit) -> Response:
    rows = [
        Row(each.name, list(_week(visit, each)), page_path("practitioner", each.id))
        for each in visit.clinic.practitioners
    ]
    return await _show(visit, "practitioners", "practitioner", rows)


@router.get("/visit-types")
async def list_visit_types(visit: ManagerVisit) -> Response:
    rows = []
    for each in visit.clinic.visit_types:
        names = ", ".join(who.name for who in visit.clinic.practitioners if who.offers(each))
        details = [f"{each.minutes} min · {names or visit.t('settings.nobody_offers')}"]
        rows.append(Row(each.name, details, page_path("visit_type", each.id)))
    return await _show(visit, "visit_types", "visit_type", rows)


@router.get("/answers")
async def list_answers(visit: ManagerVisit) -> Response:
    texts = dict.fromkeys(USUAL_ANSWERS, visit.t("settings.no_answer"))
    texts |= {each.id: each.text for each in visit.clinic.answers}
    topics = {each.id: topic_of(each) for each in visit.clinic.answers}
    topics |= {each: visit.t(f"settings.topics.{each}") for each in USUAL_ANSWERS}
    rows = [Row(topics[each], [text], page_path("answer", each)) for each, text in texts.items()]
    return await _show(visit, "answers", "answer", rows)


@router.get("/staff")
async def list_staff(visit: ManagerVisit) -> Response:
    rows = []
    for each in visit.clinic.staff:
        role = visit.t(f"shell.roles.{each.role}")
        details = [f"{role} · {each.email}"]
        title = each.name or each.email.partition("@")[0]
        rows.append(Row(title, details, page_path("member", member_id(each))))
    return await _show(visit, "staff", "member", rows)


async def _show(visit: Visit, name: str, form: str, rows: Sequence[Row]) -> Response:
    return await visit.render("settings/list.html", name=name, new=page_path(form), rows=rows)


def _week(visit: Visit, who: Practitioner) -> Iterator[str]:
    """Days in a row that have the same hours share a line."""
    if not any(who.hours.values()):
        yield visit.t("settings.no_hours")
    for periods, run in itertools.groupby(WEEKDAYS, lambda day: who.hours.get(day)):
        days = [visit.t(f"settings.fields.{each}") for each in run]
        if periods:
            yield f"{' – '.join(dict.fromkeys([days[0], days[-1]]))} · {say_periods(periods)}"


def _summaries(visit: Visit) -> dict[str, str]:
    clinic, phone = visit.clinic, visit.clinic.phone.transfer_number(visit.clinic.country)
    emergency, closures = clinic.emergency_numbers(), ClosureForm(visit, clinic, "").rows()
    reminder = "reminder" if clinic.sms.reminder_hours else "no_reminder"
    on_call = map(visit.formats.phone, clinic.alerts.numbers(clinic.country))

    def say(key: str, **values: object) -> str:
        return visit.t(f"settings.summaries.{key}", **values)

    return {
        "practitioners": ", ".join(each.name for each in clinic.practitioners),
        "visit_types": say("visit_types", count=len(clinic.visit_types)),
        "booking": say("booking", minutes=clinic.notice_minutes, days=clinic.horizon_days),
        "closures": closures[0].title if closures else visit.t("settings.empty.closures"),
        "holidays": say("closed" if clinic.public_holidays.observed else "open"),
        "practice": say(f"modes.{clinic.mode}"),
        "answers": say("answers", count=len(clinic.answers)),
        "transfer": visit.formats.phone(phone) if phone else say("no_transfer"),
        "emergency": ", ".join(filter(None, [*emergency.numbers, emergency.suicide_line])),
        "alerts": ", ".join(on_call) or say("nobody_on_call"),
        "sms": say(reminder if clinic.sms.enabled else "no_sms", hours=clinic.sms.reminder_hours),
        "staff": say("staff", count=len(clinic.staff)),
        "privacy": say(
            "recorded" if clinic.recording else "not_recorded",
            journals=clinic.journal_retention_days,
            recordings=clinic.recording_retention_days,
        ),
    }
