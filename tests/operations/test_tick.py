import asyncio
import datetime as dt

import pytest
from pydantic import ValidationError

from decroche.agenda.agenda import Agenda
from decroche.agenda.changes import Cancellation, Move
from decroche.call.leftovers import Erasure, keep_item, note_erasure
from decroche.clinic.changes import save_clinic
from decroche.exceptions import ArchiveError, StoreError
from decroche.messaging.inbox import Inbox
from decroche.records.base import load, save
from decroche.records.call import CallRecord
from decroche.records.collections import CALLS
from decroche.records.item import Item
from decroche.records.journal import JournalWriter, journalled_calls, read_journal
from decroche.records.journal_entries import CallEnded, Usage
from decroche.records.quotas import Attempts, Quotas
from decroche.records.segments import new_call_id
from decroche.storage.documents import Write
from decroche.storage.folder import FolderArchive
from decroche.storage.objects import Archives
from decroche_app.operations.tick import tick
from tests.support.clinics import (
    EVIDENCE,
    FRENCH,
    NOW,
    PinnedClock,
    booking_of,
    clinic_with,
    slot_at,
)
from tests.support.cloud_logs import cloud_log

USAGE = Usage({"audio": 7}, {"audio": 2}, t=4)
HANG_UP = CallEnded(ended_by="hang_up", t=9)


class Practice:
    def __init__(self, store, archive):
        self.store, self.archive = store, archive

    async def call(self, *entries, clinic="demo", state="open", **ago):
        """Leave what a call leaves, with its last sign of life that long ago."""
        at = NOW - dt.timedelta(**ago)
        record = CallRecord(
            id=new_call_id(at), state=state, started_at=at, alive_at=at, expires_at=NOW
        )
        await self.store.commit([save(CALLS.path(clinic, record.id), record)])
        await self.archive.put(f"recordings/{clinic}/{record.id}/000000.wav", b"sound")
        journal = JournalWriter(self.archive, clinic, record.id)
        for entry in entries:
            journal.add(entry)
        await journal.flush()
        return record.id

    async def tick(self):
        return await tick(self.store, Archives(self.archive, self.archive), NOW)

    async def record(self, call_id):
        (document,) = await self.store.get([CALLS.path("demo", call_id)])
        return document and load(CallRecord, document)

    async def endings(self, call_id):
        entries = await read_journal(self.archive, "demo", call_id)
        return [each for each in entries if each["type"] == "call_ended"]


@pytest.fixture
async def practice(sqlite_store, tmp_path):
    await save_clinic(sqlite_store, FRENCH)
    return Practice(sqlite_store, FolderArchive(tmp_path))


async def test_ticks_at_once_close_a_dropped_call_once_and_credit_it(store, tmp_path, capsys):
    await save_clinic(store, FRENCH)
    practice = Practice(store, FolderArchive(tmp_path))
    call_id = await practice.call(USAGE, USAGE, minutes=2)
    await practice.call(USAGE, state="ended", days=91)
    agenda = Agenda(store, FRENCH, PinnedClock())
    await agenda.book(booking_of("its"), EVIDENCE.model_copy(update={"call_id": call_id}))
    await agenda.book(booking_of("anothers", slot_at("10:00")), EVIDENCE)

    with cloud_log(capsys) as log:
        tallies = await asyncio.gather(*(practice.tick() for _ in range(3)))

    assert [each.failures for each in tallies] == [[]] * 3
    assert sum(each.counts["call_records_purged"] for each in tallies) == 1
    assert [each["call_id"] for each in log("call_dropped")] == [call_id]
    (ending,), record = await practice.endings(call_id), await practice.record(call_id)
    assert (ending["ended_by"], ending["appointments"]) == ("dropped", ["its"])
    assert ending["input_tokens"] == {"audio": 14}
    assert (record.state, record.outcome) == ("dropped", "booked")
    (item,) = await Inbox(store, "demo").items()
    assert (item.kind, item.call_id, item.name) == ("dropped_call", call_id, "Camille Martin")


