"""A way in between the production session and its socket, to choose the setup and see the replies.

ADK offers no hook for this, so the engine's model is replaced by one that connects differently.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from dataclasses import replace
from typing import Any

from google.adk.models import Gemini
from google.adk.models.base_llm_connection import BaseLlmConnection
from google.adk.models.llm_request import LlmRequest
from google.genai import types

from decroche.agent.call_context import CallContext
from decroche.exceptions import EngineError
from decroche.live.engine import Engine
from decroche.live.sdk_patches import is_set_up, observe_messages
from decroche.live.session import LiveSession

LiveSetup = dict[str, Any]
"""The fields of a `LiveConnectConfig`, as plain data."""

_Connection = AbstractAsyncContextManager[BaseLlmConnection]


async def production_setup(engine: Engine, desk: CallContext) -> LiveSetup:
    """Return what a real call would send, without connecting."""
    requests: asyncio.Queue[LlmRequest] = asyncio.Queue()

    def note_and_stop(request: LlmRequest) -> _Connection:
        requests.put_nowait(request)
        raise EngineError("Stopped before connecting.")

    try:
        async with aclosing(
            LiveSession(_connecting_by(note_and_stop, engine), desk).events()
        ) as run:
            await anext(run)
    except EngineError:
        if requests.empty():
            raise
    return _setup_of(requests.get_nowait())


def tapped(engine: Engine, setup: LiveSetup, messages: list[types.LiveServerMessage]) -> Engine:
    """Return an engine that opens with `setup`, and adds all that it receives to `messages`."""
    return _connecting_by(lambda _: connect(engine, setup, messages), engine)


@asynccontextmanager
async def connect(
    engine: Engine, setup: LiveSetup, messages: list[types.LiveServerMessage]
) -> AsyncIterator[BaseLlmConnection]:
    async with engine.live.connect(_request_of(engine, setup)) as connection:
        if not is_set_up(connection):
            raise EngineError("The server's first message was not setupComplete.")
        observe_messages(connection, messages.append)
        yield connection


def _connecting_by(connect_by: Callable[[LlmRequest], _Connection], engine: Engine) -> Engine:
    class Intercepted(Gemini):
        def connect(self, llm_request: LlmRequest) -> _Connection:  # type: ignore[override]
            return connect_by(llm_request)

    live = engine.live
    stand_in = Intercepted(
        model=live.model, base_url=live.base_url, client_kwargs=live.client_kwargs
    )
    return replace(engine, live=stand_in)


def _setup_of(request: LlmRequest) -> LiveSetup:
    shared = request.config.model_dump(include={"system_instruction", "tools"}, exclude_none=True)
    return request.live_connect_config.model_dump(exclude_none=True) | shared


def _request_of(engine: Engine, setup: LiveSetup) -> LlmRequest:
    live = types.LiveConnectConfig.model_validate(setup)
    # ADK takes these two from the general config, whatever the Live one says.
    config = types.GenerateContentConfig(
        system_instruction=setup["system_instruction"], tools=live.tools
    )
    return LlmRequest(model=engine.live.model, config=config, live_connect_config=live)
