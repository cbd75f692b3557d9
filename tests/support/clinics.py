"""The clinics, the day and the patient that most tests share."""

import datetime as dt
from zoneinfo import ZoneInfo

from decroche.agenda.availability import Slot
from decroche.agenda.changes import Booking
from decroche.records.appointment import Evidence
from decroche.records.base import save
from decroche.records.clinic import Clinic
from decroche.records.collections import clinic_path
from decroche_app.demo.seeding import demo_clinics

PARIS = ZoneInfo("Europe/Paris")
NOW = dt.datetime(2026, 10, 15, 10, tzinfo=PARIS)  # A Thursday.
MONDAY = dt.date(2026, 10, 19)
FRENCH, ENGLISH = demo_clinics()["demo"], demo_clinics()["demo-en"]
CAMILLE = {"first_name": "Camille", "last_name": "Martin", "phone": "+33639981234"}
EVIDENCE = Evidence(call_id="call", read_back="…", reply="oui", given_by="voice")


class PinnedClock:
    def __init__(self, now=NOW):
        self.now = now

    def __call__(self):
        return self.now


def clinic_with(**changes):
    return Clinic.model_validate(FRENCH.model_dump(mode="json") | changes)


def slot_at(time="08:30", day=MONDAY, practitioner="durand", visit_type="knee"):
    start = dt.datetime.combine(day, dt.time.fromisoformat(time), PARIS)
    return Slot(FRENCH.practitioner(practitioner), FRENCH.visit_type(visit_type), start)


def booking_of(booking_id, slot=None, **patient):
    return Booking(booking_id, slot or slot_at(), **CAMILLE | patient)


async def store_unchecked(store, clinic):
    """As an earlier release stored it, when a rule that refuses it today did not exist."""
    (document,) = await store.get([clinic_path(clinic.id)])
    await store.commit([save(clinic_path(clinic.id), clinic, document)])
