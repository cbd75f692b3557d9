"""Runs a piece of work one round trip at a time, so that a test decides what overlaps and fails."""

import asyncio
from functools import partial

from decroche.exceptions import DecrocheError, StoreError
from tests.interleavings.documents import Request

FAULTS = ("fails", "reply lost", "killed before", "killed after")


class Job:
    """It is its work's store. Each operation waits until `advance` performs it."""

    def __init__(self, store, commit, fault):
        """`fault` is None, or one of `FAULTS` and how many commits come before it."""
        self.request = Request()
        self.changed = []
        self._store, self._commit, self._fault = store, partial(commit, self), fault
        self._commits, self._is_dead = 0, False
        self._waiting, self._news = [], asyncio.Event()
        self._is_finishing = False

    def start(self, work):
        self._task = asyncio.create_task(work)
        self._task.add_done_callback(lambda _: self._news.set())

    @property
    def is_done(self):
        return self._task.done()

    async def advance(self, commits, trips):
        """Stop after this many round trips, or just before any commit beyond this many."""
        last = self._commits + commits
        while await self._is_waiting() and trips:
            trip, trips = list(self._waiting), trips - 1
            if self._commits >= last and any(is_commit for is_commit, _, _ in trip):
                return
            for _, operation, answer in trip:
                await self._perform(operation, answer)
                del self._waiting[0]

    async def finish(self):
        """Nothing else runs meanwhile, so its reads need not wait their turn."""
        self._is_finishing = True
        while await self._is_waiting():
            await self.advance(commits=1, trips=1)

    async def abandon(self):
        self._is_dead = True
        await self.finish()

    async def get(self, paths):
        return await self._wait(partial(self._store.get, paths))

    async def query(self, query):
        return await self._wait(partial(self._store.query, query))

    async def commit(self, writes):
        await self._wait(partial(self._commit_or_crash, writes), is_commit=True)

    async def _wait(self, operation, *, is_commit=False):
        answer = asyncio.get_running_loop().create_future()
        if self._is_finishing and not is_commit:
            await self._perform(operation, answer)
        else:
            self._waiting.append((is_commit, operation, answer))
            self._news.set()
        return await answer

    async def _is_waiting(self):
        while not (self._waiting or self.is_done):
            self._news.clear()
            await self._news.wait()
        for _ in range(10):  # Operations that are gathered together make one round trip.
            await asyncio.sleep(0)
        # The product's own errors are refusals and outages. Any other is a fault.
        if self.is_done and not isinstance(self._task.exception(), DecrocheError | None):
            raise self._task.exception()
        return bool(self._waiting)

    async def _perform(self, operation, answer):
        try:
            if self._is_dead:
                raise StoreError("The process has gone.")
            result = await operation()
        except DecrocheError as error:
            answer.set_exception(error)
        else:
            answer.set_result(result)

    async def _commit_or_crash(self, writes):
        fault = self._fault[0] if self._fault and self._fault[1] == self._commits else None
        self._commits += 1
        self._is_dead = fault in ("killed before", "killed after")
        if fault not in ("fails", "killed before"):
            await self._commit(writes)
        if fault:
            raise StoreError(fault)
