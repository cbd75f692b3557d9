import pytest

from tests.agent.desk_call import CAMILLE, HOME, LEA, LEO, STRANGER, DeskCall, book_for, put_on_file
from tests.support.clinics import slot_at


@pytest.fixture
async def call(sqlite_store):
    """From the Martins' phone. Camille has Monday at 8:30, Léo 9:00, and a stranger 9:30."""
    call = DeskCall(sqlite_store, number=HOME)
    await put_on_file(call.agenda, CAMILLE, LEO, LEA, STRANGER)
    for patient, time in ((CAMILLE, "08:30"), (LEO, "09:00"), (STRANGER, "09:30")):
        await book_for(call.agenda, patient, slot_at(time))
    return call


@pytest.fixture
def web_call(call):
    return DeskCall(call.store, name="web")
