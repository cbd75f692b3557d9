"""The production engines' own set-up, with only the address and the credentials replaced."""

import asyncio
import threading
from functools import partial

import google.auth
import pytest
from google.oauth2.credentials import Credentials

from decroche.agent.call_context import CallContext
from decroche.consent.ledger import Ledger
from decroche.exceptions import BadInputError
from decroche.live.engine import SERVED_IN, live_model
from decroche.live.events import Usage
from decroche.live.session import LiveSession
from decroche.services import ClinicServices
from decroche_app.runtime import engines
from decroche_app.runtime.settings import load_settings
from tests.infra.terraform import local
from tests.support import gemini_rules as rules
from tests.support.clinics import FRENCH
from tests.support.scripted_live import scripted_live

CASES = {
    "gemini": {
        "settings": {"GEMINI_API_KEY": "dummy"},
        "path": "GenerativeService.BidiGenerateContent",
        "header": ("x-goog-api-key", "dummy"),
        "model": "models/gemini-3.8-live",
        "output_count": "responseTokenCount",
    },
    "vertex": {
        "settings": {
            "GOOGLE_GENAI_USE_ENTERPRISE": "true",
            "GOOGLE_CLOUD_PROJECT": "practice",
            "GOOGLE_CLOUD_LOCATION": "europe-west9",
            "DECROCHE_MODEL_LOCATION": "eu",
        },
        "path": "LlmBidiService/BidiGenerateContent",
        "header": ("authorization", "Bearer dummy"),
        "model": "projects/practice/locations/eu/publishers/google/models/gemini-3.8-live",
        "output_count": "candidatesTokenCount",
    },
}


class ExpiredCredentials(Credentials):
    def refresh(self, request):
        is_on_the_loop = threading.current_thread() is threading.main_thread()
        self.token = "fetched on the event loop" if is_on_the_loop else "dummy"


@pytest.mark.parametrize("name", CASES)
async def test_a_session_opens_with_its_credentials(name, monkeypatch, tmp_path, sqlite_store):
    case = CASES[name]
    for variable, value in case["settings"].items():
        monkeypatch.setenv(variable, value)
    monkeypatch.setattr(google.auth, "default", lambda **_: (ExpiredCredentials(None), None))

    async with scripted_live(tmp_path) as live:
        on_loopback = partial(live_model, base_url=live.base_url, ca_file=live.ca_file)
        monkeypatch.setattr(engines, "live_model", on_loopback)
        async with engines.open_engine(load_settings(), ["fr"], print) as engine:
            events = LiveSession(
                engine, CallContext(ClinicServices(sqlite_store, FRENCH), Ledger("call"))
            ).events()
            first_event = asyncio.ensure_future(anext(events))
            model = await live.next_session()
            await model.send({"usageMetadata": {"promptTokenCount": 5, case["output_count"]: 7}})
            assert await first_event == Usage({"other": 5}, {"other": 7})
            await events.aclose()

    header, value = case["header"]
    assert (engine.name, model.setup["model"]) == (name, case["model"])
    assert model.socket.request.path.endswith(case["path"])
    assert model.socket.request.headers[header] == value


@pytest.mark.parametrize("location", ["europe-west1", "global"])
async def test_a_location_that_does_not_serve_the_model_is_refused_at_once(location, monkeypatch):
    settings = CASES["vertex"]["settings"] | {"DECROCHE_MODEL_LOCATION": location}
    for variable, value in settings.items():
        monkeypatch.setenv(variable, value)

    with pytest.raises(BadInputError, match=f"gemini-3.8-live .*in {location}. .* to eu or us"):
        async with engines.open_engine(load_settings(), ["fr"], print):
            pass


def test_the_product_and_terraform_know_the_locations_that_googles_pages_give():
    pages = rules.LIVE_MODELS | rules.SPEECH_MODELS | rules.TEXT_MODELS

    for model, locations in pages.items():
        assert set(SERVED_IN[model]) == set(local("locations_by_model")[model]) == set(locations)
