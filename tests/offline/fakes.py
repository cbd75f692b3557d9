"""A dialogue small enough to predict, and the real google-genai client pointed at the engine."""

import functools
import ssl
from contextlib import asynccontextmanager

from google import genai
from google.genai import types
from google.oauth2.credentials import Credentials

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, mime_type, split
from decroche.exceptions import BadInputError
from decroche_offline.dialogue.prompter import Say, UseTool
from decroche_offline.server import OfflineEngine
from decroche_offline.speech import voices
from decroche_offline.speech.recogniser import Recogniser
from tests.support.sounds import sine
from tests.support.speech import MODELS, prepared_engine

MODEL = "gemini-3.8-live"
TRANSCRIBED = {"input_audio_transcription": {}, "output_audio_transcription": {}}
MARKED = {"realtime_input_config": {"automatic_activity_detection": {"disabled": True}}}


class Counter:
    """Counts the turns that it hears. Its instruction starts with its language."""

    def __init__(self, instruction):
        if not instruction.startswith(("fr", "en")):
            raise BadInputError("the instruction has no clinic facts")
        self.lang = instruction[:2]
        self.turns = 0

    def hear(self, text):
        self.turns += 1
        if text == "crash":
            raise ZeroDivisionError("a bug in the dialogue")
        if text.startswith("say "):
            return Say(text.removeprefix("say "))
        steps = {"hush": None, "look": UseTool("look", {"day": "lundi"})}
        return steps.get(text, Say(f"Turn {self.turns}."))

    def resume(self, tool, result):
        return Say(f"Found {result['found']}.")

    def hints(self):
        return []

    def makes_sense(self, recognised):
        return True

    def respell(self, recognised):
        return recognised

    def patience(self):
        return 0.0


class Hum:
    """In place of a Piper voice: a tone that lasts about as long as the words would."""

    seconds_per_character = 0.06

    def __init__(self, *_, **__):
        pass

    def speak(self, text, lang, speed):
        return sine(220, len(text) * self.seconds_per_character, ASSISTANT_RATE)


def do_without_speech_models(monkeypatch):
    """An engine that is made after this hums its replies, and cannot recognise speech."""
    monkeypatch.setattr(voices, "Piper", Hum)
    monkeypatch.setattr(Recogniser, "prepare", lambda _: None)


@functools.cache
def counting_engine_with_models():
    prepared_engine()  # Skips, with advice, if the models cannot be had.
    return OfflineEngine(MODELS, dialogue=Counter)


def trust(endpoint):
    return ssl.create_default_context(cafile=endpoint.ca_file)


def client_options(endpoint, *, vertex=False):
    context = trust(endpoint)
    http = types.HttpOptions(
        base_url=endpoint.base_url,
        client_args={"verify": context},
        async_client_args={"ssl": context, "verify": context},
    )
    if not vertex:
        return {"api_key": "dummy", "http_options": http}
    account = {"credentials": Credentials("dummy"), "project": "p", "location": "europe-west1"}
    return {"vertexai": True, "http_options": http, **account}


@asynccontextmanager
async def client(endpoint, *, vertex=False):
    async with genai.Client(**client_options(endpoint, vertex=vertex)).aio as opened:
        yield opened


@asynccontextmanager
async def live(endpoint, lang="fr", *, model=MODEL, vertex=False, **config):
    config = {"system_instruction": lang, **TRANSCRIBED, **config}
    async with (
        client(endpoint, vertex=vertex) as opened,
        opened.live.connect(model=model, config=config) as session,
    ):
        yield session


async def send_audio(session, pcm, seconds=0.5):
    for chunk in split(pcm, seconds, CALLER_RATE):
        await session.send_realtime_input(
            audio={"data": chunk, "mime_type": mime_type(CALLER_RATE)}
        )


async def answer(session, call, found="two"):
    response = {"id": call.id, "name": call.name, "response": {"found": found}}
    await session.send_tool_response(function_responses=[response])


async def ask(session, text):
    await session.send_realtime_input(text=text)
    return await Received.until(session)


class Received(list):
    """Server messages, in order."""

    @classmethod
    async def until(cls, session, kind="turn_complete"):
        messages = cls()
        while True:
            async for message in session.receive():
                messages.append(message)
                if _kind(message) == kind:
                    return messages

    @property
    def kinds(self):
        """A run of one kind is listed once."""
        kinds = [_kind(message) for message in self]
        return [kind for kind, before in zip(kinds, [None, *kinds], strict=False) if kind != before]

    @property
    def heard(self):
        return "".join(piece.text for piece in self._contents("input_transcription"))

    @property
    def said(self):
        return "".join(piece.text for piece in self._contents("output_transcription"))

    @property
    def audio(self):
        return b"".join(turn.parts[0].inline_data.data for turn in self._contents("model_turn"))

    @property
    def call(self):
        return self[-1].tool_call.function_calls[0]

    def _contents(self, field):
        return filter(None, (getattr(message.server_content, field, None) for message in self))


def _kind(message):
    return next(iter((message.server_content or message).model_dump(exclude_none=True)))
