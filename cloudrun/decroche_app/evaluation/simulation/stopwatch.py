"""A simulated call's time, which stands still while a language model is thinking.

A text call is there to test what is said and done. On this time, no deadline of the service or of
the caller judges a model's speed, and all of them still work for a model that answers nothing.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Stopwatch:
    def __init__(self) -> None:
        self._pauses = 0
        self._stopped_at = 0.0
        self._seconds_lost = 0.0
        self._is_running = asyncio.Event()
        self._is_running.set()

    def now(self) -> float:
        """The monotonic clock, until the first pause."""
        return self._stopped_at if self._pauses else time.monotonic() - self._seconds_lost

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._stopped_at = self.now()
        self._pauses += 1
        self._is_running.clear()
        try:
            yield
        finally:
            self._pauses -= 1
            if not self._pauses:
                self._seconds_lost = time.monotonic() - self._stopped_at
                self._is_running.set()

    async def running(self) -> None:
        await self._is_running.wait()
