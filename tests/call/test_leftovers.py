"""What a call leaves for housekeeping when the store or the archive is down."""

import datetime as dt

import pytest

from decroche.call.leftovers import Erasure, finish_erasures, keep_item, note_erasure, recover_items
from decroche.exceptions import FormatError
from decroche.messaging.inbox import Inbox
from decroche.records.item import Item
from decroche.storage.documents import Write
from decroche.storage.folder import FolderArchive
from decroche.storage.objects import Archives
from tests.support.clinics import NOW


def item(text, item_id="call-message"):
    return Item(id=item_id, kind="message", text=text, created_at=NOW)


@pytest.fixture
def archive(tmp_path):
    return FolderArchive(tmp_path / "archive")


@pytest.fixture
def inbox(sqlite_store):
    return Inbox(sqlite_store, "demo")


async def test_the_last_state_of_an_item_reaches_its_own_inbox_once(archive, inbox):
    for text in ("Rappeler", "Rappeler Camille"):
        await keep_item(archive, "demo", item(text))
    await keep_item(archive, "demo-en", item("Call back"))
    assert [await recover_items(archive, "demo", inbox) for _ in range(2)] == [1, 0]
    assert await inbox.items() == [item("Rappeler Camille")]


async def test_a_later_state_that_the_store_took_is_not_undone(archive, inbox):
    await keep_item(archive, "demo", item("Rappeler"))
    await inbox.put(item("Rappeler Camille"))
    await recover_items(archive, "demo", inbox)
    assert await inbox.items() == [item("Rappeler Camille")]


async def test_a_newer_format_is_kept_and_holds_up_no_other(archive, inbox):
    await archive.put("stranded/demo/a/1.json", b'{"format": 99}')
    await keep_item(archive, "demo", item("Rappeler"))
    with pytest.raises(FormatError, match="upgrade"):
        await recover_items(archive, "demo", inbox)
    assert (len(await inbox.items()), len(await archive.names("stranded/"))) == (1, 1)


async def test_an_upload_that_lands_after_an_objection_is_deleted(sqlite_store, archive):
    sound, words = "recordings/demo/call/000000.wav", "journals/demo/call/000000.jsonl"
    message, archives = "recordings/demo/call/000001.wav", Archives(archive, archive)
    erasure = Erasure(asked_at=NOW, objects=[sound], journal_objects=[words])
    await note_erasure(sqlite_store, "demo", "call", erasure)
    assert await finish_erasures(sqlite_store, archives, "demo", NOW) == 0
    for name in (sound, words, message):
        await archive.put(name, b"late")
    later = NOW + dt.timedelta(minutes=5)
    assert [await finish_erasures(sqlite_store, archives, "demo", later) for _ in range(2)] == [
        1,
        0,
    ]
    assert (await archive.names("recordings/"), await archive.names("journals/")) == ([message], [])


async def test_an_objection_noted_in_format_1_is_honoured(sqlite_store, archive):
    sound = "recordings/demo/call/000000.wav"
    fields = {"format": 1, "asked_at": "2026-10-01T08:00:00Z", "objects": [sound]}
    await sqlite_store.commit([Write("clinics/demo/erasures/call", fields, None)])
    await archive.put(sound, b"sound")
    await finish_erasures(sqlite_store, Archives(archive, archive), "demo", NOW)
    assert await archive.names("recordings/") == []
