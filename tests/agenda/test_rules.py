"""The agenda decides at the write, whoever asks and whatever else happens at that moment."""

import asyncio
import datetime as dt
from dataclasses import replace

import pytest

from decroche.agenda.agenda import Agenda
from decroche.agenda.bulk import BulkWriter, Edit
from decroche.agenda.changes import Cancellation, Move, amended, new_appointment, place_of
from decroche.agenda.conflicts import PatientBusyError
from decroche.agenda.patient_removal import read_files, remove_patients
from decroche.clinic.changes import amend_clinic, apply_file, save_clinic
from decroche.exceptions import PatientChangedError, SlotTakenError
from decroche.messaging.inbox import Inbox
from decroche.patients.merging import merge, preview
from decroche.records.appointment import made_by
from decroche.records.base import save
from decroche.records.day import Day
from decroche.storage.documents import Query, Write
from tests.agent.tool_calls import CAMILLE, LEO, ToolCaller, book_for, put_on_file
from tests.imports.files import bring_in
from tests.support.clinics import (
    EVIDENCE,
    FRENCH,
    MONDAY,
    NOW,
    PinnedClock,
    booking_of,
    clinic_with,
    slot_at,
)
from tests.support.stores import CountingStore, Overtaken

STAFF, IMPORT = made_by("staff", "anne@example.org"), made_by("import", "file")
DURAND, MOREL = (slot_at("10:30", practitioner=each) for each in ("durand", "morel"))
TWIN = CAMILLE.model_copy(update={"id": "twin", "first_name": "Camile", "phone": "+33639985555"})
_DURAND, _MOREL = FRENCH.model_dump(mode="json")["practitioners"]
AWAY = clinic_with(practitioners=[_DURAND | {"absences": [{"from": MONDAY}]}, _MOREL])
CLOCK = PinnedClock()


@pytest.fixture
async def agenda(store):
    await save_clinic(store, FRENCH, CLOCK)
    await put_on_file(agenda := agenda_on(store), CAMILLE, LEO, TWIN)
    return agenda


def agenda_on(store):
    return Agenda(store, FRENCH, CLOCK)


def hers(booking_id, slot, patient=CAMILLE, **fields):
    return booking_of(booking_id, slot, patient_id=patient.id, **fields)


def imported(appointment_id, slot, patient=CAMILLE):
    return new_appointment(appointment_id, patient.id, place_of(slot), IMPORT, NOW)


async def booked(agenda):
    return {each.id: patient and patient.id for each, patient in await agenda.appointments()}


async def open_items(store):
    return [(e.kind, e.patient_id, e.text) for e in await Inbox(store, "demo").items("open")]


async def merge_twin(store, kept=CAMILLE, duplicate=TWIN):
    seen = await preview(store, "demo", kept.id, duplicate.id)
    await merge(store, FRENCH, kept.id, duplicate.id, seen.digest, CLOCK)


async def propose_monday(call, practitioner, **patient):
    wish = {"visit_type": "knee", "from_day": "lundi", "from_time": "10:30"}
    slot = await call.first_slot(practitioner=practitioner, **wish)
    assert "lundi 19 octobre à 10 h 30" in slot["when"]
    return await call.use("propose_booking", slot_id=slot["id"], **patient)


async def identified_call(store, patient=CAMILLE):
    call = ToolCaller(store, number=patient.phone)
    return call, {"patient_id": (await call.identify(patient))["patient_id"]}


def test_nothing_but_the_agenda_saves_an_appointment_or_a_day():
    for record in (imported("a", DURAND), Day(practitioner="durand", day=MONDAY)):
        with pytest.raises(TypeError, match="Only the agenda"):
            save("anywhere", record)


async def test_bookings_of_different_patients_and_days_are_no_rivals(store, agenda):
    racing = Overtaken(store, lambda: agenda.book(hers("a", MOREL, LEO), EVIDENCE))
    await agenda_on(racing).book(hers("b", DURAND), EVIDENCE)
    assert (racing.commits, await booked(agenda)) == (1, {"a": "leo", "b": "camille"})


# One patient in two places


@pytest.mark.parametrize("evidence", [EVIDENCE, STAFF], ids=["call", "staff"])
async def test_a_patient_is_in_one_place_at_a_time_even_in_a_race(store, agenda, evidence):
    racing = Overtaken(store, lambda: agenda.book(hers("a", MOREL), STAFF))
    with pytest.raises(PatientBusyError):
        await agenda_on(racing).book(hers("b", DURAND), evidence)
    with pytest.raises(PatientBusyError):
        await agenda.book(hers("c", slot_at(), later=(DURAND,)), evidence)
    early = await agenda.book(hers("d", slot_at("09:00")), evidence)
    with pytest.raises(PatientBusyError):
        await agenda.write(Move("m", early, DURAND), evidence)
    assert list(await booked(agenda)) == ["d", "a"]


