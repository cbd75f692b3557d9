"""What a call does in the store beside the conversation. A hang-up cancels none of it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from decroche.exceptions import DecrocheError

_Work = Callable[[], Awaitable[object]]

_log = logging.getLogger(__name__)


class BackgroundWrites:
    """Work with the same key runs in turn, and newer work replaces what has not begun."""

    def __init__(self, call_id: str) -> None:
        self._call_id = call_id
        self._waiting: dict[str, _Work] = {}
        self._running: dict[str, asyncio.Task[None]] = {}

    def run(self, key: str, work: _Work) -> None:
        self._waiting[key] = work
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run_in_turn(key))

    async def wait(self, seconds: float) -> None:
        if self._running:
            await asyncio.wait(self._running.values(), timeout=seconds)

    async def _run_in_turn(self, key: str) -> None:
        try:
            while work := self._waiting.pop(key, None):
                try:
                    await work()
                except DecrocheError as error:
                    _log.error("Call %s: %s failed. %s", self._call_id, key, error)
        finally:
            del self._running[key]
