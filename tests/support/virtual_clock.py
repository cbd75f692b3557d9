"""A monotonic clock for tests of timeouts, which neither waits nor notices a slow machine.

    async def test_an_idle_socket_is_closed(virtual_clock, service):
        async with connect(service.line()) as line:
            await asyncio.sleep(299)  # Returns at once.
            assert line.close_code is None
            await line.wait_closed()  # So does this, with the real limit of five minutes.

Time stands still while code runs, on the event loop or in a thread that the loop awaits. When there
is nothing left to do but wait, it skips to the loop's next timer. Real loopback sockets work, as
long as both ends are on the loop. The clock cannot see another process at work, such as an
emulator, or tell that a thread hangs: wait for those inside `with virtual_clock.real_time():`.

It replaces `time.monotonic`, which asyncio's timers read too. The date is another matter: see
`PinnedClock`.
"""

import asyncio
import selectors
import threading
import time
from contextlib import contextmanager

import pytest

_real_monotonic = time.monotonic
_real_select = selectors.DefaultSelector.select
_real_wrap_future = asyncio.wrap_future

# So that what happens in a later turn of the loop happens at a later time.
_SECONDS_PER_TURN = 1e-6
# A loopback packet is nearly always there once it is sent. A long skip makes sure of it.
_LONG_SKIP = 0.25
_REAL_SECONDS_BEFORE_A_LONG_SKIP = 0.001


class VirtualClock:
    def __init__(self):
        self._now = _real_monotonic()
        self._is_real = False
        self._thread = threading.current_thread()
        self._work_in_threads = set()

    def monotonic(self):
        return self._now

    def advance(self, seconds):
        """Jump ahead in one step, as if the process had been suspended. Due timers fire next."""
        self._now += seconds

    @contextmanager
    def real_time(self):
        """Within the block, each wait takes as long as it says. `advance` still works."""
        self._is_real = True
        try:
            yield
        finally:
            self._is_real = False

    @contextmanager
    def installed(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(time, "monotonic", self.monotonic)
            patch.setattr(selectors.DefaultSelector, "select", lambda *a: self._select(*a))
            for module in (asyncio, asyncio.futures):  # `to_thread` goes through the second.
                patch.setattr(module, "wrap_future", self._wrap_future)
            yield self

    def _wrap_future(self, work, *, loop=None):
        future = _real_wrap_future(work, loop=loop)
        self._work_in_threads.add(future)
        future.add_done_callback(self._work_in_threads.discard)
        return future

    def _select(self, selector, timeout=None):
        """The loop calls this once in each turn, with the time until its next timer."""
        if threading.current_thread() is not self._thread:
            return _real_select(selector, timeout)
        self._now += _SECONDS_PER_TURN
        if self._is_real or not timeout:
            began = _real_monotonic()
            ready = _real_select(selector, timeout)
            self._now += _real_monotonic() - began if self._is_real else 0
            return ready
        if self._work_in_threads:
            return _real_select(selector, None)
        ready = _real_select(
            selector, _REAL_SECONDS_BEFORE_A_LONG_SKIP if timeout > _LONG_SKIP else 0
        )
        if not ready:
            self._now += timeout
        return ready


@pytest.fixture
def virtual_clock():
    with VirtualClock().installed() as clock:
        yield clock


@pytest.fixture(autouse=True)
def _virtual_clock_comes_first(request):
    """Or a server that started before it would be stopped after it, with timers set far ahead."""
    if "virtual_clock" in request.fixturenames:
        request.getfixturevalue("virtual_clock")
