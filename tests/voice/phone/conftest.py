import pytest

from decroche_app.evaluation.simulation.fake_twilio import twilio_carrier
from tests.support.phone import phone_service


@pytest.fixture
async def carrier():
    async with twilio_carrier() as running:
        yield running


@pytest.fixture
async def phone(service, live, carrier):
    async with phone_service(service.backends, live, carrier) as running:
        await running.set_up()
        yield running
