import pytest

from decroche_offline.server import OfflineEngine
from tests.offline.fakes import Counter, counting_engine_with_models, do_without_speech_models


@pytest.fixture
def engine(request, monkeypatch, tmp_path):
    """Its dialogue counts turns. It has real speech models only in a test marked `speech`."""
    if request.node.get_closest_marker("speech"):
        return counting_engine_with_models()
    do_without_speech_models(monkeypatch)
    return OfflineEngine(tmp_path, dialogue=Counter)


@pytest.fixture
async def endpoint(engine):
    async with engine.serve() as endpoint:
        yield endpoint
