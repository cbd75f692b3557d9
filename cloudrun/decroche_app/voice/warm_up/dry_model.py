"""A Live server on loopback that sends one message of each kind, for the libraries to read."""

import base64
import datetime as dt
import json
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from websockets.asyncio.server import ServerConnection, serve

from decroche.audio.pcm import ASSISTANT_RATE, mime_type, silence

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
_LAST_TURN: list[dict[str, Any]] = [
    {"serverContent": {"interrupted": True}},
    {"serverContent": {"inputTranscription": {"text": "…"}}},
    {"serverContent": {"modelTurn": {"role": "model", "parts": [{"inlineData": _AUDIO}]}}},
    {"serverContent": {"outputTranscription": {"text": "…"}}},
    {"usageMetadata": {"promptTokensDetails": _TOKENS, "responseTokensDetails": _TOKENS}},
    {"serverContent": {"turnComplete": True}},
]


@asynccontextmanager
async def dry_model(folder: Path) -> AsyncIterator[tuple[str, Path]]:
    """Yield its address, and the certificate to trust: google-genai connects only over TLS."""
    certificate, tls = folder / "dry.pem", ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    certificate.write_bytes(_key_and_certificate())
    tls.load_cert_chain(certificate)
    async with serve(_converse, _HOST, 0, ssl=tls) as server:
        (listener,) = server.sockets
        yield f"https://{_HOST}:{listener.getsockname()[1]}", certificate


async def _converse(socket: ServerConnection) -> None:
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
