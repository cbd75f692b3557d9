"""Gemini on loopback: Live and `generateContent` at one address, with a key or as Vertex AI.

It refuses what `gemini_rules.py` says that Google refuses. What the models say is up to a `Script`.
"""

import base64
import functools
import io
import ssl
import wave
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import trustme
from aiohttp import web

from tests.support import gemini_rules as rules
from tests.support.gemini_session import Session, Socket

_LIVE_BY_KEY = "/ws/google.ai.generativelanguage.{version}.GenerativeService.BidiGenerateContent"
_LIVE_ON_VERTEX = "/ws/google.cloud.aiplatform.{version}.LlmBidiService/BidiGenerateContent"
_SECONDS_TO_CLOSE = 1


@dataclass(frozen=True)
class Request:
    """To `generateContent`."""

    model: rules.Model
    body: dict
    """With its fields in camel case."""

    @property
    def parts(self):
        return [part for content in self.body.get("contents", ()) for part in content["parts"]]

    @property
    def text(self):
        """A speech model says all of it, directions too (text-to-speech/migration-guide)."""
        return "\n".join(part.get("text", "") for part in self.parts)

    @property
    def style(self):
        return self.parts[0].get("speechMetadata", {}).get("style")

    @property
    def instruction(self):
        return "\n".join(e["text"] for e in self.body.get("systemInstruction", {}).get("parts", ()))

    @property
    def config(self):
        return self.body.get("generationConfig", {})


class Script:
    """Each method may raise `RefusalError`. A model that has no script is not found."""

    async def converse(self, session):
        """The setup has passed. Call `session.accept`, then read `session.inputs`."""
        raise rules.RefusalError(404, "No Live model is scripted.")

    async def speak(self, request):
        """Return PCM at 24 kHz."""
        raise rules.RefusalError(404, "No speech model is scripted.")

    async def write(self, request):
        """Return text, or None for an answer that was blocked."""
        raise rules.RefusalError(404, "No text model is scripted.")


@dataclass
class Gemini:
    script: Script
    ca_file: Path
    base_url: str = ""
    refused: list[str] = field(default_factory=list)
    """Why the client was refused, each time, by the rules or by the script."""
    sockets: set[Socket] = field(default_factory=set)

    async def hold_session(self, request):
        # Like most servers, it compresses if the client offers to.
        websocket = web.WebSocketResponse(timeout=_SECONDS_TO_CLOSE, max_msg_size=0)
        await websocket.prepare(request)
        socket, is_vertex = Socket(request, websocket), "aiplatform" in request.path
        self.sockets.add(socket)
        try:
            with suppress(ConnectionError):
                if (opening := await socket.receive()) is not None:
                    rules.check_credentials(request.headers, request.query, is_vertex=is_vertex)
                    await self.script.converse(Session(socket, opening, is_vertex=is_vertex))
        except rules.RefusalError as refusal:
            self.refused.append(str(refusal))
            await socket.close(*refusal.close)
        finally:
            self.sockets.remove(socket)
            socket.has_closed.set()
        return websocket

    async def generate(self, request):
        resource = request.match_info["model"]
        is_vertex = not resource.startswith("models/")
        try:
            rules.check_credentials(request.headers, request.query, is_vertex=is_vertex)
            models = rules.SPEECH_MODELS | rules.TEXT_MODELS
            model = rules.served_model(resource, models, is_vertex=is_vertex)
            asked = Request(model, rules.in_camel_case(await request.json()))
            answer = self._speech if model.name in rules.SPEECH_MODELS else self._text
            return web.json_response(await answer(asked))
        except rules.RefusalError as refusal:
            self.refused.append(str(refusal))
            return web.json_response(refusal.body, status=refusal.code)

    async def _speech(self, request):
        """A whole WAV file (text-to-speech/overview)."""
        rules.check_speech_request(request.body)
        pcm, content = await self.script.speak(request), io.BytesIO()
        with wave.open(content, "wb") as file:
            file.setparams((1, 2, 24_000, 0, "NONE", ""))
            file.writeframes(pcm)
        data = base64.b64encode(content.getvalue()).decode()
        return _answer({"inlineData": {"mimeType": "audio/wav", "data": data}})

    async def _text(self, request):
        rules.check_text_request(request.body)
        text = await self.script.write(request)
        if text is None:
            return {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}
        usage = {  # About four letters to a token.
            "promptTokenCount": len(request.instruction + request.text) // 4,
            "candidatesTokenCount": len(text) // 4,
        }
        return _answer({"text": text}) | {"usageMetadata": usage}


def _answer(part):
    return {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}


async def _issue_token(_):
    """For a service account whose `token_uri` is here."""
    return web.json_response({"access_token": rules.ACCESS_TOKEN, "expires_in": 3600})


@functools.cache
def _certificates():
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    return authority, tls


@asynccontextmanager
async def serve_gemini(folder, script):
    authority, tls = _certificates()
    gemini, app = Gemini(script, folder / "gemini-ca.pem"), web.Application()
    authority.cert_pem.write_to_path(gemini.ca_file)
    for path in (_LIVE_BY_KEY, _LIVE_ON_VERTEX):
        app.router.add_get(path, gemini.hold_session)
    app.router.add_post("/{version}/{model:.+}:generateContent", gemini.generate)
    app.router.add_post("/token", _issue_token)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
        gemini.base_url = f"https://127.0.0.1:{runner.addresses[0][1]}"
        yield gemini
    finally:
        for socket in gemini.sockets:
            socket.transport.abort()
        await runner.cleanup()
