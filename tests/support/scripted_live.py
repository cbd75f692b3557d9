"""The script for `support/gemini.py` in which the models do what a test says, however wrong."""

import asyncio
import inspect
from contextlib import asynccontextmanager

from decroche.audio.pcm import ASSISTANT_RATE, silence
from tests.support.gemini import Script, serve_gemini
from tests.support.gemini_rules import RefusalError
from tests.support.gemini_session import Audio, Results

SECONDS_TO_WAIT = 20
LETTERS_PER_SECOND = 12
FOR_GOOD = (1008, "API key not valid. Please pass a valid API key.")
"""A closure after which the session does not try again."""


def speech_of(text):
    return silence(len(text) / LETTERS_PER_SECOND, ASSISTANT_RATE)


class ScriptedModel:
    """A `Session`, with what it has received."""

    def __init__(self, session):
        self.audio = bytearray()
        self.texts = asyncio.Queue()
        self.tool_results = asyncio.Queue()
        self._session = session

    def __getattr__(self, name):
        return getattr(self._session, name)

    async def say(self, text, *, pcm=None, complete=True):
        await self.content(outputTranscription={"text": text})
        await self.play(speech_of(text) if pcm is None else pcm)
        if complete:
            await self.content(turnComplete=True)

    async def tool_result(self):
        return await asyncio.wait_for(self.tool_results.get(), SECONDS_TO_WAIT)

    async def use_tool(self, name, /, **args):
        await self.start_tool(name, **args)
        return await self.tool_result()

    async def next_text(self):
        return await asyncio.wait_for(self.texts.get(), SECONDS_TO_WAIT)

    async def listen(self):
        async for item in self.inputs():
            self.receive(item)

    def receive(self, item):
        match item:
            case Audio():
                self.audio += item.pcm
            case Results():
                for each in item.responses:
                    self.tool_results.put_nowait(each["response"])
            case str():
                self.texts.put_nowait(item)


class ScriptedAnswers:
    """Those of the text model, or of the speech model.

    An answer is a text or PCM, a `RefusalError`, or a function of the request that returns one of
    those. The function may be async, and so take its time.
    """

    def __init__(self):
        self.requests = []
        self.answers = []
        """For the next requests."""
        self.otherwise = RefusalError(404, "No answer is scripted.")

    async def answer(self, request):
        self.requests.append(request)
        answer = self.answers.pop(0) if self.answers else self.otherwise
        answer = answer(request) if callable(answer) else answer
        answer = await answer if inspect.isawaitable(answer) else answer
        if isinstance(answer, RefusalError):
            raise answer
        return answer


class ScriptedLive(Script):
    def __init__(self):
        self.base_url = self.ca_file = self.refused = None
        self.connections = 0
        self.refusals = []  # For the next setups: a close code and reason, or None for no answer.
        self.text = ScriptedAnswers()
        self.speech = ScriptedAnswers()
        self._sessions = asyncio.Queue()

    async def next_session(self):
        return await asyncio.wait_for(self._sessions.get(), SECONDS_TO_WAIT)

    async def converse(self, session):
        self.connections += 1
        if self.refusals:
            refusal = self.refusals.pop(0)
            await (session.socket.close(*refusal) if refusal else session.ignore())
            return
        model = ScriptedModel(session)
        await session.accept()
        self._sessions.put_nowait(model)
        await model.listen()

    async def speak(self, request):
        return await self.speech.answer(request)

    async def write(self, request):
        return await self.text.answer(request)


@asynccontextmanager
async def scripted_live(folder):
    live = ScriptedLive()
    async with serve_gemini(folder, live) as gemini:
        live.base_url, live.ca_file, live.refused = gemini.base_url, gemini.ca_file, gemini.refused
        yield live
