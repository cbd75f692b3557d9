"""Which of Twilio's hosts is asked. Each request is then sent to a stand-in on loopback."""

from urllib.parse import urlsplit

import pytest
from twilio.http.async_http_client import AsyncTwilioHttpClient

from decroche.exceptions import BadInputError
from decroche.messaging.paging import new_page
from decroche_app.runtime.settings import load_settings
from decroche_app.runtime.sms_carrier import open_carrier
from tests.messaging.practice import PHONE, texting_clinic
from tests.messaging.twilio_stub import twilio_stub
from tests.support.clinics import NOW
from tests.voice.phone.office import PUBLIC_URL, phone_office, verbs

regions = pytest.mark.parametrize(
    ("region", "host"),
    [
        ("", "api.twilio.com"),
        ("ie1", "api.dublin.ie1.twilio.com"),
        ("IE1", "api.dublin.ie1.twilio.com"),
        ("us1", "api.ashburn.us1.twilio.com"),
    ],
)


@pytest.fixture
def configure(monkeypatch):
    """Return the settings without their stand-in, and a list of the hosts that get asked."""

    def with_variables(variables, region):
        hosts, request = [], AsyncTwilioHttpClient.request
        stand_in = variables.pop("DECROCHE_TWILIO_URL")

        def to_loopback(self, method, url, **options):
            hosts.append(urlsplit(url).netloc)
            return request(self, method, stand_in + urlsplit(url).path, **options)

        monkeypatch.setattr(AsyncTwilioHttpClient, "request", to_loopback)
        for name, value in (variables | {"DECROCHE_TWILIO_REGION": region}).items():
            monkeypatch.setenv(name, value)
        return load_settings(), hosts

    return with_variables


@regions
async def test_a_call_is_transferred_in_its_region(
    service, live, carrier, configure, monkeypatch, region, host
):
    settings, hosts = configure(carrier.environment(PUBLIC_URL), region)
    monkeypatch.setattr(carrier, "account", lambda _: settings.twilio_account)
    async with phone_office(service.backends, live, carrier) as office:
        await office.set_up()
        async with office.greeted_call() as stage:
            await stage.model.start_tool("transfer")
            assert verbs(await stage.call.ended()) == ["Stream", "Dial", "Hangup"]

    assert hosts == [host]


@regions
async def test_a_text_leaves_from_its_region_and_asks_for_retries(configure, region, host):
    clinic = texting_clinic()
    async with twilio_stub() as twilio:
        settings, hosts = configure(twilio.variables(), region)
        async with open_carrier(settings) as carrier:
            receipt = await carrier.send(clinic, new_page(clinic, PHONE, "Hello", NOW), NOW)

    assert (receipt.outcome, hosts) == ("sent", [host])
    assert urlsplit(twilio.posted[0]["StatusCallback"]).fragment == "rc=3&rp=all"


@pytest.mark.parametrize("region", ["dublin", "eu", "ie1.example.org/"])
def test_an_unknown_region_is_refused(monkeypatch, region):
    monkeypatch.setenv("DECROCHE_TWILIO_REGION", region)

    with pytest.raises(BadInputError, match=r"DECROCHE_TWILIO_REGION: .*'ie1'"):
        load_settings()
