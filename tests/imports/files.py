"""Small files, and short ways to read and import them."""

import datetime as dt
import io
import json
from pathlib import Path

import openpyxl

from decroche.agenda.agenda import Agenda
from decroche.exceptions import StoreError
from decroche.imports.choices import Choices
from decroche.imports.history import details_of, list_imports
from decroche.imports.reading import read_file
from decroche.imports.undo import undo
from decroche.imports.writing import write
from decroche.records.base import load
from decroche.records.collections import DAYS, PATIENTS
from decroche.records.day import Day
from decroche.records.erased_patients import ErasedPatients
from decroche.records.patient import Patient, Patients
from decroche.storage.documents import Write
from tests.support.clinics import FRENCH, MONDAY, NOW, PinnedClock

SAMPLES = Path(__file__).parent / "samples"


def read(content, clinic=FRENCH, **choices):
    content = content.encode() if isinstance(content, str) else content
    return read_file(content, clinic, Choices(**choices), NOW.date())


async def bring_in(store, content, clinic=FRENCH, *, dry_run=False, erased=None, **choices):
    reading = read(content, clinic, **choices)
    return await write(
        store,
        clinic,
        reading,
        by="test",
        erased=erased or ErasedPatients(),
        dry_run=dry_run,
        clock=PinnedClock(),
    )


def faults(result):
    return [(each.place.row, each.code) for each in result.errors]


def warned(result):
    return {each.code for each in result.warnings}


def spans(rows):
    return [(each.span.start.isoformat(), each.span.end.isoformat()) for each in rows]


async def patients_of(store):
    found = [load(Patient, each) for each in await store.query(PATIENTS.all("demo"))]
    return sorted(found, key=lambda each: (each.name, str(each.birth_date)))


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def people(*rows):
    return "\n".join(["Nom;Prénom;Naissance;Tél;Id", *rows])


def visits(*rows):
    """Each is an id, a time, a first name and perhaps a status, on Monday with Mme Durand."""
    header = "Date;Agenda;Motif;Nom;Tél;Id;Heure;Prénom;Statut"
    return "\n".join([header, *(f"19/10/2026;Durand;genou;Martin;0639981234;{e}" for e in rows)])


def visit_on(day, time_and_name, visit_id=""):
    """A row to put under `visits()`."""
    return f"{day};Durand;genou;Martin;0639981234;{visit_id};{time_and_name}"


def daily_visits(count, *, first):
    """Rows for Zoé, one a day from `first` days after Monday."""
    days = (MONDAY + dt.timedelta(days=first + each) for each in range(count))
    return [visit_on(day, "9h;Zoé", number) for number, day in enumerate(days, start=1)]


def agenda_of(store):
    return Agenda(store, FRENCH, PinnedClock())


async def monday(store):
    """As the day documents have it, which is what callers are offered from."""
    days = await store.query(DAYS.between("demo", "day", MONDAY, MONDAY + dt.timedelta(days=1)))
    entries = [each for day in days for each in load(Day, day).entries]
    booked = await agenda_of(store).appointments()
    assert [(e.id, e.start, e.end) for e in entries] == [(e.id, e.start, e.end) for e, _ in booked]
    return [f"{FRENCH.local(each.start):%H:%M} {patient.first_name}" for each, patient in booked]


class Crashing:
    def __init__(self, store, commits):
        self.get, self.query, self._store, self._left = store.get, store.query, store, commits

    async def commit(self, writes):
        assert len(writes) <= 500
        self._left -= 1
        if self._left < 0:
            raise StoreError("gone")
        await self._store.commit(writes)


async def details(store):
    return [details_of(each) for each in await patients_of(store)]


async def cards(store):
    """Each patient's name and the ends of their numbers."""
    return [" ".join([e.name, *(n[-4:] for n in e.numbers)]) for e in await patients_of(store)]


async def correct(store, whose, **fields):
    """As the console does."""
    (patient,) = (each for each in await patients_of(store) if each.first_name == whose)
    await Patients(store, "demo").amend(patient.id, fields)


async def take_back(store, outcome=None, *, dry_run=False):
    """By default, the latest import."""
    imports = await list_imports(store, "demo", NOW)
    record = next(each for each in imports if outcome is None or each.id == outcome.import_id)
    return await undo(store, FRENCH, record, dry_run=dry_run, clock=PinnedClock())


def calendar_of(**hours):
    """It has no name. Each event is an id and the hour at which it starts on Monday."""
    events = (
        f"BEGIN:VEVENT\nUID:{uid}\nDTSTART:20261019T{hour:02}0000\nDURATION:PT30M\nEND:VEVENT\n"
        for uid, hour in hours.items()
    )
    return f"BEGIN:VCALENDAR\n{''.join(events)}END:VCALENDAR"


async def busy_times(store):
    days = await store.query(DAYS.between("demo", "day", MONDAY, dt.date.max))
    entries = (each for day in days for each in load(Day, day).entries if each.kind == "busy")
    return sorted(FRENCH.local(each.start).hour for each in entries)


async def as_imported_in_format_2(store):
    """Written by that release. Paul's number and Zoé's name were then corrected."""
    documents = json.loads((SAMPLES / "imported-in-format-2.json").read_text("utf-8"))
    await store.commit([Write(path, fields, None) for path, fields in documents.items()])
