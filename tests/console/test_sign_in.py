"""Signing in through IAP, and with the link that a local console prints."""

import asyncio
import time
from types import SimpleNamespace

import httpx
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from fastapi import FastAPI, Response

from decroche_app.console.sign_in import IapAccess
from decroche_app.voice.server import listen, serving
from tests.console.app import MANAGER, OUTSIDER, open_console
from tests.console.pages import hidden_fields, text_of
from tests.console.process import console_process

AUDIENCE = "/projects/123/locations/europe-west9/services/console"
KEYS = {name: ec.generate_private_key(ec.SECP256R1()) for name in ("old", "new", "rogue")}


def assertion(key="old", kid=None, age=0, **changes):
    issued = int(time.time()) - age
    claims = {"iss": "https://cloud.google.com/iap", "aud": AUDIENCE, "email": MANAGER}
    claims = claims | {"iat": issued, "exp": issued + 600} | changes
    given = {name: value for name, value in claims.items() if value is not None}
    return jwt.encode(given, KEYS[key], "ES256", {"kid": kid or key})


def public(name):
    jwk = jwt.algorithms.ECAlgorithm.to_jwk(KEYS[name].public_key(), as_dict=True)
    return jwk | {"kid": name, "alg": "ES256", "use": "sig"}


@pytest.fixture
async def iap(tmp_path):
    iap, google = SimpleNamespace(published=["old"], fetches=0, seconds=0), FastAPI()

    @google.get("/keys")
    async def keys():
        iap.fetches += 1
        return {"keys": list(map(public, iap.published))} if iap.published else Response(None, 503)

    async def get(token, path="/clinics/demo/agenda"):
        return await iap.client.get(path, headers={"x-goog-iap-jwt-assertion": token})

    with listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/keys"
        access = IapAccess(AUDIENCE, url, lambda: iap.seconds)
        async with serving(google, listener), open_console(tmp_path, access) as console:
            transport = httpx.ASGITransport(console.app)
            async with httpx.AsyncClient(transport=transport, base_url="https://console.test") as c:
                iap.client, iap.get, iap.console = c, get, console
                yield iap


async def test_a_member_reaches_their_clinic_and_acts_under_their_address(iap):
    token = assertion(email="Anne@Example.org")
    assert (await iap.get(token, "/")).headers["location"] == "/clinics/demo/agenda"
    assert (await iap.get(assertion(email=OUTSIDER))).status_code == 404
    assert "nobody@example.org" in text_of(
        await iap.get(assertion(email="nobody@example.org"), "/")
    )

    page = await iap.get(token, "/clinics/demo/blocks/new")
    assert page.headers["set-cookie"].startswith("__Host-")
    assert "Secure" in page.headers["set-cookie"]
    form = {"practitioner": "morel", "first_day": "2026-10-19", "last_day": "2026-10-19"}
    headers = {"x-goog-iap-jwt-assertion": token}
    await iap.client.post("/clinics/demo/blocks", data=hidden_fields(page) | form, headers=headers)
    assert [each[:2] for each in await iap.console.audited()] == [(MANAGER, "agenda.block")]


async def test_nothing_but_a_current_assertion_for_this_service_is_believed(iap):
    claims = jwt.decode(assertion(), options={"verify_signature": False})
    refused = {
        "expired": assertion(age=700),
        "not yet issued": assertion(age=-100),
        "for ever": assertion(exp=None),
        "another service": assertion(aud=f"{AUDIENCE}-2"),
        "no audience": assertion(aud=None),
        "another issuer": assertion(iss="https://accounts.google.com"),
        "no address": assertion(email=None),
        "unknown key": assertion("rogue"),
        "another key under a known name": assertion("rogue", kid="old"),
        "unsigned": jwt.encode(claims, None, "none", {"kid": "old"}),
        "symmetric": jwt.encode(claims, "x" * 32, "HS256", {"kid": "old"}),
        "not a token": "a.b.c",
    }
    for reason, token in refused.items():
        assert (await iap.get(token)).status_code == 401, reason
    unsigned = {"x-goog-authenticated-user-email": f"accounts.google.com:{MANAGER}"}
    assert (await iap.client.get("/clinics/demo/agenda", headers=unsigned)).status_code == 401
    assert (await iap.client.get("/sign-in?token=")).status_code == 404
    assert (await iap.client.get("/health")).status_code == 200
    assert iap.fetches == 1


async def test_keys_are_fetched_once_follow_a_rotation_and_outlast_an_outage(iap):
    async def status(key):
        return (await iap.get(assertion(key), "/")).status_code

    iap.published = []
    assert await status("old") == 503
    iap.published, iap.seconds = ["old"], 10
    assert (await asyncio.gather(*(status("old") for _ in range(5))), iap.fetches) == ([303] * 5, 2)
    iap.published, iap.seconds = ["old", "new"], 20
    assert await status("new") == 303
    iap.published, iap.seconds = [], 4000
    assert await status("old") == 303
    iap.published, iap.seconds = ["new"], 4010
    assert await status("old") == 401


async def test_the_printed_link_signs_in_and_the_process_loads_no_engine(tmp_path):
    imports = tmp_path / "imports.txt"
    with imports.open("w") as log:
        async with (
            open_console(tmp_path),
            console_process(tmp_path, "-X", "importtime", stderr=log) as link,
            httpx.AsyncClient(base_url=link.join("/"), trust_env=False) as client,
        ):
            elsewhere = {"Host": "rebound.example"}
            assert (await client.get("/")).status_code == 401
            assert (await client.get("/sign-in?token=é")).status_code == 401
            assert (await client.get(link, headers=elsewhere)).status_code == 401

            cookie = (await client.get(link)).headers["set-cookie"]
            assert ("HttpOnly" in cookie, "SameSite=lax" in cookie) == (True, True)
            assert "Tilleuls" in text_of(await client.get("/"))
            assert (await client.get("/clinics/demo-en/audit")).status_code == 200
            assert (await client.get("/", headers=elsewhere)).status_code == 401

    assert "decroche_app.console.service" in imports.read_text()
    assert [e for e in ("google.adk", "google.genai") if e in imports.read_text()] == []


@pytest.mark.parametrize(
    ("variables", "options", "cause"),
    [
        ({}, ["--host", "127.0.0.2"], "--host: without IAP"),
        ({"K_SERVICE": "console"}, [], "DECROCHE_IAP_AUDIENCE: set it"),
        ({"DECROCHE_IAP_AUDIENCE": "console"}, [], "write /projects/NUMBER"),
    ],
)
def test_local_sign_in_is_for_this_machine_only(decroche, monkeypatch, variables, options, cause):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    outcome = decroche("serve", "console", "--port", "0", *options)
    assert (outcome.status, cause in outcome.err) == (2, True)
