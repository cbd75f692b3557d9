"""Blocking a practitioner's time, and the list of patients to contact about it."""

import datetime as dt
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Response
from pydantic import BeforeValidator, Field

from decroche.agenda.blocks import Block, Blocks, Span
from decroche.exceptions import BadInputError
from decroche.records.appointment import Appointment
from decroche.records.item import State
from decroche_app.console.agenda.forms import ChangeForm, FormError, refusal
from decroche_app.console.contacts import Contact, read_contacts
from decroche_app.console.parameters import Day
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import StaffVisit, Visit

_OptionalTime = Annotated[dt.time | None, BeforeValidator(lambda text: text or None)]

router = APIRouter(prefix="/blocks")


class BlockForm(ChangeForm):
    practitioner: str = ""
    first_day: Day
    last_day: Day
    start: _OptionalTime = None
    end: _OptionalTime = None
    reason: str = Field("", max_length=80)


async def _asked_block(visit: StaffVisit, block_id: str, practitioner: str, day: Day) -> Block:
    who = visit.clinic.practitioner(practitioner)
    if who and (block := await _blocks(visit).find(block_id, who, day)):
        return block
    raise not_found()


Asked = Annotated[Block, Depends(_asked_block)]


@router.get("/new")
async def new_block(visit: StaffVisit, day: Day | None = None, practitioner: str = "") -> Response:
    day = day or visit.today
    return await _show_form(
        visit, BlockForm(practitioner=practitioner, first_day=day, last_day=day)
    )


@router.post("")
async def add_block(visit: StaffVisit, form: Annotated[BlockForm, Form()]) -> Response:
    practitioner = visit.clinic.practitioner(form.practitioner)
    if practitioner is None:
        return await _show_form(visit, form, **refusal(visit, FormError("no_practitioner")))
    block = Block(form.change_id, practitioner, _span(visit, form), form.reason.strip())
    visit.name_change("agenda.block", block.id)
    try:
        items = await _blocks(visit).add(block)
    except BadInputError:
        return await _show_form(visit, form, **refusal(visit, FormError("bad_span")))
    path = _path(visit, block) if items else f"/agenda?day={form.first_day}"
    return visit.redirect(path, notice=visit.t("agenda.block.done"))


@router.get("/{block_id}")
async def show_block(visit: StaffVisit, block: Asked) -> Response:
    start, end = (visit.clinic.local(each) for each in (block.span.start, block.span.end))
    return await visit.render(
        "agenda/block.html",
        block=block,
        contacts=await _contacts(visit, block),
        first_day=start.date(),
        last_day=(end - dt.timedelta(seconds=1)).date(),
        is_whole_days=start.time() == end.time() == dt.time.min,
        path=lambda suffix="": _path(visit, block, suffix),
    )


@router.post("/{block_id}/contacts/{item_id}")
async def tick_contact(
    visit: StaffVisit, block: Asked, item_id: str, state: Annotated[State, Form()]
) -> Response:
    visit.name_change("agenda.contacted" if state == "done" else "agenda.not_contacted", item_id)
    is_its_own = item_id.startswith(f"{block.id}_")
    if not (is_its_own and await visit.desk.agenda.inbox.mark(item_id, state, now=visit.clock())):
        raise not_found()
    return visit.redirect(f"{_path(visit, block)}#{item_id}")


@router.post("/{block_id}/remove")
async def remove_block(visit: StaffVisit, block: Asked) -> Response:
    """A patient whose appointment stands after all has nothing to be told."""
    day = visit.clinic.local(block.span.start).date()
    visit.name_change("agenda.unblock", block.id)
    await _blocks(visit).remove(block.id, day)
    for contact in await _contacts(visit, block):
        if contact.item and contact.is_in_the_way and not contact.is_ticked:
            await visit.desk.agenda.inbox.mark(contact.item.id, "done", now=visit.clock())
    return visit.redirect(f"/agenda?day={day}", notice=visit.t("agenda.block.removed"))


def _blocks(visit: Visit) -> Blocks:
    return Blocks(visit.store, visit.clinic, visit.clock)


def _path(visit: Visit, block: Block, suffix: str = "") -> str:
    day = visit.clinic.local(block.span.start).date()
    return f"/blocks/{block.id}{suffix}?practitioner={block.practitioner.id}&day={day}"


def _span(visit: Visit, form: BlockForm) -> Span:
    """With no times, whole days."""
    zone = visit.clinic.zone
    last_day = form.last_day + dt.timedelta(days=form.end is None)
    return Span(
        dt.datetime.combine(form.first_day, form.start or dt.time.min, zone),
        dt.datetime.combine(last_day, form.end or dt.time.min, zone),
    )


async def _contacts(visit: Visit, block: Block) -> list[Contact]:
    items = await _blocks(visit).to_contact(block.id)
    return await read_contacts(visit, items, partial(_covers, block))


def _covers(block: Block, appointment: Appointment) -> bool:
    is_theirs = appointment.state == "booked" and appointment.practitioner == block.practitioner.id
    return is_theirs and appointment.start < block.span.end and block.span.start < appointment.end


async def _show_form(visit: Visit, form: BlockForm, **values: Any) -> Response:
    return await visit.render("agenda/new_block.html", form=form, **values)
