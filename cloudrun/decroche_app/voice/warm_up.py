"""Pays, before the service is ready, for all that the libraries put off until their first use.

ADK imports half of itself in its first session, and pydantic builds each schema when it is first
needed. Either would stall the first caller, and every other call on the event loop. So a made-up
booking is held in each language: running the real code finds whatever is lazy in it, where a list
of modules would go out of date.

These dry calls use a temporary store, and a Live server on loopback that sends one message of each
kind. Nothing is written to the service's store, or sent to its model.
"""

import asyncio
import base64
import datetime as dt
import json
import logging
import ssl
import tempfile
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from google.genai import types
from websockets.asyncio.server import ServerConnection, serve

from decroche.agent.call_context import CallContext
from decroche.agent.caller_state import CallerState
from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, mime_type, silence
from decroche.audio.speech_detection import SpeechDetector
from decroche.call.phrases import Phrasebook
from decroche.clinic.changes import save_clinic
from decroche.consent.ledger import Ledger
from decroche.exceptions import StoreError
from decroche.language import detect_danger, is_consent, parse_day
from decroche.language.claims import find_claims
from decroche.language.lang import LANGS, Lang, words_of
from decroche.language.masking import mask_phones
from decroche.language.read_back import states_details, strays_from
from decroche.language.voice_service import VoiceServiceWords
from decroche.live.engine import Engine
from decroche.live.events import AssistantAudio, TurnComplete
from decroche.live.sdk_patches import open_client
from decroche.live.session import LiveSession
from decroche.records.clinic import Clinic
from decroche.records.collections import clinic_path
from decroche.records.text import why_unreachable
from decroche.services import ClinicServices
from decroche.storage.documents import Store
from decroche.storage.sqlite import SqliteStore
from decroche_app.runtime.engines import loopback_engine
from decroche_app.runtime.settings import Settings

_SECONDS_FOR_THE_STORE = 2
_SECONDS_IN_ALL = 30
_SOUND = silence(0.1, CALLER_RATE)
_HOST = "127.0.0.1"
_TOOL_CALLS = {
    "find_slots": {"visit_type": "visit"},
    "propose_booking": {
        "slot_id": "S1",
        "first_name": "Anne",
        "last_name": "Martin",
        "birth_date": "3/3/1970",
    },
}
_AUDIO = {
    "mimeType": mime_type(ASSISTANT_RATE),
    "data": base64.b64encode(silence(0.02, ASSISTANT_RATE)).decode(),
}
_TOKENS = [{"modality": "AUDIO", "tokenCount": 1}]
_LAST_TURN: list[object] = [
    {"serverContent": {"interrupted": True}},
    {"serverContent": {"inputTranscription": {"text": "…"}}},
    {"serverContent": {"modelTurn": {"role": "model", "parts": [{"inlineData": _AUDIO}]}}},
    {"serverContent": {"outputTranscription": {"text": "…"}}},
    {"usageMetadata": {"promptTokensDetails": _TOKENS, "responseTokensDetails": _TOKENS}},
    {"serverContent": {"turnComplete": True}},
]

_log = logging.getLogger(__name__)


async def warm_up(settings: Settings, engine: Engine, store: Store) -> None:
    """A failure is only logged: a slow first call is better than no service."""
    try:
        async with asyncio.timeout(_SECONDS_IN_ALL), asyncio.TaskGroup() as steps:
            steps.create_task(_connect(store))
            steps.create_task(_hold_dry_calls(settings))
        open_client(engine.live)
        _ = engine.live.api_client  # This and the next line are for synthesising phrases.
        types.GenerateContentResponse.model_rebuild()
    except Exception:
        _log.warning("The warm-up failed, so the first call may be slow.", exc_info=True)


async def _connect(store: Store) -> None:
    """A store that is down must not keep the service from starting: calls still take messages."""
    with suppress(StoreError, TimeoutError):
        await asyncio.wait_for(store.get([clinic_path("warm-up")]), _SECONDS_FOR_THE_STORE)


