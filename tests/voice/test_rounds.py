import asyncio
import socket
import struct
from contextlib import asynccontextmanager
from unittest.mock import Mock

import pytest
import uvloop

from decroche.beat import SECONDS_PER_BEAT
from decroche_app.voice.server import SocketPoller

either_loop = pytest.mark.parametrize("run", [asyncio.run, uvloop.run], ids=["asyncio", "uvloop"])


class Reader(asyncio.Protocol):
    def __init__(self, rounds):
        self.rounds = rounds
        self.received = b""
        self.has_news = asyncio.Event()
        self.has_closed = asyncio.Event()

    def connection_made(self, transport):
        self.transport = transport
        self.rounds.add(transport, self.data_received)

    def data_received(self, data):
        if data == b"unreadable":
            raise ValueError(data)
        self.received += data
        self.has_news.set()

    def connection_lost(self, error):
        self.rounds.remove(self.transport)
        self.has_closed.set()

    async def until_it_has(self, data):
        while len(self.received) < len(data):
            await self.has_news.wait()
            self.has_news.clear()
        assert self.received == data


@asynccontextmanager
async def connection(rounds=None):
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as client,
    ):
        loop = asyncio.get_running_loop()
        reader = Reader(rounds or SocketPoller())
        transport, _ = await loop.connect_accepted_socket(lambda: reader, listener.accept()[0])
        async with asyncio.timeout(10):
            yield client, reader
        transport.close()
        await reader.has_closed.wait()


@either_loop
def test_small_and_large_frames_come_whole_and_in_order(run):
    async def check():
        async with connection() as (client, reader):
            sent = b""
            for number, size in enumerate([1, 300, 4095, 4096, 50_000, 2]):
                sent += (frame := bytes([number]) * size)
                client.sendall(frame)
                await reader.until_it_has(sent)

    run(check())


@either_loop
@pytest.mark.parametrize("is_reset", [False, True])
def test_what_comes_just_before_the_end_is_not_lost(run, is_reset):
    async def check():
        async with connection() as (client, reader):
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", is_reset, 0))
            client.sendall(b"last words")
            client.close()
            await reader.has_closed.wait()
            assert reader.received == b"last words"

    run(check())


@either_loop
def test_a_paused_connection_is_not_read(run):
    async def check():
        async with connection() as (client, reader):
            reader.transport.pause_reading()
            client.sendall(b"later")
            await asyncio.sleep(0.05)
            assert reader.received == b""
            reader.transport.resume_reading()
            await reader.until_it_has(b"later")

    run(check())


@either_loop
def test_a_protocol_that_fails_loses_its_connection_and_no_other(run, caplog):
    async def check():
        rounds = SocketPoller()
        async with connection(rounds) as (bad, failing), connection(rounds) as (good, reader):
            bad.sendall(b"unreadable")
            good.sendall(b"hello")
            await failing.has_closed.wait()
            await reader.until_it_has(b"hello")

    run(check())
    assert "ValueError" in caplog.text


async def test_on_macos_small_frames_are_left_to_the_loop(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    async with connection() as (_, reader):
        accepted = reader.transport.get_extra_info("socket")
        assert accepted.getsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT) == 1


async def test_there_are_no_rounds_where_the_loop_would_wake_anyway():
    """gVisor accepts the option, and goes on answering 1."""
    transport = Mock()
    transport.get_extra_info("socket").getsockopt.return_value = 1
    SocketPoller().add(transport, print)
    await asyncio.sleep(2 * SECONDS_PER_BEAT)

    transport.is_reading.assert_not_called()
