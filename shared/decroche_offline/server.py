"""The offline engine: Google's Live and speech endpoints, on loopback, in the calling process.

google-genai connects only over TLS, so each run makes a certificate authority and throws it away.
`generateContent` serves text to speech only, as the engine has no language model.
"""

import asyncio
import logging
import socket
import tempfile
from collections.abc import AsyncIterator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING

import trustme
import uvicorn
from starlette import status
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from decroche.audio.pcm import ASSISTANT_RATE
from decroche.audio.wav import write_wav
from decroche.exceptions import BadInputError, DecrocheError, SpeechModelError
from decroche.guest_server import GuestServer, WebSocketProtocol
from decroche.language.lang import Lang
from decroche_offline.dialogue.receptionist import Receptionist
from decroche_offline.languages import spoken_language
from decroche_offline.protocol import (
    ClientMessage,
    GenerateContentRequest,
    OutgoingMessages,
    Setup,
    Usage,
    audio_content,
    audio_tokens,
    json_tokens,
    parse,
    text_tokens,
)
from decroche_offline.session import Dialogue, DialogueFactory, Session, SessionState, Workers
from decroche_offline.sloppy import Sloppiness
from decroche_offline.speech.recogniser import Recogniser
from decroche_offline.speech.voices import Voices

if TYPE_CHECKING:  # Its client takes a second to load.
    from decroche_offline.chat_model import ChatModel

_HOST = "127.0.0.1"
_GEMINI_LIVE = "/ws/google.ai.generativelanguage.{version}.GenerativeService.BidiGenerateContent"
_VERTEX_LIVE = "/ws/google.cloud.aiplatform.{version}.LlmBidiService/BidiGenerateContent"
_SHUTDOWN_SECONDS = 2

_log = logging.getLogger(__name__)

_LONGEST_REASON = 123  # Bytes, by the WebSocket standard.

_LONGEST_TEXT = 5000
_LANGUAGES_OF_VOICES: dict[str, Lang] = {"fr": "fr", "ff_": "fr"}  # By the start of the name.
_USUAL_LANGUAGE: Lang = "en"
_NO_MODEL = (
    "The offline engine has no language model. It serves only the Live API, and "
    'generateContent with responseModalities ["AUDIO"].'
)


@dataclass(frozen=True)
class Endpoint:
    base_url: str
    ca_file: Path
    """The certificate that a client must trust. It is deleted when the server stops."""


class OfflineEngine:
    def __init__(
        self,
        models: Path,
        *,
        whisper: str = "base",
        sloppy_seed: int | None = None,
        dialogue: DialogueFactory = Receptionist,
    ) -> None:
        self._recogniser = Recogniser(models, whisper)
        self._voices = Voices(models)
        self._sloppy_seed = sloppy_seed
        self._dialogue = dialogue

    def prepare(self, languages: Iterable[Lang]) -> list[str]:
        """Download, load and warm the models, and return notices for the user. Blocks.

        This is optional: each model is otherwise loaded when a call first needs it.
        """
        self._recogniser.prepare()
        return [note for lang in dict.fromkeys(languages) for note in self._voices.prepare(lang)]

    @asynccontextmanager
    async def serve(self, chat: "ChatModel | None" = None) -> AsyncIterator[Endpoint]:
        """Listen on a free port, on the running event loop. `chat` takes the rules' place."""
        with _threads() as threads, _certificates() as (ca_file, server_file), _port() as listener:
            workers = Workers(threads, self._recogniser, self._voices)
            app = Starlette(routes=self._routes(workers, chat))
            async with _Server(_config(app, server_file)).running(listener):
                yield Endpoint(f"https://{_HOST}:{listener.getsockname()[1]}", ca_file)

    def _routes(self, workers: Workers, chat: "ChatModel | None") -> list[BaseRoute]:
        live = _LiveSockets(workers, self._dialogue, chat, self._sloppy_seed)
        return [
            WebSocketRoute(_GEMINI_LIVE, live.serve),
            WebSocketRoute(_VERTEX_LIVE, live.serve),
            Route("/{model:path}:generateContent", partial(_speak, workers), methods=["POST"]),
            Route("/{anything:path}", _not_found, methods=["GET", "POST"]),
        ]


class _Server(GuestServer):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._has_started = asyncio.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._has_started.set()

    @asynccontextmanager
    async def running(self, listener: socket.socket) -> AsyncIterator[None]:
        serving = asyncio.create_task(self.serve([listener]))
        serving.add_done_callback(lambda _: self._has_started.set())
        try:
            await self._has_started.wait()
            if not serving.done():  # Otherwise it failed, and its error is raised below.
                yield
        finally:
            self.should_exit = True
            await serving


def _config(app: Starlette, certificate: Path) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ssl_certfile=certificate,
        ws=WebSocketProtocol,
        lifespan="off",
        log_config=None,
        ws_per_message_deflate=False,
        # On loopback a late answer to a ping means a busy machine, never a lost client.
        ws_ping_interval=None,
        # An idle client does not answer the TLS farewell, and would hold up the shutdown.
        headers=[("connection", "close")],
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )


@contextmanager
def _port() -> Iterator[socket.socket]:
    # asyncio turns off Nagle's 40 ms delay only on a socket that names its protocol.
    with socket.socket(proto=socket.IPPROTO_TCP) as listener:
        listener.bind((_HOST, 0))
        yield listener