async def test_of_two_bookings_at_once_for_one_patient_one_is_refused(agenda):
    both = (agenda.book(hers(f"{n}", slot), STAFF) for n, slot in enumerate((DURAND, MOREL)))
    outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert sorted(type(each).__name__ for each in outcomes) == ["Appointment", "PatientBusyError"]


async def test_an_appointment_is_not_in_its_own_way_nor_is_a_cancelled_one(store, agenda):
    first = await agenda.book(hers("a", MOREL), STAFF)
    (moved,) = await agenda.write(Move("m", first, DURAND), STAFF)
    await agenda.write(Cancellation("c", (moved,)), STAFF)
    await agenda.book(hers("b", MOREL), STAFF)
    await agenda.book(hers("knowingly", DURAND, may_overlap=True), STAFF)
    assert (set(await booked(agenda)), await open_items(store)) == ({"b", "knowingly"}, [])


async def test_a_caller_hears_of_what_staff_booked_during_the_read_back(store, agenda):
    call, patient = await identified_call(store)
    proposed = await propose_monday(call, "durand", **patient)
    await agenda.book(hers("a", MOREL), STAFF)

    answer = await call.accept(proposed)

    assert (answer["status"], "M. Morel" in answer["say"]) == ("already_booked", True)
    await agenda.book(hers("freed", DURAND, LEO), STAFF)
    assert await booked(agenda) == {"a": "camille", "freed": "leo"}


async def test_an_unidentified_caller_learns_nothing_and_staff_are_told(store, agenda):
    async def answers(name):
        call = ToolCaller(store, name=name)
        who = {"first_name": "Camille", "last_name": "Martin", "phone": "06 39 98 12 34"}
        proposed = await propose_monday(call, "durand", **who)
        return call, who, [proposed, await call.accept(proposed)]

    call, who, when_free = await answers("one")
    assert (await propose_monday(call, "morel", **who))["status"] == "already_booked"
    await agenda.write(Cancellation("c", (*await agenda.appointments_of("camille"),)), STAFF)
    await agenda.book(hers("a", MOREL), STAFF)

    assert (await answers("two"))[2] == when_free
    both = "lundi 19 octobre à 10 h 30 avec Mme Durand / lundi 19 octobre à 10 h 30 avec M. Morel"
    assert await open_items(store) == [("overlap", "camille", both)]


async def test_an_overlap_that_an_import_or_a_merge_makes_is_put_before_staff(store, agenda):
    await agenda.book(hers("a", MOREL), STAFF)
    await BulkWriter(store, FRENCH, CLOCK).write([Edit(None, imported("b", DURAND))])
    assert [each[:2] for each in await open_items(store)] == [("overlap", "camille")]

    await agenda.book(hers("c", slot_at("11:00"), TWIN), STAFF)
    await agenda.book(hers("d", slot_at("11:00", practitioner="morel")), STAFF)
    await merge_twin(store)
    assert [each[:2] for each in await open_items(store)] == [("overlap", "camille")] * 2


# An absence over an appointment


async def _in_the_console(store, agenda):
    await agenda.book(hers("a", DURAND), EVIDENCE)
    assert await amend_clinic(store, "demo", lambda _: AWAY, CLOCK) == 1


async def _by_a_file(store, agenda):
    await agenda.book(hers("a", DURAND), EVIDENCE)
    assert (await apply_file(store, AWAY, clock=CLOCK)).displaced == 1


async def _during_the_read_back(store, _):
    call, patient = await identified_call(store)
    proposed = await propose_monday(call, "durand", **patient)
    await apply_file(store, AWAY, clock=CLOCK)
    assert (await call.accept(proposed))["status"] == "booked"


async def _as_the_booking_is_written(store, _):
    racing = Overtaken(store, lambda: apply_file(store, AWAY, clock=CLOCK))
    await agenda_on(racing).book(hers("a", DURAND), EVIDENCE)


async def _as_the_absence_is_written(store, agenda):
    racing = Overtaken(store, lambda: agenda.book(hers("a", DURAND), EVIDENCE))
    assert (await apply_file(racing, AWAY, clock=CLOCK)).displaced == 1


async def _under_an_import(store, _):
    await apply_file(store, AWAY, clock=CLOCK)
    header = "Date;Heure;Agenda;Motif;Nom;Prénom;Naissance;Tél"
    row = "19/10/2026;10:30;Durand;genou;Martin;Camille;03/03/1985;0639981234"
    assert (await bring_in(store, f"{header}\n{row}")).counts == {"created": 1}


