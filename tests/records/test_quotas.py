import asyncio
import datetime as dt

from decroche.privacy.retention import purge_expired
from decroche.records.quotas import Quotas
from decroche.storage.documents import Query
from tests.support.clinics import CAMILLE, ENGLISH, NOW, clinic_with

CLINIC = clinic_with(limits={"calls_per_caller_per_hour": 3, "daily_minutes": 2})
CALLER = CAMILLE["phone"]


async def test_instances_that_race_let_a_caller_through_exactly_to_the_limit(store):
    calls = [Quotas(store).count_call(CLINIC, CALLER, NOW) for _ in range(6)]

    assert sum(await asyncio.gather(*calls)) == 3
    assert await Quotas(store).count_call(ENGLISH, CALLER, NOW)


async def test_instances_that_race_lose_no_second_and_the_day_is_the_clinics(store):
    quotas, midnight = Quotas(store), NOW + dt.timedelta(hours=14)
    await asyncio.gather(*(Quotas(store).spend(CLINIC, 17, NOW) for _ in range(7)))
    assert await quotas.has_minutes_left(CLINIC, NOW)

    await quotas.spend(CLINIC, 1, NOW)

    assert not await quotas.has_minutes_left(CLINIC, midnight - dt.timedelta(seconds=1))
    assert await quotas.has_minutes_left(CLINIC, midnight)


async def test_a_caller_is_unrecognisable_the_next_day_and_then_forgotten(store):
    quotas, day = Quotas(store), dt.timedelta(days=1)
    await quotas.count_call(CLINIC, CALLER, NOW)
    today = await quotas.disguise(CLINIC, CALLER, NOW)

    assert today != await quotas.disguise(CLINIC, CALLER, NOW + day)
    assert CALLER[3:] not in str(await store.query(Query("clinics/demo/quotas")))
    assert [await purge_expired(store, "demo", NOW + day * n) for n in (1, 2, 3)] == [0, 2, 1]
