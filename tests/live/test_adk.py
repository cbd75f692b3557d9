"""What ADK does by itself at a break, and why `reconnection.py` hides breaks from it."""

import asyncio
from contextlib import aclosing, asynccontextmanager

import pytest
from google.adk.agents import LiveRequestQueue, LlmAgent
from google.adk.runners import InMemoryRunner
from google.genai import errors


@asynccontextmanager
async def bare_adk(client):
    runner = InMemoryRunner(LlmAgent(name="bare", model=client.engine.live), app_name="bare")
    session = await runner.session_service.create_session(app_name="bare", user_id="caller")
    events = runner.run_live(
        user_id="caller",
        session_id=session.id,
        live_request_queue=LiveRequestQueue(),
    )

    async def run():
        async with aclosing(events):
            async for _ in events:
                pass

    running = asyncio.create_task(run())
    try:
        yield running
    finally:
        running.cancel()
        await asyncio.wait([running])


async def test_it_gives_up_at_a_break(client, live):
    async with bare_adk(client) as running:
        await (await live.next_session()).socket.close(1011)

        with pytest.raises(errors.APIError, match="1011"):
            await running


async def test_it_leaves_in_mid_sentence_at_a_go_away(client, live):
    async with bare_adk(client):
        model = await live.next_session()
        await model.say("Je vous propose", complete=False)
        await model.go_away()

        assert await live.next_session() is not model