async def test_many_dropped_calls_do_not_swamp_the_store(practice, monkeypatch):
    for count in range(40):
        await practice.call(minutes=2, seconds=count)
    query, waiting = practice.store.query, []

    async def with_room_for_thirty(request):
        if len(waiting) >= 30:
            raise StoreError("Deadline exceeded.")
        waiting.append(request)
        try:
            return await query(request)
        finally:
            waiting.remove(request)

    monkeypatch.setattr(practice.store, "query", with_room_for_thirty)
    tally = await practice.tick()
    assert (tally.counts["calls_dropped"], tally.failures) == (40, [])


async def test_a_call_that_shows_signs_of_life_is_left_alone(practice):
    call_id = await practice.call(USAGE, seconds=45)
    await practice.tick()
    assert ((await practice.record(call_id)).state, await practice.endings(call_id)) == ("open", [])


async def test_a_call_that_died_before_its_first_segment_gets_a_journal(practice):
    call_id = await practice.call(minutes=2)
    await practice.tick()
    assert [each["outcome"] for each in await practice.endings(call_id)] == ["not_booked"]


async def test_a_call_that_ended_without_telling_the_store_is_not_dropped(practice):
    call_id = await practice.call(HANG_UP, minutes=2)
    assert (await practice.tick()).counts["calls_dropped"] == 0
    assert (await practice.record(call_id)).ended_by == "hang_up"
    assert await Inbox(practice.store, "demo").items() == []


async def test_a_call_taken_for_dropped_has_the_last_word(practice):
    call_id = await practice.call(minutes=2)
    await practice.tick()
    journal = JournalWriter(practice.archive, "demo", call_id)
    journal.add(HANG_UP)
    await journal.flush()
    assert [each["ended_by"] for each in await practice.endings(call_id)] == ["hang_up"]


async def test_each_clinic_keeps_what_its_own_retention_allows(sqlite_store, archive):
    practice = Practice(sqlite_store, archive)
    brief = clinic_with(journal_retention_days=9, recording_retention_days=2)
    for clinic in (brief, clinic_with(id="demo-2")):
        await save_clinic(sqlite_store, clinic)
    old, middling, new = [await practice.call(HANG_UP, days=days) for days in (9.01, 2.01, 1.99)]
    theirs = await practice.call(HANG_UP, clinic="demo-2", days=29)
    await archive.put("recordings/demo/0-notes/kept.txt", b"Put here by a person.")

    assert (await practice.tick()).failures == []

    assert await journalled_calls(archive, "demo") == [middling, new]
    recorded = {name.split("/")[2] for name in await archive.names("recordings/")}
    assert recorded == {new, theirs, "0-notes"}
    assert [bool(await practice.record(each)) for each in (old, middling)] == [False, True]


async def test_a_purge_takes_what_a_crash_left_half_written(practice, tmp_path):
    folder = tmp_path / "recordings/demo" / await practice.call(days=31)
    (folder / ".unfinished-abc").write_bytes(b"sound")
    await practice.tick()
    assert not folder.exists()


async def test_failures_stop_neither_the_other_calls_nor_the_other_clinics(practice, capsys):
    await practice.store.commit([Write("clinics/a-newer-one", {"format": 99}, None)])
    damaged, dropped = await practice.call(minutes=3), await practice.call(minutes=2)
    await practice.archive.put(f"journals/demo/{damaged}/000000.jsonl", b"{")

    with cloud_log(capsys) as log:
        newer, journal = (await practice.tick()).failures

    assert "a-newer-one" in newer
    assert damaged in journal
    assert (await practice.record(dropped)).state == "dropped"
    assert [(each["severity"], each["failures"]) for each in log("tick_done")] == [("ERROR", 2)]


def test_the_command_counts_its_work_and_fails_with_any_task(decroche, tmp_path):
    decroche("clinic", "apply", "cloudrun/decroche_app/demo_clinics/demo.yaml")
    old = tmp_path / "data/journals/demo/20200101T000000000000-abcdef/000000.jsonl"
    old.parent.mkdir(parents=True)
    old.touch()
    outcome = decroche("tick", "--json")
    assert (outcome.status, outcome.json["journals_purged"], old.exists()) == (0, 1, False)

    (tmp_path / "agenda.sqlite").write_text("No database. " * 20)
    outcome = decroche("tick", "--json", "--data", tmp_path)
    assert outcome.status == 1
    assert "cannot be used" in outcome.json["failures"][0]


