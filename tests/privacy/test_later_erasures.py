"""An erased patient does not come back with a restore, wherever it is made."""

import asyncio
import re
import shutil
import zipfile
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from decroche.clinic.changes import save_clinic
from decroche.messaging.inbox import Inbox
from decroche.patients.merging import merge, preview
from decroche.patients.search import PatientSearch
from decroche.privacy.erasure import Eraser
from decroche.privacy.patient_data import find_patient_data
from decroche.records.audit import audit_command
from decroche.records.erased_patients import read_erased_patients, read_keys
from decroche.records.patient import Patients
from decroche.storage.documents import Write
from decroche.storage.folder import FolderArchive
from decroche.storage.objects import Archives
from decroche.storage.sqlite import SqliteStore
from tests.console.records import ELODIE, SON, add_call, add_patients, book, item
from tests.support.clinics import FRENCH, PinnedClock

WHOLE = ({"p1", "p2"}, {"ticked", "spared"}, {"own", "left"})
ERASED = ({"p2"}, {"spared"}, set())


@asynccontextmanager
async def opened(folder):
    store, archive = SqliteStore(folder / "agenda.sqlite"), FolderArchive(folder)
    try:
        yield SimpleNamespace(store=store, archives=Archives(archive, archive))
    finally:
        await store.close()


def do(folder, work):
    async def run():
        async with opened(folder) as where:
            return await work(where)

    return asyncio.run(run())


async def fill(where):
    await save_clinic(where.store, FRENCH)
    await add_patients(where.store, ELODIE, SON)
    await add_call(where, "own", ELODIE)
    await add_call(where, "left")
    await book(where.store, "a", ELODIE, "own")
    inbox = Inbox(where.store, "demo")
    await inbox.put(item("ticked", name="Inaudible", phone=ELODIE.phone, call_id="left"))
    await inbox.put(item("spared", name="M. Le Goff", phone=ELODIE.phone))


async def erase(where, patient_id=ELODIE.id):
    store, choices = where.store, {"item:ticked": True, "item:spared": False}
    patient = await Patients(store, "demo").get(patient_id)
    found = await find_patient_data(store, PatientSearch(store), "demo", patient, choices)
    await audit_command(store, "demo", "patients.erase", patient_id)
    await Eraser(store, where.archives, FRENCH, PinnedClock()).erase(found)


async def held(where):
    return (
        {each.id async for each in Patients(where.store, "demo").everyone()},
        {each.id for each in await Inbox(where.store, "demo").items()},
        {each.split("/")[2] for each in await where.archives.journals.names("journals/")},
    )


async def keeps_her_out_of_imports(where):
    erased = await read_erased_patients(where.store, where.archives.journals, "demo")
    return bool(erased.find(ELODIE))


@pytest.fixture
def old(decroche, tmp_path):
    """A clinic's data folder, of which before.zip was made."""
    do(tmp_path / "old", fill)
    decroche("export", tmp_path / "before.zip", "--data", tmp_path / "old")
    return tmp_path / "old"


@pytest.fixture
def restore(decroche, tmp_path):
    def run(name, *options, into="new"):
        outcome = decroche("restore", tmp_path / name, "--data", tmp_path / into, *options)
        assert outcome.status == 0, outcome.err
        return outcome

    return run


def test_beside_the_old_folder(old, restore, tmp_path):
    do(old, erase)

    assert restore("before.zip", "--json").json["erased_again"] == 1
    assert do(tmp_path / "new", held) == ERASED
    assert do(tmp_path / "new", keeps_her_out_of_imports)


@pytest.mark.parametrize("into", ["old", "new"])
def test_after_the_store_is_lost(old, restore, tmp_path, into):
    do(old, erase)
    for file in old.glob("agenda.sqlite*"):
        file.unlink()
    if into == "new":
        (old / "agenda.sqlite").write_bytes(b"damaged" * 100)

    assert ("cannot all be read" in restore("before.zip", into=into).err) == (into == "new")
    assert do(tmp_path / into, held) == ERASED
    assert do(tmp_path / into, keeps_her_out_of_imports)


def test_after_the_database_is_rolled_back(decroche, old, tmp_path):
    def erased_by_tick():
        return decroche("tick", "--data", old, "--json").json["patients_erased_again"]

    shutil.copy(old / "agenda.sqlite", tmp_path)
    do(old, erase)
    shutil.rmtree(old / "erased/demo/patients")  # As if the archive had failed at the last moment.
    assert erased_by_tick() == 0
    shutil.copy(tmp_path / "agenda.sqlite", old)

    assert erased_by_tick() == 1
    assert do(old, held) == ERASED
    assert do(old, keeps_her_out_of_imports)

    do(old, lambda where: add_patients(where.store, ELODIE))
    assert erased_by_tick() == 0


@pytest.mark.parametrize("source", ["after.zip", "moved"])
def test_on_another_machine(decroche, old, restore, tmp_path, source):
    do(old, erase)
    decroche("export", tmp_path / "after.zip", "--data", old)
    old.rename(tmp_path / "moved")

    assert "--erasures-from" in restore("before.zip", into="unaware").out
    restore("before.zip", "--erasures-from", tmp_path / source)

    assert do(tmp_path / "new", held)[0::2] == ERASED[0::2]
    assert do(tmp_path / "new", keeps_her_out_of_imports)