async def _as_an_import_is_written(store, _):
    racing = Overtaken(store, lambda: apply_file(store, AWAY, clock=CLOCK))
    await BulkWriter(racing, FRENCH, CLOCK).write([Edit(None, imported("a", DURAND))])


@pytest.mark.parametrize(
    "way",
    [
        _in_the_console,
        _by_a_file,
        _during_the_read_back,
        _as_the_booking_is_written,
        _as_the_absence_is_written,
        _under_an_import,
        _as_an_import_is_written,
    ],
)
async def test_every_way_into_an_absence_lists_the_patient_to_contact(store, agenda, way):
    await way(store, agenda)

    when = "lundi 19 octobre à 10 h 30 avec Mme Durand"
    assert await open_items(store) == [("to_contact", "camille", when)]
    await save_clinic(store, FRENCH, CLOCK)
    assert (await open_items(store), len(await booked(agenda))) == ([], 1)


async def test_an_absence_added_before_the_read_back_leads_to_another_offer(store, agenda):
    call, patient = await identified_call(store)
    wish = {"visit_type": "knee", "from_day": "lundi", "practitioner": "durand"}
    offered = await call.first_slot(**wish)
    await apply_file(store, AWAY, clock=CLOCK)

    assert await call.status("propose_booking", slot_id=offered["id"], **patient) == "slot_taken"
    assert "mardi 20" in (await call.first_slot(**wish))["when"]


async def test_staff_cannot_book_into_an_absence_that_has_just_been_added(store, agenda):
    racing = Overtaken(store, lambda: apply_file(store, AWAY, clock=CLOCK))
    with pytest.raises(SlotTakenError):
        await agenda_on(racing).book(hers("a", DURAND), STAFF)


# Merging and removing


def _changes(agenda):
    return {
        "booking": lambda: agenda.book(hers("new", DURAND, TWIN), EVIDENCE),
        "correction": lambda: agenda.patients.amend("twin", {"birth_date": dt.date(2001, 1, 1)}),
    }


@pytest.mark.parametrize("change", ["booking", "correction"])
@pytest.mark.parametrize("is_a_race", [False, True])
async def test_a_merge_or_a_removal_of_what_changed_since_it_was_seen_is_refused(
    store, agenda, change, is_a_race
):
    seen = await preview(store, "demo", "camille", "twin")
    racing = Overtaken(store, _changes(agenda)[change] if is_a_race else None)
    if not is_a_race:
        await _changes(agenda)[change]()

    with pytest.raises(PatientChangedError):
        await merge(racing, FRENCH, "camille", "twin", seen.digest, CLOCK)
    stale = {"twin": seen.duplicate.digest}
    assert await remove_patients(store, FRENCH, stale, CLOCK) == ["twin"]
    assert list(await agenda.patients.among(["camille", "twin"])) == ["camille", "twin"]
    assert await agenda.patients.get("camille") == CAMILLE


@pytest.mark.parametrize("write", ["booking", "import"])
async def test_a_removal_loses_its_race_with_a_new_appointment(store, agenda, write):
    rivals = {
        "booking": _changes(agenda)["booking"],
        "import": lambda: BulkWriter(store, FRENCH, CLOCK).write(
            [Edit(None, imported("new", DURAND, TWIN))]
        ),
    }
    seen = {"twin": (await read_files(store, "demo", ["twin"]))["twin"].digest}
    assert await remove_patients(Overtaken(store, rivals[write]), FRENCH, seen, CLOCK) == ["twin"]
    assert await booked(agenda) == {"new": "twin"}

    seen = {"twin": (await read_files(store, "demo", ["twin"]))["twin"].digest}
    assert await remove_patients(store, FRENCH, seen, CLOCK) == []
    for collection in ("days", "appointments"):
        assert await store.query(Query(f"clinics/demo/{collection}")) == []


@pytest.mark.parametrize("evidence", [EVIDENCE, STAFF], ids=["call", "staff"])
async def test_a_booking_that_a_merge_overtakes_goes_to_the_kept_record(store, agenda, evidence):
    async def twice():
        await merge_twin(store)
        await merge_twin(store, LEO, CAMILLE)

    await agenda_on(Overtaken(store, twice)).book(hers("a", DURAND, TWIN), evidence)
    assert await booked(agenda) == {"a": "leo"}


async def test_a_removal_refuses_staff_and_an_import_but_loses_no_callers_yes(store, agenda):
    seen = {"twin": (await read_files(store, "demo", ["twin"]))["twin"].digest}
    racing = Overtaken(store, lambda: remove_patients(store, FRENCH, seen, CLOCK))
    with pytest.raises(PatientChangedError):
        await agenda_on(racing).book(hers("a", DURAND, TWIN), STAFF)
    refused = await BulkWriter(store, FRENCH, CLOCK).write([Edit(None, imported("b", MOREL, TWIN))])
    await agenda.book(hers("c", DURAND, TWIN), EVIDENCE)
    assert (refused["b"].cause, await booked(agenda)) == ("no_patient", {"c": "c"})


