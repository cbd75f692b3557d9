""" """

import asyncio
import socket
import struct
from contextlib import asynccontextmanager
from unittest.mock import Mock

import pytest
import uvloop
from fastapi import FastAPI, WebSocket
from websockets.asyncio.client import connect

from decroche.beat import SECONDS_PER_BEAT
from decroche_app.voice import server
from decroche_app.voice.server import SocketPoller, listen, serving
from tests.support.service import eventually

either_loop = pytest.mark.parametrize("run", [asyncio.run, uvloop.run], ids=["asyncio", "uvloop"])


def test_a_small_frame_does_not_wait_for_the_one_before():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


async def test_reading_stops_for_a_backlog_and_not_for_each_frame(monkeypatch):
    """This fails if an upgrade of uvicorn moves what the server's protocol relies on."""
    app, sockets, transports = FastAPI(), asyncio.Queue(), []
    monkeypatch.setattr(
        server.SocketPoller, "add", lambda _, transport, __: transports.append(transport)
    )

    @app.websocket("/")
    async def read_nothing(accepted: WebSocket):
        await accepted.accept()
        await sockets.put(accepted)
        await sockets.join()

    with listen("127.0.0.1", 0) as listener:
        address = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        async with serving(app, listener), connect(address, proxy=None) as client:
            accepted, (transport,) = await sockets.get(), transports
            frames = [str(number) for number in range(server._MESSAGES_OF_A_BACKLOG + 1)]
            for frame in frames[:-1]:
                await client.send(frame)
            await asyncio.wait_for(await client.ping(), 20)
            assert transport.is_reading()

            await client.send(frames[-1])
            await eventually(lambda: not transport.is_reading())
            assert [await accepted.receive_text() for _ in frames] == frames
            assert transport.is_reading()
            sockets.task_done()


class Reader(asyncio.Protocol):
    def __init__(self, poller):
        self.poller = poller
        self.received = b""
        self.has_news = asyncio.Event()
        self.has_closed = asyncio.Event()

    def connection_made(self, transport):
        self.transport = transport
        self.poller.add(transport, self.data_received)

    def data_received(self, data):
        if data == b"unreadable":
            raise ValueError(data)
        self.received += data
        self.has_news.set()

    def connection_lost(self, error):
        self.poller.remove(self.transport)
        self.has_closed.set()

    async def until_it_has(self, data):
        while len(self.received) < len(data):
            await self.has_news.wait()
            self.has_news.clear()
        assert self.received == data


@asynccontextmanager
async def connection(poller=None):
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as client,
    ):
        loop = asyncio.get_running_loop()
        reader = Reader(poller or SocketPoller())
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
        poller = SocketPoller()
        async with connection(poller) as (bad, failing), connection(poller) as (good, reader):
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


async def test_nothing_is_polled_where_the_loop_would_wake_anyway():
    """gVisor accepts the option, and goes on answering 1."""
    transport = Mock()
    transport.get_extra_info("socket").getsockopt.return_value = 1
    SocketPoller().add(transport, print)
    await asyncio.sleep(2 * SECONDS_PER_BEAT)

    transport.is_reading.assert_not_called()
