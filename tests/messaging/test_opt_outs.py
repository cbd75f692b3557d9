import datetime as dt
import hashlib

from decroche.messaging.opt_outs import has_opted_out, list_opt_outs, opt_in, opt_out, read_opt_out
from decroche.patients.search import PatientSearch
from decroche.privacy.erasure import Eraser
from decroche.privacy.patient_data import find_patient_data
from decroche.records.patient import Patient, Patients
from decroche.storage.documents import Write
from decroche.storage.folder import FolderArchive
from decroche.storage.objects import Archives
from tests.support.clinics import CAMILLE, FRENCH, NOW, PinnedClock

PHONE, PATIENT = CAMILLE["phone"], Patient(id="camille", **CAMILLE)


async def test_the_patients_own_word_outranks_that_of_staff(sqlite_store):
    later = NOW + dt.timedelta(days=1)
    for by, at in (("staff", NOW), ("patient", later), ("staff", later + dt.timedelta(days=1))):
        await opt_out(sqlite_store, "demo", PHONE, at, by=by)
    (found,) = await list_opt_outs(sqlite_store, "demo")
    assert (found.phone, found.by, found.since) == (PHONE, "patient", later)
    await opt_in(sqlite_store, "demo", PHONE)
    assert await read_opt_out(sqlite_store, "demo", PHONE) is None


async def test_format_1_still_holds_and_is_listed_with_its_number(sqlite_store):
    name = hashlib.sha256(f"demo {PHONE}".encode()).hexdigest()[:32]
    fields = {"format": 1, "since": "2026-10-15T08:00:00Z"}
    await sqlite_store.commit([Write(f"clinics/demo/opt_outs/{name}", fields, None)])
    await Patients(sqlite_store, "demo").add(PATIENT)
    (found,) = await list_opt_outs(sqlite_store, "demo")
    assert (found.phone, found.by, found.since) == (PHONE, None, NOW)
    assert await has_opted_out(sqlite_store, "demo", PHONE)


async def test_an_erasure_keeps_the_refusal_and_not_the_number(sqlite_store, tmp_path):
    store, archive = sqlite_store, FolderArchive(tmp_path / "archive")
    await Patients(store, "demo").add(PATIENT)
    await opt_out(store, "demo", PHONE, NOW, by="patient")
    found = await find_patient_data(store, PatientSearch(store), "demo", PATIENT)
    await Eraser(store, Archives(archive, archive), FRENCH, PinnedClock()).erase(found)
    assert [each.phone for each in await list_opt_outs(store, "demo")] == [None]
    assert await has_opted_out(store, "demo", PHONE)
