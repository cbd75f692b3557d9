"""Which clinic a reply is meant for. Several may share a sender."""

import asyncio
import datetime as dt
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from decroche.exceptions import FormatError
from decroche.records.base import (
    load,
    load_matching,
)
from decroche.records.clinic import Clinic
from decroche.records.collections import (
    ALL_CLINICS,
    TEXTS,
)
from decroche.records.patient import Patients
from decroche.records.text import Text
from decroche.storage.documents import Store


@dataclass(frozen=True)
class Addressees:
    likeliest: Clinic | None
    others: Sequence[Clinic] = ()
    """Those that it may also concern."""

    @property
    def best(self) -> Sequence[Clinic]:
        return [self.likeliest] if self.likeliest else self.others


@dataclass(frozen=True)
class ClinicList:
    readable: Sequence[Clinic] = ()
    damage: FormatError | None = None

    def reached_at(self, senders: Collection[str]) -> list[Clinic]:
        return [
            each
            for each in self.readable
            if {each.sms.sender, *each.phone.answered(each.country)}.intersection(senders)
        ]


async def list_clinics(store: Store) -> ClinicList:
    """One that cannot be read must not block the others."""
    readable, damage = [], None
    for document in await store.query(ALL_CLINICS):
        try:
            readable.append(load(Clinic, document))
        except FormatError as error:
            damage = error
    return ClinicList(readable, damage)


async def find_addressees(
    store: Store, clinics: Sequence[Clinic], phone: str, now: dt.datetime
) -> Addressees:
    """The clinic that texted this number last, or else the only one that has it on file."""
    if len(clinics) == 1:
        return Addressees(clinics[0])
    sent = await asyncio.gather(*(_texts_to(store, each, phone) for each in clinics))
    texted = [(clinic, texts) for clinic, texts in zip(clinics, sent, strict=True) if texts]
    if texted:
        last, _ = max(texted, key=lambda each: max(text.created_at for text in each[1]))
        expecting = [clinic for clinic, texts in texted if _tell_of_a_visit_to_come(texts, now)]
        return Addressees(last, [each for each in expecting if each is not last])
    found = await asyncio.gather(*(Patients(store, e.id).with_number(phone) for e in clinics))
    knowing = [clinic for clinic, patients in zip(clinics, found, strict=True) if patients]
    return Addressees(knowing[0]) if len(knowing) == 1 else Addressees(None, knowing or clinics)


async def clinics_that_texted(store: Store, clinics: Sequence[Clinic], phone: str) -> list[Clinic]:
    """A patient may answer a sender that their clinic has since given up."""
    sent = await asyncio.gather(*(_texts_to(store, each, phone) for each in clinics))
    return [clinic for clinic, texts in zip(clinics, sent, strict=True) if texts]


async def _texts_to(store: Store, clinic: Clinic, phone: str) -> list[Text]:
    texts = await load_matching(store, Text, TEXTS.where(clinic.id, to=phone))
    # Advice goes out in the name of any clinic, so it shows no tie to this one.
    return [e for e in texts if e.state not in ("skipped", "failed") and e.kind != "advice"]


def _tell_of_a_visit_to_come(texts: Sequence[Text], now: dt.datetime) -> bool:
    return any(each.start > now for text in texts for each in text.about)
