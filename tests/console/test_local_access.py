import httpx
import pytest

from tests.console.app import open_console
from tests.console.pages import text_of
from tests.console.process import console_process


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
