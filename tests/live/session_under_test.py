"""The real session and the real ADK, with a virtual clock and no call above them."""

import asyncio
import json
from contextlib import aclosing, asynccontextmanager

from decroche.agent.call_context import CallContext
from decroche.audio.pcm import ASSISTANT_RATE, duration
from decroche.consent.ledger import Ledger
from decroche.exceptions import EngineError
from decroche.live import events
from decroche.live.reconnection import RetryPolicy
from decroche.live.session import LiveSession
from decroche.services import ClinicServices
from decroche_app.runtime.engines import loopback_engine
from decroche_app.runtime.settings import Settings
from tests.support.clinics import CAMILLE, FRENCH, PinnedClock
from tests.support.scripted_live import SECONDS_TO_WAIT


class GatedContext(CallContext):
    """Counts the tools that run, and holds them back while its gate is shut."""

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.runs = 0
        self.gate = asyncio.Event()
        self.gate.set()

    async def run(self, tool):
        await self.gate.wait()
        self.runs += 1
        return await super().run(tool)


class SessionUnderTest:
    def __init__(self, live, store, clinic):
        self.live = live
        self.now = 0.0
        self.pauses = []
        self.ledger = Ledger("call")
        services = ClinicServices(store, clinic, PinnedClock())
        self.context = GatedContext(services, self.ledger, now=lambda: self.now, sleep=self._sleep)
        self.engine = loopback_engine("scripted", Settings(), live.base_url, live.ca_file)
        self.reading = None
        self._events = asyncio.Queue()

    def start(self, **retries):
        self.session = LiveSession(self.engine, self.context, retries=RetryPolicy(**retries))
        self.session.send_text("[décroché]")
        self.reading = asyncio.create_task(self._read())

    async def greeted(self, **retries):
        self.start(**retries)
        model = await self.live.next_session()
        assert await model.next_text() == "[décroché]"
        await self.says(model, "Bonjour.")
        return model

    async def says(self, model, text):
        await model.say(text)
        await self.next(events.TurnComplete)
        self.now += 20  # It has all been played.

    async def types(self, model, text):
        self.ledger.caller_entered(text, "text", self.now)
        self.session.send_text(text)
        assert await model.next_text() == text

    async def accepted_proposal(self, model):
        await model.use_tool("find_slots", visit_type="knee", from_day="lundi prochain")
        proposed = await model.use_tool("propose_booking", slot_id="S1", **CAMILLE)
        await self.says(model, proposed["say"])
        await self.types(model, "Oui.")

    async def next(self, kind):
        """Skip the events of other kinds. The session's failure counts as an event."""
        async with asyncio.timeout(SECONDS_TO_WAIT):
            while not isinstance(event := await self._events.get(), kind | EngineError):
                pass
        assert isinstance(event, kind), event
        return event

    async def _sleep(self, seconds):
        self.pauses.append(seconds)
        self.now += seconds

    async def _read(self):
        try:
            async with aclosing(self.session.events()) as stream:
                async for event in stream:
                    self._enter(event)
                    self._events.put_nowait(event)
        except EngineError as error:
            self._events.put_nowait(error)

    def _enter(self, event):
        match event:
            case events.AssistantAudio(pcm):
                self.ledger.assistant_audio(duration(pcm, ASSISTANT_RATE), self.now)
            case events.AssistantTranscript(text, final=False):
                self.ledger.assistant_words(text)
            case events.TurnComplete():
                self.ledger.assistant_finished()


@asynccontextmanager
async def session_on(live, store, clinic=FRENCH):
    client = SessionUnderTest(live, store, clinic)
    try:
        yield client
    finally:
        if client.reading:
            client.reading.cancel()
            await asyncio.wait([client.reading])
        await client.context.close()


async def next_recap(model):
    note, _, facts = (await model.next_text()).partition(" ")
    assert note == "[recap]"
    return json.loads(facts)
