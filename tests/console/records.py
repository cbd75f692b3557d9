"""Patients, calls and items to put behind the console's screens."""

import datetime as dt
from dataclasses import replace

from decroche.agenda.agenda import Agenda
from decroche.records.appointment import Evidence
from decroche.records.base import save
from decroche.records.call import CallRecord
from decroche.records.collections import CALLS
from decroche.records.item import Item
from decroche.records.journal import JournalWriter
from decroche.records.journal_entries import CallStarted, Latency, Transcript
from decroche.records.patient import Patient
from decroche.records.recording import RecordingWriter
from tests.support.clinics import FRENCH, NOW, PinnedClock, booking_of
from tests.support.sounds import vowel

MARKUP = "<img src=x onerror=alert(1)>"
ELODIE = Patient(
    id="p1",
    first_name="Élodie",
    last_name="Le Goff",
    birth_name="Kerbrat",
    birth_date=dt.date(1980, 3, 12),
    phone="+33639981234",
    second_phone="+33199004321",
)
SON = Patient(id="p2", first_name="Philippe", last_name="N'Diaye", phone="+33199004321")


def said(t, role, text, source):
    return Transcript(role, text, source, t=t)


def call_started(*, recording):
    began = NOW.isoformat()
    return CallStarted("c", "demo", began, "browser", "offline", "model", "voice", "fr", recording)


def item(item_id, kind="message", **fields):
    return Item(id=item_id, kind=kind, **{"created_at": NOW} | fields)


async def add_call(where, call_id, *patients, words="Bonjour.", seconds=0, entries=(), **fields):
    """`where` has a store and archives. With `seconds`, the call is recorded."""
    times = {"started_at": NOW, "alive_at": NOW, "expires_at": NOW + dt.timedelta(days=90)}
    usual = {"state": "ended", "outcome": "booked", "ended_by": "hang_up", "engine": "offline"}
    record = CallRecord(id=call_id, **times | usual | fields).with_patients(e.id for e in patients)
    await where.store.commit([save(CALLS.path("demo", call_id), record)])
    journal = JournalWriter(where.archives.journals, "demo", call_id)
    for entry in (
        call_started(recording=bool(seconds)),
        said(0, "assistant", "Bonjour, je suis l'assistante.", "call"),
        said(4, "caller", words, "text"),
        Latency("text", 1000, after_tool=False, t=5),
        said(6, "assistant", "Très bien.", "model"),
        *entries,
    ):
        journal.add(entry)
    assert await journal.flush()
    recording = RecordingWriter(where.archives.recordings, "demo", call_id)
    for second in range(1, seconds + 1):
        recording.add_caller(vowel(0.9), second)
        assert await recording.finish(second)


async def book(store, booking_id, patient, call_id, slot=None, read_back=None, booked_by=None):
    read_back = read_back or f"Je récapitule : {patient.name}, lundi. Je réserve ?"
    evidence = Evidence(call_id=call_id, read_back=read_back, reply="Oui, merci.", given_by="voice")
    booking = replace(booking_of(booking_id, slot), patient_id=patient.id, phone=patient.phone)
    agenda = Agenda(store, FRENCH, PinnedClock())
    return await agenda.book(replace(booking, booked_by=booked_by), evidence)


async def add_patients(store, *patients):
    await store.commit([save(f"clinics/demo/patients/{each.id}", each) for each in patients])
