"""Nothing in the session grows with the length of a call."""

import gc

from google.adk.events import Event

from decroche.audio.pcm import CALLER_RATE, duration, silence
from decroche.live.backlog import MOST_AUDIO_SECONDS, MOST_MESSAGES, InputQueue, ToolUse
from decroche.live.events import Reconnected
from decroche.live.session import BoundedRequestQueue
from tests.live.session_under_test import next_recap

SECOND = silence(1, CALLER_RATE)


async def test_half_an_hour_with_three_go_aways_keeps_no_events(client, live):
    def kept():
        objects = gc.get_objects()
        audio = sum(len(list(each)) for each in objects if type(each) is InputQueue)
        return sum(type(each) is Event for each in objects), audio

    gc.freeze()  # What is already there is then neither listed nor swept, which takes seconds.
    model = await client.greeted()
    for turn in range(1, 91):  # Twenty seconds each.
        client.session.send_audio(SECOND)
        await client.types(model, "Et ensuite ?")
        await client.says(model, "Oui.")
        if turn % 29 == 0:
            await model.go_away()
            await client.next(Reconnected)
            model = await live.next_session()
            assert (await next_recap(model))["turns"][-1]["text"] == "Oui."

    gc.collect()
    assert (client.now > 30 * 60, live.connections) == (True, 4)
    assert max(kept()) < 10


def test_a_backlog_keeps_the_latest_audio_and_its_messages():
    result = ToolUse("1", "confirm", {})
    inputs = InputQueue(["Oui.", result, *[SECOND] * 100, b"\1\1"])

    audio = b"".join(each for each in inputs if isinstance(each, bytes))
    assert MOST_AUDIO_SECONDS - 1 <= duration(audio, CALLER_RATE) <= MOST_AUDIO_SECONDS
    assert (list(inputs)[:2], audio[-2:]) == (["Oui.", result], b"\1\1")
    assert len(InputQueue(["Allô ?"] * 1000)) == MOST_MESSAGES


async def test_the_request_queue_drops_what_does_not_fit_and_then_has_room_again():
    requests = BoundedRequestQueue()
    for _ in range(1000):
        requests.offer_audio(SECOND)
        requests.offer_text("Allô ?")
    for _ in range(MOST_AUDIO_SECONDS + MOST_MESSAGES):
        await requests.get()
    requests.offer_audio(SECOND)
    requests.offer_text("Enfin.")

    assert (await requests.get()).blob.data == SECOND
    assert (await requests.get()).content.parts[0].text == "Enfin."
