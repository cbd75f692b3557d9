import asyncio

from decroche.exceptions import StoreError
from tests.agent.tool_calls import HOME, ToolCaller
from tests.support.clinics import CAMILLE

LATE = "J'aurai vingt minutes de retard"


async def proposing(store, **options):
    call = ToolCaller(store, **options)
    await call.first_slot(visit_type="knee")
    return call, await call.use("propose_booking", slot_id="S1", **CAMILLE)


async def test_a_store_that_is_down_leaves_a_call_back_elsewhere(sqlite_store, monkeypatch):
    async def fail(writes):
        raise StoreError("down")

    kept = asyncio.Queue()
    call, proposed = await proposing(sqlite_store, keep_elsewhere=kept.put)
    monkeypatch.setattr(sqlite_store, "commit", fail)
    assert (await call.accept(proposed))["status"] == "unavailable"
    item = await kept.get()
    assert (item.kind, item.name, item.phone) == ("call_back", "Camille Martin", HOME)
    assert await call.status("leave_message", text="Rappelez-moi") == "message_saved"


async def test_a_message_that_is_kept_nowhere_is_not_called_saved(sqlite_store, monkeypatch):
    async def fail(writes):
        raise StoreError("down")

    monkeypatch.setattr(sqlite_store, "commit", fail)
    assert await ToolCaller(sqlite_store).status("leave_message", text=LATE) == "unavailable"


async def test_a_slow_commit_is_not_called_booked_until_it_is(
    sqlite_store, monkeypatch, virtual_clock
):
    commit, released = sqlite_store.commit, asyncio.Event()

    async def slowly(writes):
        if any("/days/" in each.path for each in writes):
            await released.wait()
        await commit(writes)

    call, proposed = await proposing(sqlite_store)
    monkeypatch.setattr(sqlite_store, "commit", slowly)
    assert (await call.accept(proposed))["status"] == "unavailable"
    assert await call.status("propose_booking", slot_id="S2", **CAMILLE) == "unavailable"
    assert await call.status("answer_question", topic="fees") == "ok"
    released.set()
    await call.context.close()
    assert (len(await call.starts()), len(call.ledger.proposals)) == (1, 1)
    assert "À vérifier" in (await call.inbox())[0].text
