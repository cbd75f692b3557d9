"""What becomes of a phone call, whoever carries it: the assistant, a person, or an announcement.

The steps given for a call already say what to do if its stream closes, so a caller reaches the
clinic even if every instance dies. Any other ending is asked of the carrier before closing.
"""

import asyncio
import datetime as dt
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from fastapi import WebSocket, status

from decroche.call import actions as do
from decroche.call.inputs import Arrival
from decroche.exceptions import UnknownClinicError
from decroche.log_events import log_event
from decroche.records.clinic import Clinic
from decroche.records.segments import new_call_id
from decroche_app.voice import refusals
from decroche_app.voice.admission import Reception
from decroche_app.voice.phone import announcements, tickets
from decroche_app.voice.phone.call_backs import file_call_back
from decroche_app.voice.phone.carrier import (
    Carrier,
    Converse,
    Dialect,
    Incoming,
    Redirection,
    Ring,
    RingOutcome,
    Start,
    Step,
    Transfer,
)
from decroche_app.voice.phone.flags import Flags
from decroche_app.voice.phone.line import PhoneLine
from decroche_app.voice.phone.tickets import Ticket
from decroche_app.voice.refusals import Refusal, log_refusal
from decroche_app.voice.wire import Frame, Wire

_MAX_FRAME_BYTES = 65_536
_SECONDS_TO_START = 5
_SECONDS_FOR_A_REDIRECTION = 2
# A carrier streams silence too, so a stream that sends nothing is broken.
_IDLE_SECONDS = 30
# After these the caller may have been told nothing, so the steps already given apply.
_UNPLANNED_ENDINGS = ("stalled_line", "internal_error")
_BAD_TICKET = Refusal("bad_ticket", "The ticket is forged, expired, used, or for another call.")


