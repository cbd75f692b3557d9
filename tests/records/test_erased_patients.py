import datetime as dt

import pytest

from decroche.records.erased_patients import (
    erased_patient_write,
    fingerprint_patient,
    read_erased_patients,
)
from decroche.storage.folder import FolderArchive
from tests.console.records import ELODIE
from tests.support.clinics import NOW

NO_NUMBER, OTHER_NUMBER = ({"phone": e, "second_phone": None} for e in ("", "+33639980000"))
UNDATED, BORN_LATER = {"birth_date": None}, {"birth_date": dt.date(2010, 3, 12)}
NUMBERED = {"external_id": "17"}


async def after_erasing(store, folder, patient):
    archive = FolderArchive(folder / "archive")
    erased = await fingerprint_patient(archive, "demo", patient, NOW)
    await store.commit([erased_patient_write("demo", erased)])
    return await read_erased_patients(store, archive, "demo")


@pytest.mark.parametrize(
    ("on_file", "row", "is_them"),
    [
        ({}, {}, True),
        ({}, {"first_name": "ELODIE", "last_name": "LEGOFF", "birth_name": None}, True),
        ({}, {"first_name": "Le Goff", "last_name": "Élodie"} | NO_NUMBER, True),
        ({}, {"last_name": "Kerbrat", "birth_name": None} | OTHER_NUMBER, True),
        ({}, {"last_name": "Remariée", "birth_name": None}, True),
        ({}, UNDATED, True),
        ({}, UNDATED | NO_NUMBER, True),
        (UNDATED, {}, True),
        (UNDATED | NO_NUMBER, {}, True),
        (NUMBERED, NUMBERED | {"first_name": "Mélodie"} | OTHER_NUMBER, True),
        ({"first_name": "明", "last_name": "李"}, {"first_name": "明", "last_name": "李"}, True),
        ({"first_name": "明", "last_name": "李"}, {"first_name": "芳", "last_name": "李"}, False),
        ({}, BORN_LATER, False),
        ({}, {"first_name": "Jumelle"}, False),
        ({}, UNDATED | OTHER_NUMBER, False),
        (UNDATED, OTHER_NUMBER, False),
        (NUMBERED, NUMBERED | BORN_LATER | OTHER_NUMBER | {"first_name": "Paul"}, False),
    ],
)
async def test_who_is_taken_for_an_erased_patient(sqlite_store, tmp_path, on_file, row, is_them):
    erased = await after_erasing(sqlite_store, tmp_path, ELODIE.model_copy(update=on_file))

    assert bool(erased.find(ELODIE.model_copy(update=row))) == is_them


async def test_without_the_key_nobody_is_recognised_and_that_shows(store, tmp_path):
    here = await after_erasing(store, tmp_path, ELODIE)
    elsewhere = await read_erased_patients(store, FolderArchive(tmp_path / "elsewhere"), "demo")

    assert (here.find_record(ELODIE.id), here.without_key) == (here.all[0], 0)
    assert (elsewhere.find(ELODIE), elsewhere.without_key) == (None, 1)


async def test_two_keys_give_one_person_no_fingerprint_in_common(tmp_path):
    one, other = [
        await fingerprint_patient(FolderArchive(tmp_path / each), "demo", ELODIE, NOW)
        for each in "ab"
    ]

    assert one.fingerprints
    assert not set(one.fingerprints) & set(other.fingerprints)
