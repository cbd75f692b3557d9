"""What an operator sees of a call, and the limits that the service keeps."""

import asyncio
import json
import logging
from dataclasses import replace

import pytest
from websockets.asyncio.client import connect

from decroche.exceptions import StoreError
from decroche.live.session import run_config
from decroche.records.base import load
from decroche.records.call import CallRecord
from decroche.storage.documents import Query
from decroche_app.voice.backends import ActiveCalls
from decroche_app.voice.server import listen, serving
from decroche_app.voice.service import create_app
from tests.support.calls import greeted_call
from tests.support.clinics import FRENCH
from tests.support.cloud_logs import cloud_log
from tests.support.scripted_live import FOR_GOOD
from tests.support.service import Service, eventually

TRACE = "4bf92f3577b34da6a3ce929d0e0e4736"


async def book(call):
    await call.assistant_says(await call.propose())
    await call.caller_sends(type="key", key="1")
    return await call.confirm()


async def record_when(service, holds):
    async def found():
        documents = await service.backends.store.query(Query("clinics/demo/calls"))
        return next(filter(holds, (load(CallRecord, each) for each in documents)), None)

    return await eventually(found)


async def test_a_booking_is_logged_and_recorded_without_its_patient(service, live, capsys):
    with cloud_log(capsys) as log:
        async with greeted_call(service, live) as call:
            await book(call)
        record = await record_when(service, lambda each: each.state == "ended")
        (ended,), latencies = log("call_ended"), log("turn_latency")

    assert (ended["outcome"], ended["ended_by"], ended["failed"]) == ("booked", "hang_up", False)
    assert (latencies[0]["kind"], latencies[0]["after_tool"]) == ("greeting", False)
    calls = {(each["clinic"], each["call_id"]) for each in (ended, *latencies)}
    assert calls == {("demo", record.id)}
    assert (record.outcome, (record.expires_at - record.started_at).days) == ("booked", 90)
    ((_, patient),) = await service.agenda().appointments()
    assert (record.line, record.engine) == ("browser", "scripted")
    assert (list(record.patients.values()), record.seconds > 0) == ([patient.id], True)
    assert record.with_name("martin camille") == record
    for secret in ("Camille", "Martin", "39981234"):
        assert secret not in f"{log()} {record}"


@pytest.mark.parametrize(
    "header", [("traceparent", f"00-{TRACE}-00f067aa0ba902b7-01"), ("X-Cloud-Trace-Context", TRACE)]
)
async def test_a_failure_has_its_call_and_trace_but_no_words(service, live, capsys, header):
    with cloud_log(capsys) as log:
        async with connect(service.line(), additional_headers=[header], max_queue=None) as line:
            model, live.refusals = await live.next_session(), [FOR_GOOD]
            await model.socket.send("Camille Martin, and no JSON")
            async for frame in line:
                if isinstance(frame, str) and "engine_unavailable" in frame:
                    break
        (ended,) = await eventually(lambda: log("call_ended"))

    assert (ended["ended_by"], ended["failed"]) == ("engine_error", True)
    assert "ERROR" in [each["severity"] for each in log()]
    assert {(each["call_id"], each["logging.googleapis.com/trace"]) for each in log()} == {
        (ended["call_id"], f"projects/practice/traces/{TRACE}")
    }
    assert "Camille" not in str(log())


def test_an_exception_is_one_line_and_quotes_only_our_own_errors(capsys):
    name = "Camille"
    with cloud_log(capsys) as log:
        try:
            raise StoreError("The store failed.") from KeyError(name)
        except StoreError:
            logging.getLogger("decroche").exception("Oh.")
    (entry,) = log()
    assert "KeyError\n" in entry["stack_trace"]
    assert entry["stack_trace"].endswith("StoreError: The store failed.")
    assert name not in str(entry)


def test_spans_hold_no_content_whatever_the_environment_says(monkeypatch):
    monkeypatch.setenv("ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS", "true")
    monkeypatch.setenv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "SPAN_AND_EVENT")
    telemetry = run_config(FRENCH).telemetry
    assert not telemetry.should_add_content_to_legacy_spans
    assert not telemetry.should_add_content_to_experimental_spans
    assert not telemetry.should_add_content_to_logs


async def test_a_call_past_the_limit_is_refused_until_a_line_is_free(service, live, capsys):
    backends = replace(service.backends, active_calls=ActiveCalls(max_calls=1))
    with listen("127.0.0.1", 0) as listener, cloud_log(capsys) as log:
        small = Service(listener.getsockname()[1], backends)
        async with serving(create_app(backends), listener):
            async with greeted_call(small, live), connect(small.line()) as second:
                refusal = json.loads(await second.recv())
                await second.wait_closed()
            await small.journal()
            async with greeted_call(small, live) as third:
                assert not third.received("error")

    assert (refusal["type"], refusal["code"], second.close_code) == ("error", "busy", 1013)
    assert [each["reason"] for each in log("call_refused")] == ["busy"]


async def test_a_call_shows_signs_of_life_until_the_service_shuts_down(service, live):
    async with greeted_call(service, live) as call:
        first = await record_when(service, lambda each: each.state == "open")
        await record_when(service, lambda each: each.alive_at > first.alive_at)
        turns = len(call.received("turn_complete"))
        service.backends.active_calls.shut_down()
        await eventually(lambda: len(call.received("turn_complete")) > turns)
        await call.caller.send({"type": "played"})
        last = await record_when(service, lambda each: each.state == "ended")
    assert last.ended_by == (await service.journal())[-1]["ended_by"] == "shutdown"


async def test_a_silent_engine_does_not_hold_up_the_journal(service, live):
    async with greeted_call(service, live) as call:
        call.model.socket.transport.pause_reading()
    async with asyncio.timeout(8):  # When a stopping server gives up on its calls.
        assert (await service.journal())[-1]["ended_by"] == "hang_up"
    call.model.socket.transport.abort()


async def fail():
    raise StoreError("Down.")


@pytest.mark.parametrize("mishap", [fail, lambda: asyncio.Event().wait()], ids=["dead", "slow"])
async def test_a_record_that_cannot_be_written_leaves_the_call_alone(
    service, live, monkeypatch, mishap
):
    commit = service.backends.store.commit

    async def commit_all_but_calls(writes):
        await (mishap() if "/calls/" in writes[0].path else commit(writes))

    monkeypatch.setattr(service.backends.store, "commit", commit_all_but_calls)
    async with greeted_call(service, live) as call:
        assert await book(call) == "booked"
    assert (await service.journal())[-1]["ended_by"] == "hang_up"
