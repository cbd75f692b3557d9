"""What one instance must know of another's calls: the tickets used, and the transfers ringing.

Each instance also remembers its own, which is all that it has while the store is down.
"""

import datetime as dt
from hashlib import sha256

from decroche.clock import Clock
from decroche.records.clinic import Clinic
from decroche.records.quotas import Quotas
from decroche_app.voice.admission import unless_the_store_fails
from decroche_app.voice.phone.tickets import Ticket

# A webhook carries no date, so replaying it earns a fresh ticket. This outlasts any call.
_MEMORY_OF_A_TICKET = dt.timedelta(days=1)
_LENGTH_OF_A_RING = dt.timedelta(seconds=45)
_MAX_REMEMBERED = 10_000


class Flags:
    def __init__(self, quotas: Quotas, clock: Clock) -> None:
        self._quotas = quotas
        self._clock = clock
        self._own: dict[str, dt.datetime] = {}

    async def redeem(self, ticket: Ticket) -> bool:
        """Return whether this is the first stream for this part of the call."""
        part = f"{ticket.carriers_id} {ticket.is_return}"
        name = f"ticket_{sha256(part.encode()).hexdigest()[:32]}"
        if name in self._own:
            return False
        until = self._clock() + _MEMORY_OF_A_TICKET
        self._remember(name, until)
        claim = self._quotas.raise_flag(ticket.clinic, name, until)
        return await unless_the_store_fails(claim, otherwise=True)

    async def start_ringing(self, clinic: Clinic, caller: str | None) -> None:
        await self._ring_until(clinic, caller, self._clock() + _LENGTH_OF_A_RING)

    async def stop_ringing(self, clinic: Clinic, caller: str | None) -> None:
        await self._ring_until(clinic, caller, self._clock())

    async def is_ringing(self, clinic: Clinic, caller: str) -> bool:
        now = self._clock()

        async def read() -> bool:
            return await self._quotas.is_flagged(clinic.id, await self._name(clinic, caller), now)

        is_ringing_here = now < self._own.get(f"{clinic.id} {caller}", now)
        return await unless_the_store_fails(read(), otherwise=is_ringing_here)

    async def _ring_until(self, clinic: Clinic, caller: str | None, until: dt.datetime) -> None:
        async def write(number: str) -> None:
            await self._quotas.set_flag(clinic.id, await self._name(clinic, number), until)

        if caller:
            self._remember(f"{clinic.id} {caller}", until)
            await unless_the_store_fails(write(caller), otherwise=None)

    async def _name(self, clinic: Clinic, caller: str) -> str:
        return f"ringing_{await self._quotas.disguise(clinic, caller, self._clock())}"

    def _remember(self, name: str, until: dt.datetime) -> None:
        self._own.pop(name, None)
        self._own[name] = until
        if len(self._own) > _MAX_REMEMBERED:
            del self._own[next(iter(self._own))]
