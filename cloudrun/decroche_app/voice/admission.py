"""What every line does with a call: decide whether to take it, then hold it to its end."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from decroche.agenda.agenda import Agenda
from decroche.call.actions import End
from decroche.call.driver import Call, Line
from decroche.call.inputs import Arrival
from decroche.exceptions import FormatError, StoreError
from decroche.records.clinic import Clinic
from decroche.records.quotas import Quotas
from decroche_app.runtime.logs import tag_logs_with_call
from decroche_app.voice import refusals
from decroche_app.voice.backends import Backends
from decroche_app.voice.directory import Directory
from decroche_app.voice.refusals import Refusal

_Result = TypeVar("_Result")

_SECONDS_FOR_THE_STORE = 1.5
_SECONDS_BETWEEN_CHARGES = 60

_log = logging.getLogger(__name__)


class Reception:
    def __init__(self, backends: Backends) -> None:
        self.backends = backends
        self.directory = Directory(backends.store)
        self.quotas = Quotas(backends.store)

    def instance_refusal(self, clinic: Clinic, address: str | None = None) -> Refusal | None:
        """Await nothing between this and `hold`, or another call could take the last line."""
        switchboard = self.backends.switchboard
        if switchboard.is_shutting_down:
            return refusals.SHUTTING_DOWN
        if address and switchboard.calls_from(address) >= clinic.limits.calls_per_address_at_once:
            return refusals.TOO_MANY_CALLS
        if switchboard.is_full or switchboard.calls_for(clinic.id) >= clinic.limits.calls_at_once:
            return refusals.BUSY
        return None

    async def clinic_refusal(self, clinic: Clinic, caller: str | None) -> Refusal | None:
        """Check what all instances share, and count the call against `caller` if it may go on."""
        if clinic.mode == "off":
            return refusals.CLOSED
        return await unless_the_store_fails(self._quota_refusal(clinic, caller), otherwise=None)

    async def hold(
        self,
        line: Line,
        clinic: Clinic,
        arrival: Arrival,
        part: Callable[[End], Awaitable[None]],
        caller: str | None,
    ) -> None:
        """`part` lets go of the line, while the call stores its journal. `caller` is charged."""
        call, switchboard = self._new_call(line, clinic, arrival), self.backends.switchboard
        tag_logs_with_call(call.id)
        has_ended = asyncio.Event()
        with switchboard.working():
            chores = [asyncio.create_task(self._charge(clinic, caller, has_ended))]
            try:
                # The line is free once the caller has gone, however long the rest takes.
                with switchboard.holding(call, clinic.id, caller):
                    ending = await call.talk()
                chores.append(asyncio.ensure_future(part(ending)))
            finally:
                has_ended.set()
                await asyncio.gather(call.finish(), *chores)

    def _new_call(self, line: Line, clinic: Clinic, arrival: Arrival) -> Call:
        backends = self.backends
        return Call(
            line,
            Agenda(backends.store, clinic, backends.clock, courier=backends.courier),
            backends.engine,
            backends.archives,
            backends.store,
            arrival=replace(arrival, max_seconds=clinic.limits.call_minutes * 60),
            phrases=backends.phrases,
        )

    async def _quota_refusal(self, clinic: Clinic, caller: str | None) -> Refusal | None:
        now = self.backends.clock()
        if not await self.quotas.has_minutes_left(clinic, now):
            return refusals.DAILY_LIMIT
        if caller and not await self.quotas.count_call(clinic, caller, now):
            return refusals.TOO_MANY_CALLS
        return None

    async def _charge(self, clinic: Clinic, caller: str | None, has_ended: asyncio.Event) -> None:
        """As the call goes, so that long calls count at once, and a crash loses a minute."""
        began_at, charged, is_last = time.monotonic(), 0, False
        while not is_last:
            with suppress(TimeoutError):
                await asyncio.wait_for(has_ended.wait(), _SECONDS_BETWEEN_CHARGES)
            is_last, used = has_ended.is_set(), math.ceil(time.monotonic() - began_at)
            spending = self.quotas.spend(clinic, used - charged, self.backends.clock(), caller)
            await unless_the_store_fails(spending, otherwise=None)
            charged = used


async def unless_the_store_fails(work: Awaitable[_Result], *, otherwise: _Result) -> _Result:
    """No limit is worth a caller's wait, or their call."""
    try:
        return await asyncio.wait_for(work, _SECONDS_FOR_THE_STORE)
    except (StoreError, FormatError, TimeoutError) as error:
        _log.warning("A limit was not applied: %s.", type(error).__name__)
        return otherwise