@pytest.mark.parametrize("action", ["booking", "move", "cancel"])
async def test_a_merge_during_a_call_keeps_the_callers_yes(store, agenda, action):
    await book_for(agenda, TWIN, slot_at("09:00"))
    call, patient = await identified_call(store, TWIN)
    await call.use("find_appointments", **patient)
    slot = {"slot_id": (await call.first_slot(visit_type="knee", from_day="mardi"))["id"]}
    known = {"appointment_id": "A1"}
    arguments = {"booking": patient | slot, "move": known | slot, "cancel": known}[action]
    proposed = await call.use(f"propose_{action}", **arguments)
    await merge_twin(store)

    status = (await call.accept(proposed))["status"]

    left = (await call.use("find_appointments", **patient)).get("appointments", [])
    expected = {"booking": ("booked", 2), "move": ("moved", 1), "cancel": ("cancelled", 0)}
    assert (status, len(left)) == expected[action]
    assert list((await booked(agenda)).values()) == ["camille"] * len(left)
    assert await call.inbox() == []


# In bulk


@pytest.mark.parametrize("is_a_race", [False, True])
async def test_a_patient_merged_between_two_batches_gets_no_more(store, agenda, is_a_race):
    racing = Overtaken(store)
    writer = BulkWriter(racing, FRENCH, CLOCK)
    await writer.write([Edit(None, imported("a", slot_at(), TWIN))])
    if is_a_race:
        racing.rival = lambda: merge_twin(store)
    else:
        await merge_twin(store)

    refused = await writer.write([Edit(None, imported("b", DURAND, TWIN))])
    assert (refused["b"].cause, await booked(agenda)) == ("no_patient", {"a": "camille"})


async def test_a_booking_sees_what_an_import_gives_its_patient_meanwhile(store, agenda):
    edits = [Edit(None, imported("a", MOREL))]
    racing = Overtaken(store, lambda: BulkWriter(store, FRENCH, CLOCK).write(edits))
    with pytest.raises(PatientBusyError):
        await agenda_on(racing).book(hers("b", DURAND), STAFF)


async def test_a_yes_does_not_wait_for_a_long_import_to_end(store, agenda):
    async def next_batch():
        slot = slot_at("10:30", MONDAY - dt.timedelta(weeks=racing.commits + 1))
        edits = [Edit(None, imported(f"past{racing.commits}", slot, LEO))]
        await BulkWriter(store, FRENCH, CLOCK).write(edits)
        racing.rival = next_batch

    racing = Overtaken(store, next_batch)
    await agenda_on(racing).book(hers("b", DURAND), EVIDENCE)

    assert (await booked(agenda))["b"] == CAMILLE.id
    assert racing.commits == 3


async def test_a_patient_is_read_once_and_never_written_in_bulk(store, agenda):
    counted = CountingStore(store)
    writer = BulkWriter(counted, FRENCH, CLOCK)
    for hour in range(14, 18):
        edit = Edit(None, imported(f"a{hour}", slot_at(f"{hour}:00")))
        assert await writer.write_batch([edit]) == {}
    assert (counted.reads["patients"], counted.writes["patients"]) == (1, 0)


async def test_appointments_swap_go_back_and_are_removed_with_their_extra_writes(store, agenda):
    async def noted(done):
        path = f"clinics/demo/inbox/{len(await store.query(Query('clinics/demo/inbox')))}"
        return [Write(path, {"ids": [each.id for each in done]}, None)]

    writer, late = BulkWriter(store, FRENCH, CLOCK), slot_at("11:00")
    a, b, rival = imported("a", DURAND), imported("b", late, LEO), imported("c", late, TWIN)
    refused = await writer.write([Edit(None, each) for each in (a, b, rival)], noted)
    assert {key: (e.cause, e.rival.id) for key, e in refused.items()} == {"c": ("taken", "b")}

    swap = [Edit(e, amended(e, place_of(to), IMPORT, NOW)) for e, to in ((a, late), (b, DURAND))]
    assert await writer.write(swap, noted) == {}
    assert list(await booked(agenda)) == ["b", "a"]
    assert (await writer.write([Edit(a, None)], noted))["a"].cause == "changed"
    assert await writer.write([replace(e, before=e.after, after=e.before) for e in swap]) == {}
    assert await writer.write([Edit(a, None), Edit(b, None)], noted) == {}

    notes = await store.query(Query("clinics/demo/inbox"))
    assert [each.fields["ids"] for each in notes] == [["a", "b"]] * 3
    for collection in ("days", "appointments", "texts"):
        assert await store.query(Query(f"clinics/demo/{collection}")) == []
