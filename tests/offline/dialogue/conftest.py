import pytest

from tests.offline.dialogue.calls import OPEN_CALLS


@pytest.fixture(autouse=True)
def _hang_up():
    yield
    while OPEN_CALLS:
        OPEN_CALLS.pop().close()
