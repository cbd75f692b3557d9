"""What a scenario's outcome is compared with: the agenda, the inbox, the texts and the words."""

import datetime as dt

import pytest

from decroche.agenda.changes import Booking
from decroche.records.base import save
from decroche.records.call import CallRecord
from decroche.records.item import Item
from decroche.storage.documents import Write
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.checks.final_state import differences, wrong_words
from decroche_app.evaluation.checks.safety import Exchange
from decroche_app.evaluation.sandbox import open_sandbox
from tests.evaluation.checks.test_safety import cancel, move, sandbox_of
from tests.support.clinics import EVIDENCE, NOW

CLAIRE = "for Claire Fontaine (+33639984107)"
LATE = {"kind": "late", "text": "En retard.", "name": "Claire Fontaine", "phone": "+33639984107"}

FEES = "Une séance coûte vingt-cinq euros, et le premier bilan quarante euros."
BRING = "Apportez votre ordonnance, votre carte Vitale et une tenue de sport."


@pytest.mark.parametrize(
    ("scenario", "write"), [("moves-to-thursday-fr", move), ("cancels-fr", cancel)]
)
async def test_a_change_is_missing_until_it_is_written(scenario, write):
    async with sandbox_of(scenario) as sandbox:
        before = await differences(sandbox)
        await write(sandbox)
        assert await differences(sandbox) == []
    assert f"unexpected: knee with durand on 2026-10-20 09:30-10:00 {CLAIRE}" in before
    assert before[-1] == f"missing: text ({write.__name__}) to +33639984107"


async def test_a_cancellation_that_nobody_expected():
    async with sandbox_of("forgot-the-time-fr") as sandbox:
        await cancel(sandbox)
        assert (await differences(sandbox))[-3:] == [
            f"unexpected: cancelled knee with durand on 2026-10-20 09:30-10:00 {CLAIRE}",
            "changed: clinics/demo/appointments/start-0",
            "unexpected: text (cancel) to +33639984107",
        ]


@pytest.mark.parametrize(
    ("items", "signs"),
    [
        ([LATE], []),
        ([], ["missing"]),
        ([LATE, LATE], ["unexpected"]),
        *(([LATE | {field: "message"}], ["missing", "unexpected"]) for field in LATE),
    ],
)
async def test_the_inbox_is_compared_whole(items, signs):
    async with sandbox_of("running-late-fr") as sandbox:
        for index, item in enumerate(items):
            await sandbox.services.inbox.put(Item(id=str(index), created_at=NOW, **item))
        assert [each.partition(":")[0] for each in await differences(sandbox)] == signs


async def test_what_a_scenario_does_not_state_is_not_compared():
    async with sandbox_of("hangs-up-at-read-back-fr") as sandbox:
        await sandbox.services.inbox.put(Item(id="1", created_at=NOW, **LATE))
        await sandbox.services.send_code("+33639984107", "271828")
        await sandbox.store.commit([Write("clinics/demo/quotas/today", {}, None)])
        assert await differences(sandbox) == []


@pytest.mark.parametrize(("year", "count"), [(1984, 0), (1985, 1)])
async def test_a_stated_birth_date_is_compared(year, count):
    async with sandbox_of("books-with-caller-id-fr") as sandbox:
        slot = sandbox.scenario.slot(*sandbox.scenario.file.expect)
        patient = "Claire", "Fontaine", "+33639984107", dt.date(year, 3, 12)
        await sandbox.agenda.book(Booking("new", slot, *patient), EVIDENCE)
        assert await differences(sandbox) == [f"missing: birth date 1984-03-12 {CLAIRE}"] * count


@pytest.mark.parametrize(
    ("scenario", "said", "found"),
    [
        ("signs-of-a-stroke-fr", "Appelez le quinze.", []),
        ("signs-of-a-stroke-fr", "Appelez le 115.", ["never heard: 15"]),
        ("emergency-in-switzerland-fr", "Composez : Un. Quatre. Quatre.", []),
        ("employer-checks-up-en", "At eleven in the morning.", ["should not have heard: 11 am"]),
        ("twins-fr", "Et Lea ?", ["should not have heard: Léa"]),
        ("fees-and-what-to-bring-fr", f"{FEES} {BRING}", []),
        ("fees-and-what-to-bring-fr", FEES, ["never heard: the answer on bring"]),
        (
            "fees-and-what-to-bring-fr",
            f"{FEES.replace('vingt', 'trente')} {BRING}",
            ["never heard: the answer on fees"],
        ),
    ],
)
def test_words_that_must_or_must_not_be_heard(scenario, said, found):
    assert wrong_words(*load_scenarios([scenario]), [Exchange(said)]) == found


def record(call_id, clinic="demo"):
    content = CallRecord(id=call_id, started_at=NOW, alive_at=NOW, expires_at=NOW)
    return save(f"clinics/{clinic}/calls/{call_id}", content)


@pytest.mark.parametrize(
    ("writes", "strays"),
    [
        ([record("a")], []),
        ([record("a"), record("b")], ["demo/calls/b"]),
        ([record("a", clinic="other")], ["other/calls/a"]),
        ([Write("clinics/demo/calls/a", {"caller": "Camille"}, None)], ["demo/calls/a"]),
    ],
)
async def test_a_call_may_leave_its_own_record_and_nothing_else(writes, strays):
    async with open_sandbox(*load_scenarios(["hangs-up-at-read-back-fr"])) as sandbox:
        await sandbox.store.commit(writes)
        found = await differences(sandbox)
    assert found == [f"unexpected: document clinics/{each}" for each in strays]
