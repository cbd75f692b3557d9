"""A console with two clinics and a pinned clock, and the people who work in them."""

import secrets
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

import httpx
from fastapi import FastAPI

from decroche.agenda.staff import StaffAgenda
from decroche.clinic.changes import save_clinic
from decroche.messaging.inbox import Inbox
from decroche.records.audit import AuditEntry
from decroche.records.clinic import Clinic
from decroche.storage.documents import Query
from decroche.storage.folder import FolderArchive
from decroche.storage.objects import Archives
from decroche.storage.sqlite import SqliteStore
from decroche_app.console.request_context import Backends
from decroche_app.console.service import create_console
from decroche_app.console.sign_in import Person
from tests.support.clinics import ENGLISH, FRENCH, PinnedClock

MANAGER, STAFF, OUTSIDER = "anne@example.org", "bruno@example.org", "olive@example.org"
CSRF = secrets.token_hex(32)

_idle_apps = []


def staffed(clinic, *staff):
    return Clinic.model_validate(clinic.model_dump(mode="json") | {"staff": staff})


OURS = staffed(FRENCH, {"email": MANAGER, "role": "manager", "name": "Anne"}, {"email": STAFF})
THEIRS = staffed(ENGLISH, {"email": OUTSIDER, "role": "manager"})


class TrustingAccess:
    """Takes a cookie's word for it. test_sign_in.py tries the real ones."""

    is_https = False

    async def identify(self, request):
        email = request.cookies.get("member")
        return Person(email) if email else None


@dataclass
class Console:
    app: FastAPI
    backends: Backends

    @property
    def store(self):
        return self.backends.store

    @property
    def archives(self):
        return self.backends.archives

    @property
    def clock(self):
        return self.backends.clock

    def inbox(self, clinic=OURS):
        return Inbox(self.store, clinic.id)

    def staff_agenda(self, clinic=OURS):
        return StaffAgenda(self.store, clinic, self.clock)

    def client(self, email=MANAGER, clinic_id="demo"):
        """Paths are the clinic's own: `/inbox`. It sends the CSRF token, and follows redirects."""
        return httpx.AsyncClient(
            transport=httpx.ASGITransport(self.app),
            base_url=f"http://127.0.0.1/clinics/{clinic_id}",
            headers={"X-CSRF-Token": CSRF},
            cookies={"decroche-csrf": CSRF, **({"member": email} if email else {})},
            follow_redirects=True,
        )

    async def audited(self, clinic_id="demo"):
        """Each entry of the audit trail as (member, action, subject), sorted."""
        documents = await self.store.query(Query(f"clinics/{clinic_id}/audit"))
        entries = (AuditEntry.model_validate(each.fields) for each in documents)
        return sorted((each.member, each.action, each.subject) for each in entries)


async def add_clinics(store):
    for clinic in (OURS, THEIRS):
        await save_clinic(store, clinic)


@contextmanager
def _app(backends, access):
    """FastAPI takes 0.1 s to prepare an app's routes, so tests hand one on, with a new state."""
    app = create_console(backends, access or TrustingAccess())
    if access is None and _idle_apps:
        app, state = _idle_apps.pop(), app.state
        app.state = state
    yield app
    if access is None:
        _idle_apps.append(app)


@asynccontextmanager
async def open_console(folder, access=None, **backends):
    store, archive = SqliteStore(folder / "agenda.sqlite"), FolderArchive(folder)
    try:
        given = {"store": store, "archives": Archives(archive, archive), "clock": PinnedClock()}
        backends = Backends(**given | backends)
        await add_clinics(backends.store)
        with _app(backends, access) as app:
            yield Console(app, backends)
    finally:
        await store.close()
