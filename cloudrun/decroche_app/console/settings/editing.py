"""The routes that every form has: show it, save it, and remove what it is about."""

import json
from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated

import fastapi
from fastapi import APIRouter, Query, Response
from pydantic import TypeAdapter, ValidationError

from decroche.clinic.changes import amend_clinic
from decroche.exceptions import BadInputError
from decroche.records.clinic import Clinic
from decroche_app.console.problems import Problem
from decroche_app.console.request_context import ManagerVisit, Visit
from decroche_app.console.settings.contacts import CONTACTS_PATH
from decroche_app.console.settings.fields import MistakeError, tidy
from decroche_app.console.settings.form import Form, page_path
from decroche_app.console.settings.submission import Draft, NotSavedError, Submission, changed

_ItemId = Annotated[str, Query(alias="id", pattern="^[a-z0-9-]{0,40}$")]
_Text = Annotated[str, fastapi.Form()]
_Build = Callable[[Clinic], Form]

_SEEN = TypeAdapter(dict[str, str])


def add_form_routes(router: APIRouter, kind: type[Form]) -> None:
    async def show(visit: ManagerVisit, item_id: _ItemId = "") -> Response:
        return await _show(Draft(kind(visit, visit.clinic, item_id)))

    async def save(visit: ManagerVisit, seen: _Text, item_id: _ItemId = "") -> Response:
        sent = await _submission(visit, seen)
        return await _save(visit, lambda clinic: kind(visit, clinic, item_id), sent)

    async def remove(visit: ManagerVisit, key: _Text = "", item_id: _ItemId = "") -> Response:
        return await _remove(visit, lambda clinic: kind(visit, clinic, item_id), key)

    path = page_path(kind.name)
    router.get(path, name=f"show_{kind.name}")(show)
    router.post(path, name=f"save_{kind.name}")(save)
    if kind.can_remove:
        router.post(f"{path}/remove", name=f"remove_{kind.name}")(remove)


async def _submission(visit: Visit, seen: str) -> Submission:
    typed = {k: tidy(v) for k, v in (await visit.request.form()).items() if isinstance(v, str)}
    try:
        return Submission(typed, _SEEN.validate_json(seen), typed.get("confirmed", ""))
    except ValidationError:
        raise Problem(HTTPStatus.BAD_REQUEST, "bad_request") from None


async def _save(visit: Visit, build: _Build, sent: Submission) -> Response:
    next_page = ""

    def amend(clinic: Clinic) -> Clinic:
        nonlocal next_page
        form = build(clinic)
        after, values = sent.applied_to(form)
        visit.name_change(f"settings.{form.name}", form.subject(values))
        next_page = form.next_page(after)
        return after

    try:
        displaced = await amend_clinic(visit.store, visit.clinic.id, amend, visit.clock)
    except NotSavedError as refusal:
        return await _show(refusal.draft, HTTPStatus.UNPROCESSABLE_ENTITY)
    if displaced:
        notice = visit.t("settings.displaced", count=displaced)
        return visit.redirect(CONTACTS_PATH, notice=notice)
    return visit.redirect(next_page, notice=visit.t("settings.saved"))


async def _remove(visit: Visit, build: _Build, key: str) -> Response:
    def amend(clinic: Clinic) -> Clinic:
        return changed(clinic, build(clinic).removal(key))

    draft = Draft(form := build(visit.clinic))
    visit.name_change(f"settings.remove_{form.name}", form.subject({}))
    try:
        await form.check_removal()
        await amend_clinic(visit.store, visit.clinic.id, amend, visit.clock)
    except MistakeError as mistake:
        draft.note(mistake)
    except BadInputError:  # All that the agenda refuses of a removal.
        draft.note(MistakeError("has_appointments"))
    if draft.mistakes:
        return await _show(draft, HTTPStatus.CONFLICT)
    page = form.parent if form.rows() is None else form.path()
    return visit.redirect(page, notice=visit.t("settings.removed"))


async def _show(draft: Draft, status: int = HTTPStatus.OK) -> Response:
    visit, seen = draft.form.visit, draft.seen
    summary = visit.t("settings.not_saved") if draft.mistakes else None
    return await visit.render(
        "settings/form.html",
        status=status,
        error=draft.mistakes.get("", summary),
        form=draft.form,
        draft=draft,
        texts=seen | draft.texts,
        seen=json.dumps(seen),
    )