@pytest.mark.parametrize(
    ("kind", "days"), [("journal", 366), ("recording", 181), ("journal", 0), ("recording", 0)]
)
def test_retention_has_limits(kind, days):
    with pytest.raises(ValidationError, match=kind):
        clinic_with(**{f"{kind}_retention_days": days})


async def test_an_object_that_cannot_be_deleted_keeps_no_other(practice, monkeypatch):
    held, _ = [await practice.call(state="ended", days=days) for days in (50, 40)]
    delete = practice.archive.delete

    async def refuses_one(name):
        if held in name:
            raise ArchiveError("It is under a hold.")
        await delete(name)

    monkeypatch.setattr(practice.archive, "delete", refuses_one)
    assert len((await practice.tick()).failures) == 1
    assert await practice.archive.names("recordings/") == [f"recordings/demo/{held}/000000.wav"]


async def test_a_call_that_revived_and_booked_before_it_died_is_credited(practice):
    call_id = await practice.call(USAGE, CallEnded(ended_by="dropped", t=9), minutes=2)
    evidence = EVIDENCE.model_copy(update={"call_id": call_id})
    await Agenda(practice.store, FRENCH, PinnedClock()).book(booking_of("late"), evidence)
    await practice.tick()
    assert (await practice.record(call_id)).outcome == "booked"


async def test_a_dropped_call_is_credited_with_its_moves_and_cancellations(practice):
    call_id = await practice.call(USAGE, minutes=2)
    agenda = Agenda(practice.store, FRENCH, PinnedClock())
    its = EVIDENCE.model_copy(update={"call_id": call_id})
    first = await agenda.book(booking_of("first"), EVIDENCE)
    second = await agenda.book(booking_of("second", slot_at("11:00")), EVIDENCE)
    await agenda.write(Move("move", first, slot_at("10:00")), its)
    await agenda.write(Cancellation("cancel", (second,)), its)

    await practice.tick()

    (ending,), (item,) = (
        await practice.endings(call_id),
        await Inbox(practice.store, "demo").items(),
    )
    assert [ending[key] for key in ("appointments", "moved", "cancelled")] == [
        [],
        ["first"],
        ["second"],
    ]
    assert item.text == (
        "Appel coupé par une panne. Déplacé au lundi 19 octobre à 10 heures avec Mme Durand. "
        "Annulé : lundi 19 octobre à 11 heures avec Mme Durand."
    )


async def test_what_a_call_left_during_an_outage_is_finished(practice):
    call_id = await practice.call(minutes=5)
    item = Item(id="kept", kind="call_back", call_id=call_id, created_at=NOW)
    await keep_item(practice.archive, "demo", item)
    recorded = await practice.archive.names("recordings/")
    erasure = Erasure(asked_at=NOW - dt.timedelta(minutes=5), objects=recorded)
    await note_erasure(practice.store, "demo", call_id, erasure)

    await practice.tick()

    assert item in await Inbox(practice.store, "demo").items()
    assert (await practice.record(call_id)).outcome == "message"
    assert await practice.archive.names("recordings/") == []


async def test_what_has_expired_goes_and_an_open_item_stays(store, tmp_path):
    await save_clinic(store, FRENCH)
    practice, inbox = Practice(store, FolderArchive(tmp_path)), Inbox(store, "demo")
    for name, state, days in (("old", "done", 91), ("recent", "done", 89), ("open", "open", 400)):
        created_at = NOW - dt.timedelta(days=days)
        await inbox.put(Item(id=name, kind="message", state=state, created_at=created_at))
    for hours in (25, 23):
        await Attempts(store, "demo").take(f"+336399800{hours}", NOW - dt.timedelta(hours=hours))
    await Quotas(store).spend(FRENCH, 60, NOW - dt.timedelta(days=3))

    counts = (await practice.tick()).counts

    assert (counts["items_purged"], counts["expired_purged"]) == (1, 2)
    assert [each.id for each in await inbox.items()] == ["open", "recent"]
