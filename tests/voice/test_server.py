import asyncio
import socket

from fastapi import FastAPI, WebSocket
from websockets.asyncio.client import connect

from decroche_app.voice import server
from decroche_app.voice.server import listen, serving
from tests.support.service import eventually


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