def test_a_source_that_is_none_is_refused(decroche, old, tmp_path):
    for source in (old / "journals", tmp_path / "missing"):
        assert decroche("restore", tmp_path / "before.zip", "--erasures-from", source).status == 2
    assert decroche("clinic", "show", "demo").status != 0


def test_an_export_has_the_fingerprints_and_not_their_key(decroche, old, restore, tmp_path):
    do(old, erase)
    decroche("export", tmp_path / "after.zip", "--data", old)
    (key,) = do(old, lambda where: read_keys(where.archives.journals, "demo")).values()
    with zipfile.ZipFile(tmp_path / "after.zip") as exported:
        content = b"".join(map(exported.read, exported.namelist()))
    assert (b"erased_patients" in content, key in content) == (True, False)

    restore("after.zip")
    assert do(tmp_path / "new", keeps_her_out_of_imports)

    old.rename(tmp_path / "moved")
    assert "Copy erased/demo/" in restore("after.zip", into="far").err
    shutil.copytree(tmp_path / "moved/erased", tmp_path / "far/erased")
    assert do(tmp_path / "far", keeps_her_out_of_imports)


def test_staff_can_say_otherwise_and_it_stands(decroche, old, restore, tmp_path):
    do(old, erase)
    restore("before.zip", "--with-erased")
    assert decroche("tick", "--data", tmp_path / "new").status == 0
    decroche("export", tmp_path / "again.zip", "--data", tmp_path / "new")
    restore("again.zip", "--erasures-from", old, into="newer")

    assert do(tmp_path / "new", held) == do(tmp_path / "newer", held) == WHOLE


def test_a_patient_who_came_back_stays_until_erased_again(decroche, old, restore, tmp_path):
    do(old, erase)
    do(old, lambda where: add_patients(where.store, ELODIE))
    decroche("export", tmp_path / "back.zip", "--data", old)
    assert restore("back.zip", "--json").json["erased_again"] == 0

    do(old, erase)
    assert restore("back.zip", "--json", into="newer").json["erased_again"] == 1


def test_a_record_that_was_merged_before_the_erasure_goes_too(old, restore, tmp_path):
    async def merge_and_erase(where):
        await add_patients(where.store, ELODIE.model_copy(update={"id": "later"}))
        seen = (await preview(where.store, "demo", "later", ELODIE.id)).digest
        await merge(where.store, FRENCH, "later", ELODIE.id, seen, PinnedClock())
        await erase(where, "later")

    do(old, merge_and_erase)
    restore("before.zip")

    assert do(tmp_path / "new", held) == ERASED


def test_an_earlier_releases_erasure_is_known_by_its_audit_entry(old, restore, tmp_path):
    async def erase_with_no_fingerprint(where):
        for each in (ELODIE, SON):  # The son's erasure failed.
            await audit_command(where.store, "demo", "patients.erase", each.id)
        (document,) = await where.store.get(["clinics/demo/patients/p1"])
        await where.store.commit([Write(document.path, None, document)])

    do(old, erase_with_no_fingerprint)
    restore("before.zip")

    assert do(tmp_path / "new", held)[0] == {"p2"}
    assert do(tmp_path / "new", keeps_her_out_of_imports)


@pytest.mark.parametrize("source", ["folder", "export"])
def test_a_merge_after_an_erasure_that_failed_is_no_erasure(
    decroche, old, restore, tmp_path, source
):
    async def fail_then_merge(where):
        await audit_command(where.store, "demo", "patients.erase", ELODIE.id)
        await add_patients(where.store, ELODIE.model_copy(update={"id": "later"}))
        seen = (await preview(where.store, "demo", "later", ELODIE.id)).digest
        await merge(where.store, FRENCH, "later", ELODIE.id, seen, PinnedClock())

    do(old, fail_then_merge)
    decroche("export", tmp_path / "after.zip", "--data", old)
    restore("before.zip", *(["--erasures-from", tmp_path / "after.zip"] * (source == "export")))

    assert do(tmp_path / "new", held) == WHOLE


def test_no_import_or_undo_brings_them_back_until_they_return(decroche, tmp_path):
    def bring_in(phone):
        file = tmp_path / "patients.csv"
        file.write_text(
            f"Nom;Prénom;Date de naissance;Portable\nLe Gof;Élodie;12/03/1980;{phone}\n"
        )
        return decroche("import", file, "--clinic", "demo", "--json").json["import_id"]

    async def correct_and_erase(where):
        (patient_id,), *_ = await held(where)
        await Patients(where.store, "demo").amend(patient_id, {"last_name": "Kerbrat"})
        await erase(where, patient_id)

    data = tmp_path / "data"
    imports = [bring_in("06 39 98 00 01"), bring_in("06 39 98 00 02")]
    do(data, correct_and_erase)

    decroche("import", "--undo", imports[1], "--clinic", "demo")
    bring_in("06 39 98 00 03")
    files = (each for each in data.rglob("*") if each.is_file())
    assert [e for e in files if re.search(b"Le Gof|Kerbrat|1980-03|3998000", e.read_bytes())] == []

    back = ELODIE.model_copy(update={"last_name": "Le Gof", "phone": "", "second_phone": None})
    do(data, lambda where: add_patients(where.store, back))
    bring_in("06 39 98 00 03")
    assert do(data, lambda where: Patients(where.store, "demo").get("p1")).phone == "+33639980003"
