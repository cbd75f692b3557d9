"""The offline engine: Google's endpoints, on loopback, inside the process that calls them.

google-genai connects only over TLS, so each run makes a certificate authority and throws it away.
"""

import asyncio
import socket
import tempfile
from collections.abc import AsyncIterator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import trustme
import uvicorn
from starlette.applications import Starlette
from starlette.routing import Route, WebSocketRoute

from decroche.guest_server import GuestServer, WebSocketProtocol
from decroche.language.lang import Lang
from decroche_offline.dialogue.receptionist import Receptionist
from decroche_offline.memory import DialogueFactory
from decroche_offline.sockets import LiveSockets
from decroche_offline.speech.recogniser import Recogniser
from decroche_offline.speech.voices import Voices
from decroche_offline.tts import TextToSpeech, not_found
from decroche_offline.workers import Workers

_HOST = "127.0.0.1"
_GEMINI_LIVE = "/ws/google.ai.generativelanguage.{version}.GenerativeService.BidiGenerateContent"
_VERTEX_LIVE = "/ws/google.cloud.aiplatform.{version}.LlmBidiService/BidiGenerateContent"
_SHUTDOWN_SECONDS = 2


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
    async def serve(self) -> AsyncIterator[Endpoint]:
        """Listen on a free port, on the running event loop."""
        with _threads() as threads, _certificates() as (ca_file, server_file), _port() as listener:
            app = self._app(Workers(threads, self._recogniser, self._voices))
            async with _Server(_config(app, server_file)).running(listener):
                yield Endpoint(f"https://{_HOST}:{listener.getsockname()[1]}", ca_file)

    def _app(self, workers: Workers) -> Starlette:
        live = LiveSockets(workers, self._dialogue, self._sloppy_seed)
        routes = [
            WebSocketRoute(_GEMINI_LIVE, live.serve),
            WebSocketRoute(_VERTEX_LIVE, live.serve),
            Route("/{model:path}:generateContent", TextToSpeech(workers).serve, methods=["POST"]),
            Route("/{anything:path}", not_found, methods=["GET", "POST"]),
        ]
        return Starlette(routes=routes)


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
