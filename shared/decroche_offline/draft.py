"""Work on a turn that is begun at the caller's pause, before we know that they have finished."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Generic, TypeVar

_Result = TypeVar("_Result")


class Draft(Generic[_Result]):
    def __init__(self, work: Callable[[bytes], Coroutine[None, None, _Result]]) -> None:
        """`work` must change nothing, since it may be cancelled or its result dropped."""
        self._work = work
        self._is_wanted = False
        self._earlier = b""
        self._speech: bytes | None = None
        self._task: asyncio.Task[_Result] | None = None

    def revise(self, speech: bytes | None) -> None:
        """Begin again from this speech, or only give up. Outside `during`, do nothing."""
        if self._is_wanted:
            self._drop()
            if speech:
                self._speech = speech
                self._task = asyncio.create_task(self._work(self._earlier + speech))

    async def during(
        self, turn: Awaitable[str | bytes], after: bytes = b""
    ) -> tuple[str | bytes, _Result | None]:
        """Return the turn, and the work's result if it was begun on exactly that turn.

        `after` is unanswered speech that the turn continues.
        """
        self._is_wanted, self._earlier = True, after
        try:
            said = await turn
            self._is_wanted = False
            is_current = isinstance(said, bytes) and said == self._speech
            return said, await self._task if self._task and is_current else None
        finally:
            self._is_wanted = False
            self._drop()

    def _drop(self) -> None:
        if self._task and not self._task.cancel() and not self._task.cancelled():
            self._task.exception()  # Nobody wants it. A real fault comes back with the whole turn.
        self._speech = self._task = None
