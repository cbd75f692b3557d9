"""The clinic behind a number or an id. While the store is down, the one that was last seen."""

import asyncio
import logging
from collections.abc import Awaitable

from decroche.exceptions import FormatError, StoreError, UnknownClinicError
from decroche.records.clinic import Clinic, load_clinic, load_clinic_by_number
from decroche.storage.documents import Store

# A carrier gives a webhook 15 s, but the caller hears nothing meanwhile.
_SECONDS_IF_KNOWN = 1.5
_SECONDS_IF_UNKNOWN = 5

_log = logging.getLogger(__name__)


class Directory:
    """Each method returns None if the store cannot tell, or raises `UnknownClinicError`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # By number and by id, which never look alike.
        self._last_seen: dict[str, Clinic] = {}

    async def by_number(self, number: str) -> Clinic | None:
        return await self._look_up(number, load_clinic_by_number(self._store, number))

    async def by_id(self, clinic_id: str) -> Clinic | None:
        return await self._look_up(clinic_id, load_clinic(self._store, clinic_id))

    async def _look_up(self, key: str, loading: Awaitable[Clinic]) -> Clinic | None:
        seconds = _SECONDS_IF_KNOWN if key in self._last_seen else _SECONDS_IF_UNKNOWN
        try:
            clinic = await asyncio.wait_for(loading, seconds)
        except UnknownClinicError:
            self._last_seen.pop(key, None)
            raise
        except (StoreError, FormatError, TimeoutError) as error:
            _log.error("A clinic could not be read. %s", str(error) or "The store is slow.")
            return self._last_seen.get(key)
        keys = (clinic.id, *clinic.phone.answered(clinic.country))
        self._last_seen |= dict.fromkeys(keys, clinic)
        return clinic
