"""Who may be texted, and how often. Each text costs money, and a web caller can give any number."""

import datetime as dt
import math
from typing import Literal, get_args

from decroche.records.base import Instant, Record, load, save
from decroche.records.clinic import Clinic
from decroche.records.clinic_sections import country_of_mobile
from decroche.records.collections import clinic_path
from decroche.storage.documents import (
    Document,
    Query,
    Store,
    Write,
    read_paths,
    unchanged,
    until_committed,
)

Budget = Literal["codes", "replies", "advice"]
Share = Literal["patients", "callers", "strangers"]
"""Of the day's texts about appointments. The last two get a third each at most."""

# No clinic can set these lower: they only bound what a flood of made-up emergencies costs.
_ADVICE_PER_NUMBER, _ADVICE_PER_CLINIC = 5, 500
_BUDGET_LIFE = dt.timedelta(days=2)


class _Spending(Record):
    """One budget on one day: a number for each text. All instances race for this document."""

    format: Literal[1] = 1
    numbers: tuple[str, ...] = ()
    expires_at: Instant


def why_unreachable(clinic: Clinic, phone: str) -> Literal["not_mobile", "country"] | None:
    country = country_of_mobile(phone)
    if country is None:
        return "not_mobile"
    return None if country in clinic.sms.countries_texted(clinic.country) else "country"


async def spend(
    store: Store, clinic: Clinic, budget: Budget, phone: str, now: dt.datetime
) -> Write | None:
    """Return the write that counts one more text today, or None if that would pass a limit."""
    limits = clinic.sms.limits
    per_number, per_clinic = limits.per_number, limits.per_clinic
    if budget == "codes":
        per_number, per_clinic = limits.codes_per_number, limits.codes_per_clinic
    elif budget == "advice":
        per_number, per_clinic = _ADVICE_PER_NUMBER, _ADVICE_PER_CLINIC
    path = _path(clinic, budget, now)
    (document,) = await store.get([path])
    numbers = _numbers_in(document)
    if len(numbers) >= per_clinic or numbers.count(phone) >= per_number:
        return None
    return _one_more(path, document, phone, now)


async def spend_on_notice(
    store: Store, clinic: Clinic, share: Share, phone: str, now: dt.datetime
) -> list[Write] | None:
    """Like `spend`. What a less trusted share has sent to a number does not count against it."""
    limits, shares = clinic.sms.limits, get_args(Share)
    paths = [_path(clinic, "notices" if each == "patients" else each, now) for each in shares]
    read, rank = await read_paths(store, paths), shares.index(share)
    sent = [_numbers_in(each) for each in read.values()]
    if (
        sum(map(len, sent)) >= limits.per_clinic
        or sum(each.count(phone) for each in sent[: rank + 1]) >= limits.per_number
        or (share != "patients" and len(sent[rank]) >= math.ceil(limits.per_clinic / 3))
    ):
        return None
    own = paths.pop(rank)
    return [_one_more(own, read[own], phone, now), *(unchanged(e, read[e]) for e in paths)]


async def forget_numbers(store: Store, clinic_id: str, phones: set[str]) -> None:
    """Take these numbers out of the budgets. What was spent on them still counts for the clinic."""

    async def read_and_write() -> None:
        for document in await store.query(all_budgets(clinic_id)):
            spending = load(_Spending, document)
            if phones.intersection(spending.numbers):
                numbers = tuple("" if each in phones else each for each in spending.numbers)
                forgotten = spending.model_copy(update={"numbers": numbers})
                await store.commit([save(document.path, forgotten, document)])

    await until_committed(read_and_write)


def all_budgets(clinic_id: str) -> Query:
    return Query(f"{clinic_path(clinic_id)}/text_budgets")


def _path(clinic: Clinic, budget: str, now: dt.datetime) -> str:
    return f"{all_budgets(clinic.id).collection}/{clinic.local(now).date()}_{budget}"


def _numbers_in(document: Document | None) -> tuple[str, ...]:
    return load(_Spending, document).numbers if document else ()


def _one_more(path: str, document: Document | None, phone: str, now: dt.datetime) -> Write:
    spending = _Spending(numbers=(*_numbers_in(document), phone), expires_at=now + _BUDGET_LIFE)
    return save(path, spending, document)
