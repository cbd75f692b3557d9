"""What Twilio posts about texts: patients' replies, and what became of ours."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import TYPE_CHECKING

from fastapi import BackgroundTasks, FastAPI, HTTPException, Request, Response
from twilio.request_validator import RequestValidator
from twilio.twiml.messaging_response import MessagingResponse

from decroche.agenda.agenda import Courier
from decroche.clock import Clock, system_clock
from decroche.exceptions import ArchiveError, UnknownClinicError
from decroche.messaging.carrier import Receipt, receipt_for_error
from decroche.messaging.incoming import DeliveryReport, Reply
from decroche.storage.documents import Store
from decroche.storage.objects import Archive
from decroche_app.runtime.settings import Settings
from decroche_app.voice.texting.intake import Intake
from decroche_app.voice.webhook_forms import read_form

if TYPE_CHECKING:
    from decroche.live.reader import SecondReader

REPLY_PATH = "/v1/twilio/sms"
STATUS_PATH = "/v1/twilio/sms-status"

_NUMBER = re.compile(r"\+\d{6,15}")
_ID = re.compile(r"[^/]{1,200}")
_LONGEST_TEXT = 1600

_log = logging.getLogger(__name__)


def add_sms_routes(
    app: FastAPI,
    settings: Settings,
    store: Store,
    *,
    archive: Archive | None = None,
    courier: Courier | None = None,
    reader: "SecondReader | None" = None,
    clock: Clock = system_clock,
) -> Intake | None:
    """Add nothing if the settings give no way to check Twilio's signature."""
    if not (settings.twilio_auth_token and settings.public_url):
        return None
    intake = Intake(store, archive, courier, reader)
    validator = RequestValidator(settings.twilio_auth_token.get_secret_value())
    public_url = settings.public_url

    @app.post(REPLY_PATH)
    async def reply(request: Request, afterwards: BackgroundTasks) -> Response:
        form = await _signed_form(request, validator, public_url + REPLY_PATH)
        reply = Reply(
            message_sid=_checked_id(form.get("MessageSid")),
            at=clock(),
            phone=form.get("From", ""),
            to=form.get("To", ""),
            service=form.get("MessagingServiceSid", ""),
            body=form.get("Body", "").strip()[:_LONGEST_TEXT],
            opt_out_type=form.get("OptOutType"),
        )
        twiml = MessagingResponse()
        if _NUMBER.fullmatch(reply.phone):
            with _failures_explained():
                if answer := await intake.take_reply(reply):
                    twiml.message(answer)
            afterwards.add_task(intake.read_again, reply)
        return Response(str(twiml), media_type="text/xml")

    @app.post(STATUS_PATH, status_code=HTTPStatus.NO_CONTENT)
    async def status(request: Request) -> None:
        form = await _signed_form(request, validator, public_url + STATUS_PATH)
        report = DeliveryReport(
            at=clock(),
            clinic_id=request.query_params.get("clinic", ""),
            text_id=_checked_id(request.query_params.get("text")),
            receipt=_receipt(form),
            is_delivered=form.get("MessageStatus") == "delivered",
        )
        with _failures_explained():
            await intake.take_report(report)

    return intake


def _receipt(form: dict[str, str]) -> Receipt:
    """Any status at all means that Twilio took the text."""
    status, message_sid = form.get("MessageStatus"), form.get("MessageSid")
    if status in ("failed", "undelivered"):
        return receipt_for_error(form.get("ErrorCode") or status, message_sid)
    return Receipt("sent", message_sid=message_sid)


async def _signed_form(request: Request, validator: RequestValidator, url: str) -> dict[str, str]:
    """`url` comes from the settings: behind a proxy, the request's own is not what was signed."""
    form = dict(await read_form(request))
    signed_url = f"{url}?{request.url.query}" if request.url.query else url
    if not validator.validate(signed_url, form, request.headers.get("X-Twilio-Signature", "")):
        raise HTTPException(HTTPStatus.FORBIDDEN, "The signature is not Twilio's.")
    return form


def _checked_id(text: str | None) -> str:
    if text is None or not _ID.fullmatch(text):
        raise HTTPException(HTTPStatus.BAD_REQUEST, "The message's id is missing or wrong.")
    return text


@contextmanager
def _failures_explained() -> Iterator[None]:
    try:
        yield
    except UnknownClinicError as error:
        raise HTTPException(HTTPStatus.NOT_FOUND, str(error)) from None
    except ArchiveError as error:
        _log.error("What Twilio posted about a text is kept nowhere. %s", error)
        raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE) from None
