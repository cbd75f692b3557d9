"""The calls that this instance is holding: how many it may take, and ending them all at once."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from decroche.call.driver import Call


class Switchboard:
    def __init__(self, max_calls: int | None = None) -> None:
        self.is_shutting_down = False
        self._max_calls = max_calls
        self._calls: dict[Call, tuple[str | None, str | None]] = {}
        self._unfinished: set[asyncio.Event] = set()

    @property
    def is_full(self) -> bool:
        return self._max_calls is not None and len(self._calls) >= self._max_calls

    def calls_for(self, clinic_id: str) -> int:
        return sum(clinic_id == each for each, _ in self._calls.values())

    def calls_from(self, caller: str) -> int:
        return sum(caller == each for _, each in self._calls.values())

    @contextmanager
    def holding(
        self, call: Call, clinic_id: str | None = None, caller: str | None = None
    ) -> Iterator[None]:
        self._calls[call] = clinic_id, caller
        try:
            yield
        finally:
            del self._calls[call]

    @contextmanager
    def working(self) -> Iterator[None]:
        """Around all of a call, including what it does once its line is free."""
        finished = asyncio.Event()
        self._unfinished.add(finished)
        try:
            yield
        finally:
            self._unfinished.remove(finished)
            finished.set()

    def shut_down(self) -> None:
        """Do this before the server stops, or its closing sockets would pass for hang-ups."""
        self.is_shutting_down = True
        for call in self._calls:
            call.shut_down()

    async def drain(self, seconds: float) -> None:
        """Shut down, then give the calls this long to take leave and store their journals."""
        self.shut_down()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                for finished in list(self._unfinished):
                    await finished.wait()
