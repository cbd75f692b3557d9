"""Fixtures that give a test each store and each archive, Google's through their real clients."""

import os
import shutil
import socket
import subprocess
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest

_JAR = "platform/cloud-firestore-emulator/cloud-firestore-emulator.jar"
_MAIN_CLASS = "com.google.cloud.datastore.emulator.firestore.CloudFirestore"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _firestore_jar():
    if named := os.environ.get("FIRESTORE_EMULATOR_JAR"):
        return Path(named)
    gcloud = shutil.which("gcloud")
    return Path(gcloud).resolve().parents[1] / _JAR if gcloud else None


def _wait_until_listening(port, process):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        assert process.poll() is None, "the Firestore emulator stopped"
        time.sleep(0.1)
    pytest.fail("the Firestore emulator did not start")


@contextmanager
def running_firestore():
    jar, java = _firestore_jar(), shutil.which("java")
    if not (jar and jar.is_file() and java):
        # A skip even in CI: no package registry supplies the emulator.
        pytest.skip("install Java and the Cloud SDK's cloud-firestore-emulator component")
    port = free_port()
    # Java directly: gcloud would look for a metadata server.
    command = [java, "-cp", jar, _MAIN_CLASS, "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            _wait_until_listening(port, process)
            yield f"127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.fixture(scope="session")
def firestore_emulator():
    with running_firestore() as host:
        yield host


@pytest.fixture(scope="session")
def storage_emulator():
    from gcp_storage_emulator.server import create_server

    port = free_port()
    server = create_server("127.0.0.1", port, in_memory=True)
    server.start()
    yield f"http://127.0.0.1:{port}"
    server.stop()


@pytest.fixture
def on_firestore(firestore_emulator, monkeypatch):
    monkeypatch.setenv("FIRESTORE_EMULATOR_HOST", firestore_emulator)
    monkeypatch.setenv("GOOGLE_CLOUD_PROJECT", f"test-{uuid.uuid4().hex[:12]}")
    monkeypatch.setenv("DECROCHE_STORE", "firestore")


@pytest.fixture
def on_cloud_storage(storage_emulator, monkeypatch):
    from google.auth.credentials import AnonymousCredentials
    from google.cloud.storage import Client

    monkeypatch.setenv("STORAGE_EMULATOR_HOST", storage_emulator)
    monkeypatch.setenv("GOOGLE_CLOUD_PROJECT", f"test-{uuid.uuid4().hex[:12]}")
    for variable in ("DECROCHE_JOURNAL_BUCKET", "DECROCHE_RECORDING_BUCKET"):
        bucket = Client("test", AnonymousCredentials()).create_bucket(uuid.uuid4().hex)
        monkeypatch.setenv(variable, bucket.name)


@pytest.fixture(params=["sqlite", "firestore"])
def store_settings(request, tmp_path):
    from decroche_app.runtime.settings import load_settings

    if request.param == "firestore":
        request.getfixturevalue("on_firestore")
    return load_settings(tmp_path)


@pytest.fixture
async def store(store_settings):
    from decroche_app.runtime.storage import open_store

    async with open_store(store_settings) as opened:
        yield opened


@pytest.fixture
async def sqlite_store(tmp_path):
    from decroche.storage.sqlite import SqliteStore

    opened = SqliteStore(tmp_path / "agenda.sqlite")
    yield opened
    await opened.close()


@pytest.fixture(params=["folder", "bucket"])
def archive(request, tmp_path):
    from decroche_app.runtime.settings import load_settings
    from decroche_app.runtime.storage import open_archives

    if request.param == "bucket":
        request.getfixturevalue("on_cloud_storage")
    return open_archives(load_settings(tmp_path)).journals