async def _hold_dry_calls(settings: Settings) -> None:
    SpeechDetector().feed(_SOUND, 0)
    with tempfile.TemporaryDirectory(prefix="decroche-") as name:
        store = SqliteStore(Path(name, "dry.sqlite"))
        try:
            async with _dry_model(Path(name)) as (address, certificate):
                engine = loopback_engine("dry", settings, address, certificate)
                for lang in LANGS:
                    await _hold_dry_call(engine, store, lang)
        finally:
            await store.close()


async def _hold_dry_call(engine: Engine, store: Store, lang: Lang) -> None:
    sample = words_of(VoiceServiceWords, lang).sample_caller
    clinic = Clinic.model_validate(
        {
            "id": f"dry-{lang}",
            "name": "Dry",
            "language": lang,
            "country": sample.country,
            "time_zone": sample.time_zone,
            "visit_types": [{"id": "visit", "name": "consultation", "minutes": 30}],
            "practitioners": [{"id": "roy", "name": "Dr Roy", "hours": {"tuesday": "09:00-12:00"}}],
        }
    )
    await save_clinic(store, clinic)
    context = CallContext(ClinicServices(store, clinic), Ledger("dry"), CallerState(sample.number))
    await _converse(engine, context)
    _check_words(context, sample.reply)
    why_unreachable(clinic, sample.number)
    phrasebook = Phrasebook(context.sentences)
    phrasebook.speech(phrasebook.words.fixed.notice, phrasebook.words.fixed.recording_notice)


async def _converse(engine: Engine, context: CallContext) -> None:
    session, has_spoken = LiveSession(engine, context), False
    session.send_text("…")
    session.send_audio(_SOUND)
    async with aclosing(session.events()) as events:
        async for event in events:
            has_spoken |= isinstance(event, AssistantAudio)
            if has_spoken and isinstance(event, TurnComplete):
                return


def _check_words(context: CallContext, reply: str) -> None:
    """Run the guard's checks. `confirm` itself would wait for the caller's transcript."""
    lang, proposal = context.clinic.language, context.ledger.open_proposal
    if proposal is None:
        raise RuntimeError("The dry call's tools proposed nothing.")
    read_back, details = proposal.read_back, proposal.details
    states_details(read_back, details, lang=lang)
    strays_from(read_back, details, lang=lang)
    find_claims(read_back, lang=lang)
    mask_phones(read_back)
    is_consent(reply, lang=lang, start=details.start, practitioner=details.practitioner)
    detect_danger(reply, lang=lang)
    parse_day(reply, lang=lang, today=details.start.date())


@asynccontextmanager
async def _dry_model(folder: Path) -> AsyncIterator[tuple[str, Path]]:
    """Yield its address, and the certificate to trust: google-genai connects only over TLS."""
    certificate, tls = folder / "dry.pem", ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    certificate.write_bytes(_key_and_certificate())
    tls.load_cert_chain(certificate)
    async with serve(_play_the_model, _HOST, 0, ssl=tls) as server:
        (listener,) = server.sockets
        yield f"https://{_HOST}:{listener.getsockname()[1]}", certificate


async def _play_the_model(socket: ServerConnection) -> None:
    await socket.recv()
    await socket.send(json.dumps({"setupComplete": {}}))
    for name, arguments in _TOOL_CALLS.items():
        call = {"id": name, "name": name, "args": arguments}
        await socket.send(json.dumps({"toolCall": {"functionCalls": [call]}}))
        # ADK runs no tool of an older model until its turn has ended.
        await socket.send(json.dumps({"serverContent": {"turnComplete": True}}))
        while "tool_response" not in json.loads(await socket.recv()):
            pass
    for message in _LAST_TURN:
        await socket.send(json.dumps(message))
    await socket.wait_closed()


def _key_and_certificate() -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), dt.datetime.now(dt.UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, _HOST)])
    hour = dt.timedelta(hours=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - hour, now + hour)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(_HOST))]), False)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private + certificate.public_bytes(Encoding.PEM)