class Exchange:
    def __init__(self, reception: Reception, carrier: Carrier, secret: str) -> None:
        self._reception = reception
        self._carrier = carrier
        self._secret = secret
        self._clock = reception.backends.clock
        self._directory = reception.directory
        self._flags = Flags(reception.quotas, self._clock)

    async def answer(self, call: Incoming) -> Sequence[Step]:
        clinic = await self._clinic_dialled(call)
        if not isinstance(clinic, Clinic):
            return clinic
        may_transfer = not await self._would_loop(clinic, call)
        ticket = self._ticket(clinic, call, may_transfer=may_transfer)
        if refusal := await self._reception.clinic_refusal(clinic, ticket.caller):
            log_refusal(refusal.code, clinic.id)
            number = clinic.transfer_number(self._clock()) if may_transfer else None
            if number:
                await self._flags.start_ringing(clinic, ticket.caller)
            transfer = Transfer(clinic.id, call_id=None, has_objected=False, may_come_back=False)
            return _fallback(clinic, ticket, number, transfer)
        return self._conversation(clinic, ticket)

    async def after_ring(
        self, call: Incoming, transfer: Transfer, outcome: RingOutcome
    ) -> Sequence[Step]:
        found = await self._clinic_dialled(call)
        clinic = found if isinstance(found, Clinic) else None
        caller = _caller(call, clinic)
        if outcome == "failed" and (ring := await self._second_try(call, clinic, transfer)):
            return [ring]
        if clinic:
            await self._flags.stop_ringing(clinic, caller)
        if outcome == "answered":
            return ()
        if not call.has_hung_up:
            return self._unanswered(found, call, transfer) if isinstance(found, Clinic) else found
        if clinic_id := clinic.id if clinic else transfer.clinic:
            await file_call_back(
                self._reception.backends,
                clinic_id,
                clinic.language if clinic else None,
                carriers_id=call.id,
                call_id=transfer.call_id,
                caller=caller,
            )
        return ()

    async def stream(self, socket: WebSocket) -> None:
        """Take a stream that is accepted, and whose signature has been checked."""
        wire = Wire(socket, max_frame_bytes=_MAX_FRAME_BYTES, idle_seconds=_IDLE_SECONDS)
        dialect = self._carrier.dialect()
        ticket = await self._admit(await _start_of(wire, dialect))
        refusal = ticket if isinstance(ticket, Refusal) else await self._hold(wire, dialect, ticket)
        if refusal:
            log_refusal(refusal.code)
            await wire.close(refusal.close_code, refusal.code)

    async def _clinic_dialled(self, call: Incoming) -> Clinic | Sequence[Step]:
        """Return the clinic, or else what to say."""
        with suppress(UnknownClinicError):
            if call.dialled:
                if clinic := await self._directory.by_number(call.dialled):
                    return clinic
                log_refusal(refusals.AGENDA_UNAVAILABLE.code)
                return announcements.OUT_OF_ORDER
        log_refusal("unknown_number")
        return announcements.NOT_IN_SERVICE

    async def _would_loop(self, clinic: Clinic, call: Incoming) -> bool:
        """Whether the transfer number sent this call, or this call is one of our own transfers."""
        target = clinic.phone.transfer_number(clinic.country)
        if target is None:
            return False
        ours = clinic.phone.answered(clinic.country)
        if target in (call.forwarded_from, call.caller) or call.caller in ours:
            return True
        # Many networks forward a call without saying so.
        return call.caller is not None and await self._flags.is_ringing(clinic, call.caller)

    async def _second_try(
        self, call: Incoming, clinic: Clinic | None, transfer: Transfer
    ) -> Ring | None:
        """Log a failed ring. An operator may have refused the caller's number, so show ours."""
        caller = _caller(call, clinic)
        showed_ours = transfer.is_second_try or caller is None
        log_event(
            "transfer_failed",
            logging.WARNING,
            clinic=transfer.clinic,
            call_id=transfer.call_id,
            number_shown="ours" if showed_ours else "callers",
        )
        if showed_ours or call.has_hung_up or not (clinic and call.dialled):
            return None
        if not (number := clinic.phone.transfer_number(clinic.country)):
            return None
        await self._flags.start_ringing(clinic, caller)
        return Ring(number, call.dialled, replace(transfer, is_second_try=True))

    def _unanswered(self, clinic: Clinic, call: Incoming, transfer: Transfer) -> list[Step]:
        if clinic.mode == "off" or not transfer.may_come_back:
            return [announcements.nobody_available(clinic)]
        ticket = self._ticket(clinic, call, may_transfer=False)._replace(
            is_return=True, first_leg=transfer.call_id, has_objected=transfer.has_objected
        )
        return self._conversation(clinic, ticket)

    def _ticket(self, clinic: Clinic, call: Incoming, *, may_transfer: bool) -> Ticket:
        return Ticket(
            carriers_id=call.id,
            # Not the agenda's clock, which may be a made-up one: retention reads this time.
            call_id=new_call_id(dt.datetime.now(dt.UTC)),
            clinic=clinic.id,
            dialled=call.dialled or "",
            caller=_caller(call, clinic),
            may_transfer=may_transfer,
            expires_at=self._clock() + tickets.LIFETIME,
        )

    def _conversation(self, clinic: Clinic, ticket: Ticket) -> list[Step]:
        # Given before the caller has spoken, this ring cannot know that they did not object.
        transfer = Transfer(clinic.id, ticket.call_id, has_objected=True, may_come_back=True)
        fallback = _fallback(clinic, ticket, _last_resort(clinic, ticket), transfer)
        return [Converse(ticket.signed(self._secret)), *fallback]

    async def _admit(self, start: Start | Refusal) -> Ticket | Refusal:
        if isinstance(start, Refusal):
            return start
        ticket = tickets.read_ticket(start.ticket, self._secret, start.carriers_id, self._clock())
        return ticket if ticket and await self._flags.redeem(ticket) else _BAD_TICKET

    async def _hold(self, wire: Wire, dialect: Dialect, ticket: Ticket) -> Refusal | None:
        clinic = None
        with suppress(UnknownClinicError):
            clinic = await self._directory.by_id(ticket.clinic)
        if clinic is None:
            return refusals.AGENDA_UNAVAILABLE
        if refusal := self._reception.instance_refusal(clinic):
            if _last_resort(clinic, ticket):
                await self._flags.start_ringing(clinic, ticket.caller)
            return refusal

        line = PhoneLine(wire, dialect, self._reception.backends.overhear)

        async def part(ending: do.End) -> None:
            # Once the line has ended, the carrier may already be ringing the clinic.
            result = "hung_up" if line.has_ended else await self._hand_back(clinic, ticket, ending)
            if result == "accepted":
                # Closed before the carrier has acted, the stream would set off its old steps.
                await wire.wait_until_closed(_SECONDS_FOR_A_REDIRECTION)
            await wire.close(status.WS_1000_NORMAL_CLOSURE, ending.reason)
            if result == "hung_up" and ending.transfer_to:  # Too soon for a ring to tell us.
                await self._flags.stop_ringing(clinic, ticket.caller)
                await file_call_back(
                    self._reception.backends,
                    clinic.id,
                    clinic.language,
                    carriers_id=ticket.carriers_id,
                    call_id=ticket.call_id,
                    caller=ticket.caller,
                )

        allowed = clinic if ticket.may_transfer else _without_transfers(clinic)
        await self._reception.hold(line, allowed, _arrival(ticket), part, ticket.caller)
        return None

    async def _hand_back(self, clinic: Clinic, ticket: Ticket, ending: do.End) -> Redirection:
        if ending.transfer_to:
            transfer = Transfer(clinic.id, ticket.call_id, ending.has_objected, may_come_back=True)
            ring = _ring(ending.transfer_to, ticket, transfer)
            # Together: a ring takes longer to come back to us than the flag takes to write.
            _, result = await asyncio.gather(
                self._flags.start_ringing(clinic, ticket.caller),
                self._carrier.redirect(ticket.carriers_id, [ring]),
            )
            return result
        if ending.reason in _UNPLANNED_ENDINGS:
            return "failed"
        return await self._carrier.redirect(ticket.carriers_id, ())


