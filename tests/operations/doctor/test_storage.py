from dataclasses import replace

import pytest

from decroche.storage.documents import Query
from decroche.storage.folder import FolderArchive
from decroche.storage.sqlite import SqliteStore
from decroche_app.operations.doctor.findings import Timeouts
from decroche_app.operations.doctor.storage import check_storage
from decroche_app.runtime.settings import load_settings
from tests.support.emulators import free_port


async def findings_of(settings):
    return {each.name: each async for each in check_storage(settings, Timeouts())}


def statuses(findings):
    return [each.status for each in findings.values()]


async def test_each_store_passes_and_keeps_no_probe(store_settings, store):
    assert statuses(await findings_of(store_settings)) == ["passed"] * 3
    assert await store.query(Query("doctor")) == []


@pytest.mark.usefixtures("on_cloud_storage")
async def test_a_missing_bucket_is_told_from_a_good_one(tmp_path, monkeypatch):
    monkeypatch.setenv("DECROCHE_RECORDING_BUCKET", "never-created")

    findings = await findings_of(load_settings(tmp_path))

    assert statuses(findings) == ["passed", "passed", "failed"]
    assert "DECROCHE_RECORDING_BUCKET" in findings["recording archive"].mend


async def test_a_firestore_that_is_down_fails(tmp_path, monkeypatch):
    monkeypatch.setenv("FIRESTORE_EMULATOR_HOST", f"127.0.0.1:{free_port()}")
    monkeypatch.setenv("GOOGLE_CLOUD_PROJECT", "test")
    monkeypatch.setenv("DECROCHE_STORE", "firestore")

    store = (await findings_of(load_settings(tmp_path)))["store"]

    assert store.status == "failed"
    assert "DECROCHE_FIRESTORE_DATABASE" in store.mend


async def test_a_folder_that_cannot_be_written_fails_all_three(tmp_path):
    (tmp_path / "file").touch()

    assert statuses(await findings_of(load_settings(tmp_path / "file/data"))) == ["failed"] * 3


async def test_storage_that_drops_writes_fails(tmp_path, monkeypatch):
    async def drop(*_):
        pass

    monkeypatch.setattr(SqliteStore, "commit", drop)
    monkeypatch.setattr(FolderArchive, "put", drop)

    assert statuses(await findings_of(load_settings(tmp_path))) == ["failed"] * 3


async def test_a_store_that_ignores_preconditions_fails(tmp_path, monkeypatch):
    commit = SqliteStore.commit

    async def overwrite(store, writes):
        [latest] = await store.get([writes[0].path])
        await commit(store, [replace(writes[0], replaces=latest)])

    monkeypatch.setattr(SqliteStore, "commit", overwrite)

    store = (await findings_of(load_settings(tmp_path)))["store"]

    assert (store.status, "accepted a stale write" in store.detail) == ("failed", True)
