"""Reads all that a clinic has on file, in parts: one query would outlast the store's timeout."""

import asyncio
from itertools import pairwise
from string import ascii_uppercase

from decroche.exceptions import ConflictError
from decroche.records import queries
from decroche.records.appointment import Appointment
from decroche.records.base import load
from decroche.records.collections import clinic_path
from decroche.records.patient import Patient
from decroche.storage.documents import Document, Store, until_committed

_HEX = "123456789abcdef"
# Ids are hexadecimal, after an "i" for a patient whom an import created.
_PATIENT_ID_BOUNDS = ["", *_HEX, "i", *(f"i{each}" for each in _HEX), ""]

OnFile = dict[str, tuple[Patient, Document]]


async def read_patients(store: Store, clinic_id: str) -> OnFile:
    """As `Patients.everyone` reads them, but with the versions that a write needs."""
    on_file: OnFile = {}
    for first, end in pairwise(["", *ascii_uppercase[1:], ""]):
        documents = await store.query(queries.patients_named_between(clinic_id, first, end))
        on_file |= await asyncio.to_thread(_loaded, documents)
    return on_file


def _loaded(documents: list[Document]) -> OnFile:
    loaded = ((load(Patient, each), each) for each in documents)
    return {patient.id: (patient, document) for patient, document in loaded}


async def read_appointments(store: Store, clinic_id: str) -> list[Appointment]:
    """A merge may hand one to a part that has been read. It restamps the clinic, so we can tell."""
    stamp = [clinic_path(clinic_id)]

    async def read() -> list[Document]:
        before = await store.get(stamp)
        documents = await read_of_patients(store, clinic_id, "appointments")
        if await store.get(stamp) != before:
            raise ConflictError("The appointments changed while they were being read.")
        return documents

    documents = await until_committed(read)
    return await asyncio.to_thread(lambda: [load(Appointment, each) for each in documents])


async def read_of_patients(store: Store, clinic_id: str, collection: str) -> list[Document]:
    """Those of its documents that have a `patient_id`."""
    documents = []
    for first, end in pairwise(_PATIENT_ID_BOUNDS):
        documents += await store.query(
            queries.of_patients_between(clinic_id, collection, first, end)
        )
    return documents
