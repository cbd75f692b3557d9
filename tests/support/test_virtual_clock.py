import asyncio
import threading
import time

import pytest

pytestmark = pytest.mark.usefixtures("virtual_clock")


async def test_a_wait_is_skipped_and_timers_fire_in_order():
    began, really_began, fired = time.monotonic(), time.perf_counter(), []
    for seconds in (7200, 60):
        asyncio.get_running_loop().call_later(seconds, fired.append, seconds)
    await asyncio.sleep(3600)

    assert (fired, time.monotonic() - began) == ([60], pytest.approx(3600, abs=0.001))
    assert time.perf_counter() - really_began < 60


async def test_slow_work_takes_no_time_on_the_loop_or_in_a_thread():
    async with asyncio.timeout(0.001):
        threading.Event().wait(0.01)
        await asyncio.to_thread(time.sleep, 0.01)


async def test_nothing_is_skipped_while_a_socket_has_something_to_say():
    async def echo(reader, writer):
        while line := await reader.readline():
            writer.write(line)
        writer.close()

    async with await asyncio.start_server(echo, "127.0.0.1") as server, asyncio.timeout(1):
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        for _ in range(100):
            writer.write(b"hello\n")
            assert await reader.readline() == b"hello\n"
        writer.close()


async def test_in_real_time_a_thread_that_hangs_can_be_given_up(virtual_clock):
    release = threading.Event()
    asyncio.get_running_loop().call_later(0.001, virtual_clock.advance, 3600)
    with virtual_clock.real_time(), pytest.raises(TimeoutError):
        await asyncio.wait_for(asyncio.to_thread(release.wait), 3600)
    release.set()
