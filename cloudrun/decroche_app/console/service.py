"""Puts the console together."""

from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles

from decroche.patients.search import PatientSearch
from decroche.records.recording import Tapes
from decroche_app.console import (
    agenda,
    alerts,
    audit,
    bursts,
    calls,
    frame,
    import_undo,
    imports,
    inbox,
    patients,
    settings,
)
from decroche_app.console.access.local import SIGN_IN_PATH, LocalAccess
from decroche_app.console.access.port import Access
from decroche_app.console.agenda import positions
from decroche_app.console.backends import Backends
from decroche_app.console.gate import Gate
from decroche_app.console.problems import add_problem_pages
from decroche_app.console.request_context import open_visit, require_manager
from decroche_app.console.sittings import Sittings

__all__ = ["Backends", "create_console"]

_FOR_ALL_STAFF = (
    frame.router,
    agenda.router,
    alerts.router,
    inbox.router,
    bursts.router,
    calls.router,
    patients.router,
)
_FOR_MANAGERS = (imports.router, import_undo.router, settings.router, audit.router)


def create_console(backends: Backends, access: Access) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.backends = backends
    app.state.access = access
    app.state.search = PatientSearch(backends.store)
    app.state.tapes = Tapes(backends.archives.recordings)
    app.state.sittings = Sittings()
    app.add_middleware(Gate, access=access, max_upload_bytes=imports.MAX_BODY_BYTES)
    add_problem_pages(app)

    app.add_api_route(positions.STYLESHEET_PATH, positions.stylesheet)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    app.add_api_route("/health", _health)
    app.add_api_route("/", frame.choose_clinic)
    if isinstance(access, LocalAccess):
        app.add_api_route(SIGN_IN_PATH, access.sign_in)
    # Checked here too, so that a route which forgets to ask for its visit is still guarded.
    for routers, guard in ((_FOR_ALL_STAFF, open_visit), (_FOR_MANAGERS, require_manager)):
        for router in routers:
            app.include_router(router, prefix="/clinics/{clinic_id}", dependencies=[Depends(guard)])
    return app


async def _health() -> dict[str, str]:
    return {"status": "ok"}
