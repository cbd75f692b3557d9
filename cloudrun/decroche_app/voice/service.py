"""The voice service's routes."""

from fastapi import Depends, FastAPI, Request, Response, WebSocket, status
from fastapi.requests import HTTPConnection

from decroche.call.actions import End
from decroche.call.inputs import Arrival
from decroche.exceptions import UnknownClinicError
from decroche.records.clinic import Clinic
from decroche_app.runtime.logs import tag_logs_with_trace
from decroche_app.runtime.settings import TwilioAccount
from decroche_app.voice import refusals
from decroche_app.voice.admission import Reception
from decroche_app.voice.backends import Backends
from decroche_app.voice.browser_line import BrowserLine
from decroche_app.voice.clients import client_address, is_from_an_allowed_page
from decroche_app.voice.form_line import FormLine
from decroche_app.voice.page import add_call_page
from decroche_app.voice.phone.twilio import add_twilio_routes
from decroche_app.voice.refusals import Refusal

__all__ = ["Backends", "create_app"]


def create_app(
    backends: Backends,
    *,
    home_clinic: str | None = None,
    outbox_path: str | None = None,
    twilio: TwilioAccount | None = None,
    public_url: str | None = None,
    proxy_hops: int = 0,
) -> FastAPI:
    """With `home_clinic`, `/` shows that clinic's call page. Without `twilio`, no phone rings."""
    app = FastAPI(openapi_url=None, dependencies=[Depends(_note_trace)])
    reception = Reception(backends)
    add_call_page(app, backends.store, backends.engine.name, home_clinic, outbox_path=outbox_path)
    add_twilio_routes(app, reception, twilio)

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok", "engine": backends.engine.name}

    @app.websocket("/v1/clinics/{clinic_id}/call")
    async def browser_call(socket: WebSocket, clinic_id: str) -> None:
        # Accepted first: a browser tells its page nothing about a refused handshake.
        await socket.accept()
        await admit(BrowserLine(socket), socket, clinic_id)

    @app.post("/v1/clinics/{clinic_id}/call")
    async def abandoned_call(request: Request, clinic_id: str) -> Response:
        line = await FormLine.read(request)
        await admit(line, request, clinic_id)
        return line.response

    async def admit(line: BrowserLine | FormLine, client: HTTPConnection, clinic_id: str) -> None:
        clinic = await _find_clinic(reception, clinic_id)
        if isinstance(clinic, Refusal):
            await line.turn_away(clinic)
        elif not is_from_an_allowed_page(client, clinic, public_url):
            await line.turn_away(refusals.ORIGIN_NOT_ALLOWED, clinic.id)
        else:
            await _answer(line, clinic, client_address(client, proxy_hops), reception)

    return app


async def _note_trace(connection: HTTPConnection) -> None:
    # Async, so that FastAPI runs it in the request's own task.
    tag_logs_with_trace(connection.headers)


async def _find_clinic(reception: Reception, clinic_id: str) -> Clinic | Refusal:
    try:
        return await reception.directory.by_id(clinic_id) or refusals.AGENDA_UNAVAILABLE
    except UnknownClinicError as error:
        return Refusal("unknown_clinic", str(error))


async def _answer(
    line: BrowserLine | FormLine, clinic: Clinic, address: str | None, reception: Reception
) -> None:
    async def part(ending: End) -> None:
        code = status.WS_1011_INTERNAL_ERROR if ending.has_failed else status.WS_1000_NORMAL_CLOSURE
        await line.close(code, ending.reason)

    # The instance is asked twice: a busy line must not use up a caller's calls, and may fill up
    # while the store answers.
    if refusal := (
        reception.instance_refusal(clinic, address)
        or await reception.clinic_refusal(clinic, address)
        or reception.instance_refusal(clinic, address)
    ):
        await line.turn_away(refusal, clinic.id)
    else:
        # With no caller's number: anyone could claim one here.
        arrival = Arrival(address=address or "loopback")
        await reception.hold(line, clinic, arrival, part, address)
