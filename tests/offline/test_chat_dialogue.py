"""A chat model behind the offline engine, between the real Live client and a recorded server."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from google.genai import errors

from decroche.exceptions import BadInputError, EngineError
from decroche_app.runtime.settings import load_settings
from decroche_offline.chat_model import ChatModel
from decroche_offline.server import OfflineEngine
from tests.offline.fakes import Received, answer, do_without_speech_models, live
from tests.support.chat_server import serve_chat

DAY = {"type": "STRING", "description": "As it was said.", "enum": ["lundi", "mardi"]}
LOOK = {
    "name": "look",
    "description": "Look at a day.",
    "parameters": {"type": "OBJECT", "properties": {"day": DAY}, "required": ["day"]},
}
TOOLS = [{"function_declarations": [LOOK, {"name": "end"}]}]


@asynccontextmanager
async def opened(url, key=None):
    model = ChatModel(url, "tiny", key, seconds=30)
    try:
        yield model
    finally:
        await model.close()


@pytest.fixture
def session_with(monkeypatch, tmp_path):
    do_without_speech_models(monkeypatch)

    @asynccontextmanager
    async def connect(*turns):
        async with (
            serve_chat(turns) as chat,
            opened(f"{chat.url}/assistant") as model,
            OfflineEngine(tmp_path).serve(model) as endpoint,
            live(endpoint, "Be brief.", tools=TOOLS) as session,
        ):
            await session.send_realtime_input(text="[key 1]")
            yield session, chat.requests["assistant"]

    return connect


async def test_the_model_gets_what_came_over_the_wire_and_nothing_else(session_with, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-another-server")
    both = {"assistant": "Je regarde.", "tools": [{"look": {"day": "lundi"}}, {"end": "{oops"}]}
    async with session_with(both, {"assistant": "Voilà."}) as (session, requests):
        first = (await Received.until(session, "tool_call")).call
        await answer(session, first, "été")
        second = (await Received.until(session, "tool_call")).call
        await answer(session, second)
        said = (await Received.until(session)).said

    assert [(e.name, e.args) for e in (first, second)] == [("look", {"day": "lundi"}), ("end", {})]
    assert said == "Je regarde. Voilà."
    _, last = requests
    assert [(e["role"], e["content"], e.get("tool_call_id")) for e in last["messages"]] == [
        ("system", "Be brief.", None),
        ("user", "[key 1]", None),
        ("assistant", "Je regarde.", None),
        ("tool", '{"found": "été"}', "call-1-0"),
        ("tool", '{"found": "two"}', "call-1-1"),
    ]
    assert [each["function"]["parameters"] for each in last["tools"]] == [
        {"type": "object", "properties": {"day": DAY | {"type": "string"}}, "required": ["day"]},
        {"type": "object", "properties": {}},
    ]
    assert (last["model"], last["authorization"]) == ("tiny", "Bearer none")


async def test_a_model_that_calls_tools_for_ever_is_stopped(session_with):
    async def answer_every_call(session):
        while True:
            await answer(session, (await Received.until(session, "tool_call")).call)

    async with session_with(*[{"tools": [{"end": {}}]}] * 20) as (session, _):
        with pytest.raises(errors.APIError, match="called tools 12 times in a row"):
            await answer_every_call(session)


@pytest.mark.parametrize(
    ("seconds", "response", "message"),
    [
        (31, None, "gave no answer within 30 s"),
        (0, {"status": 401, "text": "Wrong key."}, "answered 401: Wrong key."),
        (0, {"text": "<html>"}, "did not answer with a chat completion"),
        (0, {"text": "{", "content_type": "application/json"}, "did not answer with JSON"),
        (0, {"text": '{"choices": [1]}', "content_type": "application/json"}, "chat completion"),
    ],
)
async def test_a_failure_names_the_model_and_its_address(virtual_clock, seconds, response, message):
    async with serve_chat() as chat, opened(f"{chat.url}/assistant") as model:
        chat.think = lambda _: asyncio.sleep(seconds, response and web.Response(**response))
        with pytest.raises(EngineError, match=f"tiny at {chat.url}/assistant .*{message}"):
            await model.answer([{"role": "user", "content": "Allô ?"}])


async def test_a_server_that_is_not_running_is_found_out_before_any_call(virtual_clock):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        async with opened(f"http://127.0.0.1:{closed.getsockname()[1]}/v1") as model:
            with pytest.raises(EngineError, match="cannot be reached: is its server running"):
                await model.check()


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"CHAT_URL": "http://127.0.0.1/v1"}, "DECROCHE_CHAT_MODEL: set both"),
        ({"CALLER_MODEL": "tiny"}, "DECROCHE_CALLER_MODEL: set both"),
        ({"CHAT_URL": "localhost", "CHAT_MODEL": "tiny"}, "DECROCHE_CHAT_URL: write an address"),
        ({"CHAT_URL": "http://127.0.0.1", "CHAT_MODEL": "tiny", "ENGINE": "gemini"}, "unset it"),
    ],
)
def test_settings_that_would_be_ignored_are_refused(monkeypatch, variables, message):
    monkeypatch.setenv("GOOGLE_API_KEY", "dummy")
    for name, value in variables.items():
        monkeypatch.setenv(f"DECROCHE_{name}", value)
    with pytest.raises(BadInputError, match=message):
        load_settings()
