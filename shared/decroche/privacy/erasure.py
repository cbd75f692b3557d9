"""Erases a patient.

No batch can span the store and the archive. So each step removes only what no later step needs in
order to find the rest. The patient goes last, in one batch with their items and their fingerprints:
after a failure, asking again finishes the job.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from decroche.agenda.patient_removal import (
    digest,
    read_files,
    redact_appointments,
    redact_blocks,
    remove_patients,
)
from decroche.clock import Clock
from decroche.exceptions import ArchiveError, PatientChangedError
from decroche.messaging import outbox
from decroche.messaging.opt_outs import hide_numbers
from decroche.messaging.text_limits import forget_numbers
from decroche.privacy.erasure_notes import leave_note
from decroche.privacy.patient_data import Footprint, is_booked_by
from decroche.records.base import rewrite
from decroche.records.call import CallRecord
from decroche.records.clinic import Clinic
from decroche.records.collections import OF_A_CLINIC, call_path, is_record_id, of_patient
from decroche.records.erased_patients import (
    ErasedPatient,
    erased_patient_write,
    fingerprint_patient,
)
from decroche.records.item import Item, item_path
from decroche.records.journal import delete_journal
from decroche.records.recording import delete_recording
from decroche.storage.documents import Store, Write
from decroche.storage.objects import Archives


class Eraser:
    def __init__(self, store: Store, archives: Archives, clinic: Clinic, clock: Clock) -> None:
        self._store = store
        self._archives = archives
        self._clinic = clinic
        self._clock = clock

    async def erase(self, found: Footprint) -> None:
        """A call that is shared with someone else goes whole: a voice cannot be cut out of it."""
        store, patient = self._store, found.patient
        seen = {patient.id: digest(patient, found.appointments)}
        files = await read_files(store, self._clinic.id, seen)
        if {name: each.digest for name, each in files.items()} != seen:
            raise PatientChangedError("The patient has changed since the preview.")
        erased = await self._fingerprints(found)
        await self._erase_calls(found.all_call_ids, patient.id)
        await self._blot_out(found)
        last_writes = partial(self._last_writes, found, erased)
        await remove_patients(store, self._clinic, seen, self._clock, last_writes)
        # That the patient has gone is no proof: they may have been merged into another record.
        if await store.get([erased_patient_write(self._clinic.id, erased).path]) == [None]:
            raise PatientChangedError("The patient has changed since the erasure began.")
        with suppress(ArchiveError):  # Tick leaves the notes that are missing.
            await leave_note(self._archives.journals, self._clinic.id, erased)

    async def erase_listed(self, erased: ErasedPatient) -> None:
        """Remove the items and calls that an erasure took, which a restore has brought back."""
        await self._erase_calls(erased.call_ids)
        paths = (item_path(self._clinic.id, each) for each in erased.item_ids)
        await rewrite(self._store, Item, paths, lambda _: None)

    async def _fingerprints(self, found: Footprint) -> ErasedPatient:
        journals, taken = self._archives.journals, {each.id for each in found.items}
        erased = await fingerprint_patient(journals, self._clinic.id, found.patient, self._clock())
        ids = {
            "item_ids": taken,
            "call_ids": found.all_call_ids,
            "spared_item_ids": {each.item.id for each in found.possible if each.item} - taken,
        }
        return erased.model_copy(update={name: tuple(sorted(each)) for name, each in ids.items()})

    async def _erase_calls(self, call_ids: Collection[str], *patient_ids: str) -> None:
        def erased(call: CallRecord) -> CallRecord:
            # The id, which will soon name nobody, lets a second attempt find this call again.
            linked = call.with_patients([*call.patients.values(), *patient_ids])
            return linked.model_copy(update={"is_erased": True, "names": {}})

        clinic_id = self._clinic.id
        paths = (call_path(clinic_id, each) for each in call_ids)
        await rewrite(self._store, CallRecord, paths, erased)
        for call_id in filter(is_record_id, sorted(call_ids)):
            await delete_recording(self._archives.recordings, clinic_id, call_id)
            await delete_journal(self._archives.journals, clinic_id, call_id)

    async def _blot_out(self, found: Footprint) -> None:
        store, clinic_id, traces = self._store, self._clinic.id, found.traces
        ids = [each.id for each in found.appointments_of_others]
        await redact_appointments(store, clinic_id, ids, traces.blot, partial(is_booked_by, traces))
        paths = [item_path(clinic_id, each.id) for each in found.items_of_others]
        await rewrite(store, Item, paths, traces.blotted)
        await forget_numbers(store, clinic_id, traces.own_numbers)
        await hide_numbers(store, clinic_id, traces.own_numbers)
        await redact_blocks(store, self._clinic, traces.blot)

    async def _last_writes(
        self, found: Footprint, erased: ErasedPatient, _: Sequence[str]
    ) -> list[Write]:
        """Read again, since a reminder may have been queued meanwhile."""
        store, clinic_id = self._store, self._clinic.id
        paths = [
            *(item_path(clinic_id, each.id) for each in found.items),
            *(outbox.text_path(clinic_id, each.id) for each in found.texts),
        ]
        going = {each.path: each for each in await store.get(paths) if each}
        for collection in (each.name for each in OF_A_CLINIC if each.erasure == "delete"):
            theirs = await store.query(of_patient(clinic_id, collection, found.patient.id))
            if collection == "inbox" and any(each.path not in going for each in theirs):
                raise PatientChangedError("The patient has an item that nobody has seen.")
            going |= {each.path: each for each in theirs}
        deletions = (Write(each.path, None, each) for each in going.values())
        return [*deletions, erased_patient_write(clinic_id, erased)]