@contextmanager
def _certificates() -> Iterator[tuple[Path, Path]]:
    authority = trustme.CA()
    with tempfile.TemporaryDirectory(prefix="decroche-") as folder:
        ca_file, server_file = Path(folder, "ca.pem"), Path(folder, "server.pem")
        ca_file.write_bytes(authority.cert_pem.bytes())
        server_file.write_bytes(authority.issue_cert(_HOST).private_key_and_cert_chain_pem.bytes())
        yield ca_file, server_file


@contextmanager
def _threads() -> Iterator[ThreadPoolExecutor]:
    threads = ThreadPoolExecutor(thread_name_prefix="offline-engine")
    try:
        yield threads
    finally:
        threads.shutdown(wait=False, cancel_futures=True)  # Waiting would block the event loop.


# The Live socket


@dataclass(frozen=True)
class _LiveSockets:
    workers: Workers
    dialogue: DialogueFactory
    chat: "ChatModel | None"
    sloppy_seed: int | None

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        try:
            await self._run(socket)
        except* WebSocketDisconnect:
            pass
        except* Exception as errors:
            await _close(socket, errors.exceptions[0])

    async def _run(self, socket: WebSocket) -> None:
        setup = (await _receive(socket)).setup
        if not setup:
            raise BadInputError("the first message must be setup")
        outgoing = OutgoingMessages(setup, is_vertex="aiplatform" in socket.url.path)
        session = Session(setup, await self._begin(setup), outgoing, self.workers)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(session.converse())
            tasks.create_task(_write(socket, outgoing))
            tasks.create_task(_read(socket, session))

    async def _begin(self, setup: Setup) -> SessionState:
        instruction = setup.system_instruction.text
        dialogue = await self.workers.run(self._new_dialogue, setup)
        usage = Usage(text_tokens(instruction) + json_tokens(setup.tools))
        return SessionState(dialogue, usage, Sloppiness(self.sloppy_seed))

    def _new_dialogue(self, setup: Setup) -> Dialogue:
        if self.chat is None:
            return self.dialogue(setup.system_instruction.text)
        from decroche_offline.chat_dialogue import ChatDialogue

        config = setup.generation_config
        lang = _language(config.speech_config.language_code, config.voice)
        return ChatDialogue(self.chat, setup, lang)


async def _read(socket: WebSocket, session: Session) -> None:
    while True:
        try:
            async with asyncio.timeout(session.caller_input.stall_timeout()):
                message = await _receive(socket)
        except TimeoutError:
            session.caller_input.end_stream()
        else:
            await session.take(message)


async def _write(socket: WebSocket, outgoing: OutgoingMessages) -> None:
    while True:
        await socket.send_json(await outgoing.next())


async def _receive(socket: WebSocket) -> ClientMessage:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(frame["code"])
    return parse(ClientMessage, frame.get("text") or frame.get("bytes") or "")


async def _close(socket: WebSocket, error: Exception) -> None:
    code = _close_code(error)
    if code == status.WS_1011_INTERNAL_ERROR:
        # A reason is too short to hold a mend, and only our own bugs need a traceback.
        cause = None if isinstance(error, DecrocheError) else error
        _log.error("The offline engine failed: %s", error, exc_info=cause)
    reason = str(error).encode()[:_LONGEST_REASON].decode(errors="ignore")
    with suppress(WebSocketDisconnect, RuntimeError):  # The client may have left first.
        await socket.close(code, reason)


def _close_code(error: Exception) -> int:
    if isinstance(error, BadInputError):
        return status.WS_1007_INVALID_FRAME_PAYLOAD_DATA
    return status.WS_1011_INTERNAL_ERROR


# Text to speech


async def _speak(workers: Workers, request: Request) -> JSONResponse:
    try:
        asked = parse(GenerateContentRequest, await request.body())
        config = asked.generation_config
        if config.response_modalities != ["AUDIO"]:
            return await _not_found(request)
        text, lang = _text(asked), _language(config.speech_config.language_code, config.voice)
        pcm = await workers.synthesise(text, lang, config.voice)
    except BadInputError as error:
        return _error(HTTPStatus.BAD_REQUEST, "INVALID_ARGUMENT", str(error))
    except SpeechModelError as error:
        # Not a 5xx, which clients retry: a missing voice stays missing.
        return _error(HTTPStatus.BAD_REQUEST, "FAILED_PRECONDITION", str(error))
    usage = Usage(text_tokens(text), audio_tokens(pcm, ASSISTANT_RATE)).metadata("candidates")
    content = audio_content(write_wav([pcm], ASSISTANT_RATE), "audio/wav")
    candidate = {"content": content, "finishReason": "STOP"}
    return JSONResponse({"candidates": [candidate], "usageMetadata": usage})


async def _not_found(request: Request) -> JSONResponse:
    return _error(HTTPStatus.NOT_FOUND, "NOT_FOUND", _NO_MODEL)


def _text(asked: GenerateContentRequest) -> str:
    text = " ".join(content.text for content in asked.contents).strip()
    if not 0 < len(text) <= _LONGEST_TEXT:
        raise BadInputError(f"contents: expected 1 to {_LONGEST_TEXT} characters of text to speak")
    return text


def _language(code: str | None, voice: str | None) -> Lang:
    """Gemini guesses a missing language from the text. Here, only a voice's name can tell."""
    if not code:
        name = (voice or "").partition(":")[2]
        named = (lang for start, lang in _LANGUAGES_OF_VOICES.items() if name.startswith(start))
        return next(named, _USUAL_LANGUAGE)
    try:
        return spoken_language(code)
    except BadInputError as error:
        raise BadInputError(f"languageCode: {error}") from None


def _error(code: HTTPStatus, status: str, message: str) -> JSONResponse:
    return JSONResponse({"error": {"code": code, "message": message, "status": status}}, code)
