import pytest

from decroche.records.base import save
from decroche.records.call import CallRecord
from decroche.storage.documents import Write
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.checks.final_state import differences
from decroche_app.evaluation.sandbox import open_sandbox
from tests.support.clinics import NOW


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
