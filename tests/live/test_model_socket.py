"""Audio is written straight to the model's socket only when nothing stands before it."""

import asyncio

import pytest

from decroche.audio.pcm import CALLER_RATE
from decroche.live.backlog import MOST_AUDIO_SECONDS
from decroche.live.model_socket import ModelSocket
from tests.support.service import eventually


@pytest.fixture
async def model(client):
    """It has had its first audio, which the libraries write, and notes the order of the rest."""
    model = await client.greeted()
    client.session.send_audio(b"\0\0")
    await eventually(lambda: model.audio)
    model.inputs = []
    model.receive = lambda item: model.inputs.append(getattr(item, "pcm", item))
    return model


async def test_audio_alone_needs_no_task(client, model, monkeypatch):
    monkeypatch.delattr(ModelSocket, "send")
    client.session.send_audio(b"\1\1")

    assert await eventually(lambda: model.inputs) == [b"\1\1"]


@pytest.mark.parametrize("turns_of_the_loop", range(4))
async def test_audio_does_not_overtake_text(client, model, turns_of_the_loop):
    """The text is in ADK's queue, then in the socket's, then gone."""
    client.session.send_audio(b"\1\1")
    client.session.send_text("Oui.")
    for _ in range(turns_of_the_loop):
        await asyncio.sleep(0)
    client.session.send_audio(b"\2\2")

    await eventually(lambda: len(model.inputs) == 3)
    assert model.inputs == [b"\1\1", "Oui.", b"\2\2"]


async def test_a_server_that_stops_reading_later_gets_the_latest_audio_in_order(client, model):
    seconds = [number.to_bytes(2) * CALLER_RATE for number in range(400)]
    model.socket.transport.pause_reading()
    for pcm in seconds:
        client.session.send_audio(pcm)
        await asyncio.sleep(0)
    model.socket.transport.resume_reading()

    await eventually(lambda: seconds[-1] in model.inputs[-1:])
    assert model.inputs == sorted(set(model.inputs))
    assert model.inputs[-MOST_AUDIO_SECONDS:] == seconds[-MOST_AUDIO_SECONDS:]
    assert len(model.inputs) < len(seconds)