async def _start_of(wire: Wire, dialect: Dialect) -> Start | Refusal:
    with suppress(TimeoutError):
        async with asyncio.timeout(_SECONDS_TO_START):
            while isinstance(frame := await wire.receive(), Frame):
                if isinstance(event := dialect.decode(frame), Start):
                    return event
            return frame or refusals.IDLE
    return refusals.IDLE


def _caller(call: Incoming, clinic: Clinic | None) -> str | None:
    """Some networks show the forwarding line in the caller's place, and that is no patient."""
    lines = clinic.phone.leading_to_the_assistant(clinic.country) if clinic else set()
    return None if call.caller in {*lines, call.forwarded_from, call.dialled} else call.caller


def _arrival(ticket: Ticket) -> Arrival:
    return Arrival(
        ticket.caller,
        is_phone=True,
        transfer_unanswered=ticket.is_return,
        call_id=ticket.call_id,
        first_leg=ticket.first_leg,
        has_objected=ticket.has_objected,
    )


def _last_resort(clinic: Clinic, ticket: Ticket) -> str | None:
    """At any hour: with the service gone, the clinic's answering machine is all that is left."""
    return clinic.phone.transfer_number(clinic.country) if ticket.may_transfer else None


def _fallback(clinic: Clinic, ticket: Ticket, number: str | None, transfer: Transfer) -> list[Step]:
    """What the caller gets without the assistant."""
    if number is None:
        return [announcements.nobody_available(clinic)]
    return [announcements.putting_through(clinic), _ring(number, ticket, transfer)]


def _ring(number: str, ticket: Ticket, transfer: Transfer) -> Ring:
    # Networks reject a call with no valid number, so a withheld one shows as the assistant's.
    return Ring(number, ticket.caller or ticket.dialled, transfer)


def _without_transfers(clinic: Clinic) -> Clinic:
    """So that the assistant offers a message, where it would have promised a transfer."""
    phone = clinic.phone.model_copy(update={"transfer_to": None})
    return clinic.model_copy(update={"phone": phone})
