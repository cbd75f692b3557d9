"""Opens the engine that the settings name: Gemini on Vertex AI, Gemini with a key, or offline."""

import asyncio
import os
import ssl
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import certifi
import google.auth
from google.auth.transport import mtls

from decroche.exceptions import BadInputError
from decroche.language.lang import Lang
from decroche.live.engine import Engine, check_location, live_model
from decroche_app.runtime.settings import Settings
from decroche_app.runtime.storage import google_credentials_explained

if TYPE_CHECKING:
    from decroche_offline.server import Endpoint, OfflineEngine

_SCOPES = ["https://www.googleapis.com/auth/cloud-platform"]


@asynccontextmanager
async def open_engine(
    settings: Settings, languages: Iterable[Lang], notify: Callable[[str], None]
) -> AsyncIterator[Engine]:
    """The offline engine first gets ready for `languages`, and tells `notify` of any fallback."""
    async with AsyncExitStack() as stack:
        if settings.engine_name == "offline":
            endpoint = await stack.enter_async_context(serve_offline(settings, languages, notify))
            engine = loopback_engine("offline", settings, endpoint.base_url, endpoint.ca_file)
        else:
            engine = _google_engine(settings)
        # Left open, the client prints a traceback as the process ends.
        stack.push_async_callback(lambda: engine.live.api_client.aio.aclose())
        yield engine


@asynccontextmanager
async def serve_offline(
    settings: Settings, languages: Iterable[Lang], notify: Callable[[str], None]
) -> AsyncIterator["Endpoint"]:
    offline = _offline_server(settings)
    for notice in await asyncio.to_thread(offline.prepare, languages):
        notify(notice)
    async with offline.serve() as endpoint:
        yield endpoint


def loopback_engine(name: str, settings: Settings, base_url: str, ca_file: Path) -> Engine:
    # The model's name still matters here: it decides which messages the client sends.
    client = {"api_key": "loopback", "vertexai": False}
    live = live_model(settings.live_model, client, base_url=base_url, ca_file=ca_file)
    return Engine(name, live, settings.tts_model)


def describe_engine(settings: Settings) -> str:
    return {
        "vertex": f"Gemini Live ({settings.live_model}) on Vertex AI",
        "gemini": f"Gemini Live ({settings.live_model}) with an API key",
        "offline": "offline (local speech models and a rule-based dialogue; this is not Gemini)",
    }[settings.engine_name]


def _google_engine(settings: Settings) -> Engine:
    client: dict[str, object]
    if settings.engine_name == "gemini" and settings.api_key:
        client = {"vertexai": False, "api_key": settings.api_key.get_secret_value()}
    else:
        location = settings.model_location or settings.location
        check_location(location, [settings.live_model, settings.tts_model, settings.text_model])
        with google_credentials_explained():
            credentials, _ = google.auth.default(scopes=_SCOPES)
        client = {
            "vertexai": True,
            "project": settings.project,
            "location": location,
            "credentials": credentials,
        }
    live = live_model(settings.live_model, client, trust=_trust())
    return Engine(settings.engine_name, live, settings.tts_model, settings.text_model)


def _trust() -> ssl.SSLContext | None:
    """The roots that google-genai would read six times over, at 30 ms each."""
    if mtls.should_use_client_cert():  # type: ignore[no-untyped-call]
        return None  # It must then load that certificate too.
    roots = os.environ.get("SSL_CERT_FILE", certifi.where())
    try:
        return ssl.create_default_context(cafile=roots, capath=os.environ.get("SSL_CERT_DIR"))
    except OSError as error:
        raise BadInputError(f"SSL_CERT_FILE: no certificates in {roots} ({error}).") from None


def _offline_server(settings: Settings) -> "OfflineEngine":
    try:
        from decroche_offline.server import OfflineEngine
    except ModuleNotFoundError as error:
        raise BadInputError(
            f"No engine: the offline one is not installed (no module {error.name}). Set "
            "GOOGLE_API_KEY or the Vertex AI settings, or install the 'offline' extra."
        ) from None
    return OfflineEngine(
        settings.models, whisper=settings.whisper, sloppy_seed=settings.sloppy_seed
    )
