"""Nobody reads a transcript unaudited, in the console or with a command."""

import asyncio
import datetime as dt
import json
from unittest.mock import AsyncMock

import pytest

from decroche.exceptions import StoreError
from decroche.records.journal import JournalWriter
from decroche.records.journal_entries import (
    CutShort,
    Latency,
    PromiseMade,
    RecordingStopped,
    SecondReaderFinding,
    ToolCall,
    ToolResult,
)
from decroche.storage.sqlite import SqliteStore
from tests.console.app import MANAGER, STAFF
from tests.console.pages import text_of
from tests.console.records import add_call, call_started

WORDS = "J'ai mal au genou."
STRIPPED = [
    call_started(recording=True),
    Latency("speech", 900, after_tool=False, t=2),
    ToolCall("1", "find_slots", {}, t=3),
    ToolResult("1", "find_slots", {"status": "slots"}, t=3),
    RecordingStopped(t=5),
]


@pytest.fixture
def command(decroche, tmp_path):
    """In a thread, as a command runs an event loop of its own."""
    return lambda *words: asyncio.to_thread(decroche, *words, "--data", tmp_path)


def refuse_writes(monkeypatch):
    monkeypatch.setattr(SqliteStore, "commit", AsyncMock(side_effect=StoreError("It is full.")))


async def add_stripped_call(console):
    journal = JournalWriter(console.archives.journals, "demo", "c")
    for entry in STRIPPED:
        journal.add(entry)
    assert await journal.flush()


async def test_a_reading_is_one_entry_for_each_member_and_sitting(console, staff, manager):
    await add_call(console, "c", words=WORDS)
    for client in (staff, staff, manager):
        assert WORDS in text_of(await client.get("/calls/c"))
    assert await console.audited() == [(MANAGER, "calls.read", "c"), (STAFF, "calls.read", "c")]

    console.clock.now += dt.timedelta(minutes=11)
    await staff.get("/calls/c")
    assert text_of(await manager.get("/audit")).count("Transcription lue") == 3


async def test_a_reading_that_cannot_be_noted_shows_no_words(console, staff, monkeypatch):
    await add_call(console, "c", words=WORDS, seconds=1)
    with monkeypatch.context() as outage:
        refuse_writes(outage)
        page = text_of(await staff.get("/calls/c"))
    assert (WORDS in page, "n’a pas pu être notée" in page) == (False, True)

    assert WORDS in text_of(await staff.get("/calls/c"))
    assert await console.audited() == [(STAFF, "calls.read", "c")]


async def test_the_commands_are_audited(console, command, tmp_path):
    await add_call(console, "c", words=WORDS, seconds=1)
    assert WORDS in (await command("journal", "--recording", tmp_path / "c.wav")).out
    assert (await command("export", tmp_path / "demo.zip")).status == 0

    trail = await console.audited()
    assert all(member.startswith("operator:") for member, _, _ in trail)
    assert [e[1:] for e in trail] == [
        ("audit.backup", ""),
        ("calls.play", "c"),
        ("calls.read", "c"),
    ]


async def test_a_command_that_cannot_be_noted_gives_nothing(
    console, command, tmp_path, monkeypatch
):
    await add_call(console, "c", words=WORDS, seconds=1)
    refuse_writes(monkeypatch)
    file = tmp_path / "wanted"
    for words in (["journal", "--json"], ["journal", "--recording", file], ["export", file]):
        outcome = await command(*words)
        assert (bool(outcome.status), WORDS in outcome.out, file.exists()) == (True, False, False)


async def test_an_objection_is_said_plainly(console, staff, command):
    await add_stripped_call(console)
    assert "ni les paroles ni le son" in text_of(await staff.get("/calls/c"))
    assert await console.audited() == []

    printed = await command("journal")
    assert "objected to being recorded, so the words of this call were not kept" in printed.err
    assert [json.loads(each)["type"] for each in printed.out.splitlines()][
        -1
    ] == "recording_stopped"


async def test_words_that_an_older_release_kept_are_not_said_to_be_gone(console, staff, command):
    await add_call(console, "c", words=WORDS, entries=[RecordingStopped(t=7)])
    page = text_of(await staff.get("/calls/c"))
    assert (WORDS in page, "ni les paroles" in page) == (True, False)
    assert (await command("journal")).err == ""


async def test_what_the_call_did_by_itself_is_worded(console, staff):
    entries = [
        CutShort("of a later release", t=7),
        PromiseMade("transfer", t=8),
        SecondReaderFinding("emergency", t=9),
    ]
    tokens = {"input_tokens": {"reader": 400}, "output_tokens": {"reader": 12}}
    await add_call(console, "c", entries=entries, ended_by="recording", **tokens)
    page = text_of(await staff.get("/calls/c"))
    for expected in (
        "a été coupée",
        "un transfert",
        "urgence possible",
        "412 jetons",
        "se répétait",
    ):
        assert expected in page
