"""The appointments that lie outside working hours, and their patients to contact."""

import datetime as dt
from typing import Annotated

from fastapi import APIRouter, Form, Response

from decroche.agenda.conflicts import contact_id, days_to_come, displaced_among, is_contact
from decroche.records.base import load
from decroche.records.item import Item, State
from decroche.records.queries import inbox_items_of_kind
from decroche_app.console.contacts import Contact, read_contacts
from decroche_app.console.parameters import RecordId
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import ManagerVisit, Visit

CONTACTS_PATH = "/settings/to-contact"

_TIME_ON_THE_LIST = dt.timedelta(days=1)

router = APIRouter()


@router.get(CONTACTS_PATH)
async def show_contacts(visit: ManagerVisit) -> Response:
    return await visit.render("settings/contacts.html", contacts=await contacts_for_hours(visit))


async def contacts_for_hours(visit: Visit) -> list[Contact]:
    """One that was moved or cancelled stays for a day, ticked, so that staff keep their place."""
    clinic, now = visit.clinic, visit.clock()
    displaced = displaced_among(await days_to_come(visit.store, clinic, now), clinic)
    documents = await visit.store.query(inbox_items_of_kind(clinic.id, "to_contact"))
    items = [
        each
        for each in filter(is_contact, (load(Item, document) for document in documents))
        if each.appointment_id in displaced or (each.done_at or now) > now - _TIME_ON_THE_LIST
    ]
    contacts = await read_contacts(visit, items, lambda each: each.id in displaced, displaced)
    return [
        each for each in contacts if each.is_in_the_way or each.was_amended or not each.is_ticked
    ]


@router.post(CONTACTS_PATH)
async def tick_contact(
    visit: ManagerVisit, appointment: Annotated[RecordId, Form()], state: Annotated[State, Form()]
) -> Response:
    item_id = contact_id(appointment)
    visit.name_change("agenda.contacted" if state == "done" else "agenda.not_contacted", item_id)
    if not await visit.desk.agenda.inbox.mark(item_id, state, now=visit.clock()):
        raise not_found()
    return visit.redirect(f"{CONTACTS_PATH}#{item_id}")
