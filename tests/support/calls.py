"""Both ends of a browser call to the real service: the caller's socket and the scripted model."""

import json
from contextlib import asynccontextmanager

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, duration, silence
from decroche_app.dialling import dial
from tests.support.clinics import CAMILLE
from tests.support.scripted_live import speech_of
from tests.support.service import eventually
from tests.support.sounds import vowel


class BrowserCall:
    """Each step returns once the service has dealt with it, so the order of events is certain."""

    def __init__(self, caller, model):
        self.caller = caller
        self.model = model

    async def assistant_says(self, text, *, played=1.0):
        before, turns = len(self.caller.audio), len(self.received("turn_complete"))
        await self.model.say(text)
        await eventually(lambda: len(self.received("turn_complete")) > turns)
        await self.play_to(before + played * len(speech_of(text)))

    async def play_to(self, byte=None):
        seconds = duration(self.caller.audio[: byte and int(byte)], ASSISTANT_RATE)
        await self.caller.send({"type": "played", "ms": seconds * 1000})
        await self._send_audio(silence(0.02, CALLER_RATE))

    async def caller_speaks(self, seconds=0.3):
        """Sound alone: its transcript is for the model to send, or not."""
        pause = silence(0.4, CALLER_RATE)
        await self._send_audio(pause + vowel(seconds) + pause)

    async def caller_says(self, text):
        await self.caller_speaks()
        await self.model.transcribe(text)

    async def caller_sends(self, **message):
        await self.caller.send_frame(json.dumps(message))
        return await self.model.next_text()

    async def propose(self, slot_id="S1"):
        await self.model.use_tool("find_slots", visit_type="knee", from_day="lundi prochain")
        return (await self.model.use_tool("propose_booking", slot_id=slot_id, **CAMILLE))["say"]

    async def confirm(self):
        return (await self.model.use_tool("confirm", proposal_id="P1"))["status"]

    def received(self, kind):
        return [each for each in self.caller.messages if each["type"] == kind]

    async def _send_audio(self, pcm):
        expected = len(self.model.audio) + len(pcm)
        await self.caller.send_frame(pcm)
        await eventually(lambda: len(self.model.audio) == expected)


@asynccontextmanager
async def greeted_call(service, live):
    async with dial(service.line(), microphone=False) as caller:
        call = BrowserCall(caller, await live.next_session())
        assert await call.model.next_text() == "[décroché]"
        await call.assistant_says("Bonjour.")
        await call.play_to()  # The notice came first.
        yield call
