import datetime as dt
from unittest.mock import patch

import pytest

from decroche.patients import duplicates
from decroche.patients.duplicates import Duplicates
from decroche.patients.search import PatientSearch
from decroche.records.patient import Patients
from decroche.storage.documents import Write
from decroche.storage.sqlite import SqliteStore
from tests.console.records import ELODIE, add_patients

ELSEWHERE = {"phone": "+33639980000", "second_phone": None}


@pytest.fixture
async def store(tmp_path):
    opened = SqliteStore(tmp_path / "agenda.sqlite")
    yield opened
    await opened.close()


@pytest.fixture
def finder(store):
    return Duplicates(PatientSearch(store), Patients(store, "demo"), "demo")


def like_elodie(patient_id="p2", **changes):
    return ELODIE.model_copy(update={"id": patient_id, "birth_name": None} | changes)


@pytest.mark.parametrize(
    ("changes", "sign"),
    [
        (ELSEWHERE, "name_and_birth"),
        (ELSEWHERE | {"first_name": "ELODIE", "last_name": "Legoff"}, "name_and_birth"),
        (ELSEWHERE | {"first_name": "Le-Goff", "last_name": "Elodie"}, "name_and_birth"),
        (ELSEWHERE | {"last_name": "Kerbrat"}, "name_and_birth"),
        ({"birth_date": None, "phone": ELODIE.second_phone}, "name_and_number"),
        ({"birth_date": dt.date(1980, 3, 13)}, "name_and_number"),
        (ELSEWHERE | {"last_name": "Querbrat"}, "close_name"),
        (ELSEWHERE | {"first_name": "Élodie-Anne"}, "close_name"),
        ({"first_name": "Élody", "last_name": "Legof"}, "close_name"),
        ({"last_name": "Martin"}, "other_surname"),
        (ELSEWHERE | {"birth_date": None, "birth_name": "Kerbrat"}, "name_alone"),
        ({"first_name": "Mélodie"}, None),  # Her twin.
        ({"birth_date": dt.date(2010, 6, 1)}, None),  # Her daughter.
        (ELSEWHERE | {"birth_date": dt.date(1980, 3, 13)}, None),
        (ELSEWHERE | {"last_name": "Martin"}, None),
    ],
)
async def test_who_is_likely_the_same_person(store, finder, changes, sign):
    other = like_elodie(**changes)
    await add_patients(store, ELODIE)
    assert await finder.of(other) == ([ELODIE] if sign else [])
    await add_patients(store, other)
    pairs, _ = await finder.pairs(0, 10)
    assert [each.sign for each in pairs] == ([sign] if sign else [])


async def test_a_record_that_another_process_removed_is_in_no_pair(store, finder):
    await add_patients(store, ELODIE, like_elodie("p2"), like_elodie("p3"))
    assert (await finder.pairs(0, 1))[1] == 3
    (gone,) = await store.get(["clinics/demo/patients/p2"])
    await store.commit([Write(gone.path, None, gone)])
    pairs, count = await finder.pairs(0, 10)
    assert ([(each.one.id, each.other.id) for each in pairs], count) == ([("p1", "p3")], 1)


async def test_a_shared_birth_date_does_not_have_everyone_compared(store, finder):
    names = [a + b + c for a in "bcdfg" for b in "aeiou" for c in "lmnprst"]
    crowd = [like_elodie(e, first_name=e, last_name=e, phone="", second_phone=None) for e in names]
    await add_patients(store, *crowd, ELODIE, like_elodie())
    with patch.object(duplicates, "_sign", wraps=duplicates._sign) as compared:
        assert (await finder.pairs(0, 10))[1] == 1
    assert compared.call_count == 1


async def test_one_name_booked_over_and_over_does_not_make_every_pair(store, finder):
    await add_patients(store, *(like_elodie(f"p{rank}") for rank in range(200)))
    assert 200 <= (await finder.pairs(0, 1))[1] <= 20 * 200
