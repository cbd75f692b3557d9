import pytest

from tests.agent.tool_calls import (
    CAMILLE,
    HOME,
    LEA,
    LEO,
    STRANGER,
    ToolCaller,
    book_for,
    put_on_file,
)
from tests.support.clinics import slot_at


@pytest.fixture
async def call(sqlite_store):
    """From the Martins' phone. Camille has Monday at 8:30, Léo 9:00, and a stranger 9:30."""
    call = ToolCaller(sqlite_store, number=HOME)
    await put_on_file(call.agenda, CAMILLE, LEO, LEA, STRANGER)
    for patient, time in ((CAMILLE, "08:30"), (LEO, "09:00"), (STRANGER, "09:30")):
        await book_for(call.agenda, patient, slot_at(time))
    return call


@pytest.fixture
def web_call(call):
    return ToolCaller(call.store, name="web")
