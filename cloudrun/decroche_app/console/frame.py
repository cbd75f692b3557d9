"""The routes of the frame around every screen: the choice of clinic, language, and the badge."""

from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from decroche.exceptions import FormatError
from decroche.language.lang import Lang
from decroche.messaging.inbox import Inbox
from decroche.records.base import load
from decroche.records.clinic import Clinic
from decroche.records.queries import all_clinics
from decroche.storage.documents import Document
from decroche_app.console.cookies import set_cookie
from decroche_app.console.pages import render_page
from decroche_app.console.request_context import StaffVisit
from decroche_app.console.words import LANGUAGE_COOKIE, language_of

_YEAR_IN_SECONDS = 365 * 24 * 3600

router = APIRouter()


async def choose_clinic(request: Request) -> Response:
    person = request.state.person
    documents = await request.app.state.backends.store.query(all_clinics())
    clinics = [each for each in _readable(documents) if person.member_of(each)]
    if len(clinics) == 1:
        return RedirectResponse(f"/clinics/{clinics[0].id}/agenda", HTTPStatus.SEE_OTHER)
    status = HTTPStatus.OK if clinics else HTTPStatus.FORBIDDEN
    return render_page("clinics.html", language_of(request), status, clinics=clinics, person=person)


@router.get("")
async def open_clinic(visit: StaffVisit) -> Response:
    return visit.redirect("/agenda")


@router.get("/badge")
async def inbox_badge(visit: StaffVisit) -> Response:
    open_items = await Inbox(visit.store, visit.clinic.id).items("open")
    return visit.fragment("badge.html", open_items=open_items)


@router.post("/language")
async def switch_language(
    visit: StaffVisit, language: Annotated[Lang, Form()], back: Annotated[str, Form()] = ""
) -> Response:
    home = visit.url("")
    response = visit.redirect(back.removeprefix(home) if back.startswith(f"{home}/") else "/agenda")
    set_cookie(visit.request, response, LANGUAGE_COOKIE, language, seconds=_YEAR_IN_SECONDS)
    return response


def _readable(documents: list[Document]) -> Iterator[Clinic]:
    """One damaged clinic must not lock out the staff of all the others."""
    for document in documents:
        with suppress(FormatError):
            yield load(Clinic, document)
