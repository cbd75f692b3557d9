"""The chat protocol against a real llama.cpp server, with the smallest chat model that it serves.

That model is far too small to be a receptionist. It is asked only for what shows that the server
takes our messages, tools and schema, and that we read its answers.
"""

import socket
import subprocess
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import pytest

from decroche_app.evaluation.callers.llm import LlmCaller, chat_player
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.reports.files import load_run
from decroche_offline.chat_model import ChatModel
from decroche_offline.server import OfflineEngine
from tests.llama.conversion import write_gguf
from tests.offline.fakes import Received, answer, ask, do_without_speech_models, live
from tests.offline.test_chat_dialogue import TOOLS
from tests.support.prerequisites import program

pytestmark = pytest.mark.timeout(600)

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CALL = '<tool_call>\n{"name": "look", "arguments": {"day": "lundi"}}\n</tool_call>'


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    server = program("llama-server", install="install llama.cpp")
    weights = tmp_path_factory.mktemp("llama") / "model.gguf"
    write_gguf(MODEL, weights)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    template = Path(__file__).with_name("template.jinja")
    options = f"--host 127.0.0.1 --port {port} --jinja --parallel 1 --temp 0 --predict 120"
    command = [server, "--model", weights, "--chat-template-file", template, *options.split()]
    with subprocess.Popen([*command, "--threads", "1", "--log-disable"]) as process:
        try:
            while not _is_ready(port):
                assert process.poll() is None, "llama-server did not start"
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.terminate()


def _is_ready(port):
    with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
        return True
    return False


@pytest.fixture
async def model(url):
    opened = ChatModel(url, MODEL, None, seconds=300)
    await opened.check()
    yield opened
    await opened.close()


@pytest.fixture
async def endpoint(model, monkeypatch, tmp_path):
    do_without_speech_models(monkeypatch)
    async with OfflineEngine(tmp_path).serve(model) as served:
        yield served


async def test_its_words_are_spoken(endpoint):
    async with live(endpoint, "Be brief.", tools=TOOLS) as session:
        assert "Paris" in (await ask(session, "What is the capital of France?")).said


async def test_its_tool_call_is_made_and_it_goes_on_from_the_result(endpoint):
    async with live(endpoint, "Repeat what the user says, exactly.", tools=TOOLS) as session:
        await session.send_realtime_input(text=CALL)
        call = (await Received.until(session, "tool_call")).call
        assert (call.name, call.args) == ("look", {"day": "lundi"})
        await answer(session, call)
        assert await anext(aiter(session.receive()))


async def test_as_the_caller_it_is_held_to_the_schema_of_a_move(model):
    async def no_code():
        return None

    (scenario,) = load_scenarios(["first-booking-en"])
    caller = LlmCaller(chat_player(model), scenario, "Brief.", seed=1, read_code=no_code)
    await caller.reply("Hello.")
    assert (await caller.reply("What is your name?")).say


def test_it_takes_the_real_instruction_and_tools(url, decroche, monkeypatch, tmp_path):
    do_without_speech_models(monkeypatch)
    for name, value in {"URL": url, "MODEL": MODEL, "SECONDS": "500"}.items():
        monkeypatch.setenv(f"DECROCHE_CHAT_{name}", value)
    decroche("simulate", "hangs-up-early-en", "--out", tmp_path)
    run = load_run(tmp_path)
    assert MODEL in run.setup.live_model
    assert run.results[0].verdict.status in ("passed", "failed")
    assert "caller" in [each.role for each in run.results[0].transcript]
