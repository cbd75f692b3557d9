import pytest

from decroche_app.evaluation.simulation.fake_twilio import twilio_carrier
from tests.voice.phone.office import phone_office


@pytest.fixture
async def carrier():
    async with twilio_carrier() as running:
        yield running


@pytest.fixture
async def office(service, live, carrier):
    async with phone_office(service.backends, live, carrier) as running:
        await running.set_up()
        yield running
