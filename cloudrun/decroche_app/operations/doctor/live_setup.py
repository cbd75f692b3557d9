"""Whether the Live model is served, and which fields and languages of our setup it accepts.

A server refuses a setup as a whole, often without saying why. Adding the fields back one at a time
names the culprit, and leaves a setup on which the other checks can still run.

The setup is the one that a real call sends. ADK offers no hook to see or change it, so the engine's
model is replaced by one that connects differently.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from copy import deepcopy
from dataclasses import replace
from typing import Any

from google.adk.models import Gemini
from google.adk.models.base_llm_connection import BaseLlmConnection
from google.adk.models.llm_request import LlmRequest
from google.genai import types

from decroche.agent.call_context import CallContext
from decroche.exceptions import EngineError
from decroche.language.lang import all_words
from decroche.language.phrases import PhraseWords
from decroche.live.engine import Engine
from decroche.live.sdk_patches import is_set_up, observe_messages
from decroche.live.session import LiveSession
from decroche_app.operations.doctor.findings import Check, Finding, Timeouts

LiveSetup = dict[str, Any]
"""The fields of a `LiveConnectConfig`, as plain data."""

_Connection = AbstractAsyncContextManager[BaseLlmConnection]


LIVE_MODEL = Check(
    "live model",
    "Check the key or credentials, the quota, and that DECROCHE_LIVE_MODEL names a current Live "
    "model. On Vertex AI, set DECROCHE_MODEL_LOCATION to a location that serves it.",
)
SETUP = Check("setup", "The service may be busy, or near its quota. Run this again.")
LANGUAGES = Check(
    "languages",
    "Clinics of that language would get no session. Change its code in "
    "decroche/language/*/phrases.py.",
)

_ESSENTIAL = ("response_modalities", "system_instruction")
_Field = tuple[str, ...]


async def check_live_model(engine: Engine, setup: LiveSetup, timeouts: Timeouts) -> Finding:
    return await LIVE_MODEL.run(_open(engine, _only(setup, [])), timeouts.answer)


async def check_fields(
    engine: Engine, setup: LiveSetup, timeouts: Timeouts
) -> tuple[list[Finding], LiveSetup]:
    """Also return the setup, less what was refused."""
    fields = _fields(setup)
    whole = await SETUP.run(_open(engine, setup), timeouts.answer)
    if whole.status == "passed":
        return [_check(field).passed("Accepted.") for field in fields], setup
    findings: list[Finding] = []
    accepted: list[_Field] = []
    for field in fields:
        if len(field) > 1 and field[:1] not in accepted:
            findings.append(_check(field).not_run(f"{field[0]} was refused."))
            continue
        trial = _open(engine, _only(setup, [*accepted, field]))
        finding = await _check(field).run(trial, timeouts.answer)
        if finding.status == "passed":
            accepted.append(field)
            finding = _check(field).passed("Accepted.")
        findings.append(finding)
    if accepted == fields:
        findings.append(SETUP.failed(f"Refused once, then accepted field by field. {whole.detail}"))
    return findings, _only(setup, accepted)


async def check_languages(engine: Engine, setup: LiveSetup, timeouts: Timeouts) -> Finding:
    """The trial call is in English only."""
    codes = [each.language_code for each in all_words(PhraseWords)]

    async def open_in_each() -> str:
        for code in codes:
            await _open(engine, _in_language(setup, code))
        return f"A session opened in each of {', '.join(codes)}."

    return await LANGUAGES.run(open_in_each(), timeouts.answer)


def _check(field: _Field) -> Check:
    source = "agent/receptionist.py" if field[0] == "tools" else "live/session.py"
    return Check(
        f"setup: {'.'.join(field)}",
        f"Change or drop this field in decroche/{source}, or set DECROCHE_LIVE_MODEL to a model "
        "that takes it. The checks below ran without it.",
    )


async def _open(engine: Engine, setup: LiveSetup) -> str:
    async with _connect(engine, setup, []):
        return "A session opened, with the instruction and audio replies."


def _fields(setup: LiveSetup) -> list[_Field]:
    """Read from the setup itself, so that a field added to the product is checked too."""
    fields: list[_Field] = []
    for name, value in setup.items():
        if name not in _ESSENTIAL:
            parts = ["behavior"] if name == "tools" else value if isinstance(value, dict) else []
            fields += [(name,), *((name, part) for part in parts)]
    return fields


def _only(setup: LiveSetup, fields: list[_Field]) -> LiveSetup:
    reduced = deepcopy(setup)
    for field in reversed(_fields(setup)):
        if field not in fields:
            for holder in _holders(reduced, field):
                holder.pop(field[-1], None)
    return reduced


def _holders(setup: LiveSetup, field: _Field) -> list[dict[str, Any]]:
    if field == ("tools", "behavior"):
        return [each for tool in setup["tools"] for each in tool["function_declarations"]]
    return [setup[field[0]] if len(field) > 1 else setup]


def _in_language(setup: LiveSetup, code: str) -> LiveSetup:
    changed = deepcopy(setup)
    changed.setdefault("speech_config", {})["language_code"] = code
    if "language_codes" in changed.get("input_audio_transcription", {}):
        changed["input_audio_transcription"]["language_codes"] = [code]
    return changed


# Getting between the production session and its socket


async def production_setup(engine: Engine, context: CallContext) -> LiveSetup:
    """Return what a real call would send, without connecting."""
    requests: asyncio.Queue[LlmRequest] = asyncio.Queue()

    def note_and_stop(request: LlmRequest) -> _Connection:
        requests.put_nowait(request)
        raise EngineError("Stopped before connecting.")

    session = LiveSession(_connecting_by(note_and_stop, engine), context)
    try:
        async with aclosing(session.events()) as run:
            await anext(run)
    except EngineError:
        if requests.empty():
            raise
    request = requests.get_nowait()
    shared = request.config.model_dump(include={"system_instruction", "tools"}, exclude_none=True)
    return request.live_connect_config.model_dump(exclude_none=True) | shared


def observed(engine: Engine, setup: LiveSetup, messages: list[types.LiveServerMessage]) -> Engine:
    """Return an engine that opens with `setup`, and adds all that it receives to `messages`."""
    return _connecting_by(lambda _: _connect(engine, setup, messages), engine)


@asynccontextmanager
async def _connect(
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


def _request_of(engine: Engine, setup: LiveSetup) -> LlmRequest:
    live = types.LiveConnectConfig.model_validate(setup)
    # ADK takes these two from the general config, whatever the Live one says.
    config = types.GenerateContentConfig(
        system_instruction=setup["system_instruction"], tools=live.tools
    )
    return LlmRequest(model=engine.live.model, config=config, live_connect_config=live)
