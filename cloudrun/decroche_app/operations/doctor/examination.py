"""Every check, in order. One that fails stops only those that cannot do without it."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack

from decroche.live.engine import Engine
from decroche_app.operations.doctor.assumptions import ASSUMPTIONS, judge
from decroche_app.operations.doctor.findings import Check, Finding, Patience
from decroche_app.operations.doctor.later_sessions import (
    LANGUAGES,
    PARALLEL_RESULTS,
    RECAP,
    check_languages,
    check_parallel_results,
    check_recap,
)
from decroche_app.operations.doctor.models import (
    ORDINARY_TURN,
    PLAIN_SIGN,
    SPEECH_MODEL,
    TEXT_MODEL,
    check_speech_model,
    check_text_model,
)
from decroche_app.operations.doctor.setup_fields import (
    LIVE_MODEL,
    SETUP,
    check_fields,
    check_live_model,
)
from decroche_app.operations.doctor.storage import check_storage
from decroche_app.operations.doctor.telephony import check_twilio
from decroche_app.operations.doctor.trial_call import TrialCall, throw_away_desk
from decroche_app.operations.doctor.wire import production_setup
from decroche_app.runtime.engines import describe_engine, open_engine
from decroche_app.runtime.settings import Settings

_ENGINE = Check("engine", "Mend what the error names, or choose another DECROCHE_ENGINE.")
_IN_A_SESSION = (SETUP, *ASSUMPTIONS, LANGUAGES, PARALLEL_RESULTS, RECAP)

# The offline engine downloads its models on first use.
_SECONDS_TO_OPEN_THE_ENGINE = 900


async def examine(
    settings: Settings, notify: Callable[[str], None], patience: Patience
) -> AsyncIterator[Finding]:
    async for finding in _open_and_check_engine(settings, notify, patience):
        yield finding
    async for finding in check_storage(settings, patience):
        yield finding
    async for finding in check_twilio(settings, patience):
        yield finding


async def check_engine(engine: Engine, patience: Patience) -> AsyncIterator[Finding]:
    spoke, speech = await check_speech_model(engine, patience)
    yield spoke
    async for finding in check_text_model(engine, patience):
        yield finding
    async for finding in _check_live(engine, speech, patience):
        yield finding


async def _open_and_check_engine(
    settings: Settings, notify: Callable[[str], None], patience: Patience
) -> AsyncIterator[Finding]:
    opened: list[Engine] = []
    async with AsyncExitStack() as stack:

        async def open_it() -> str:
            opened.append(await stack.enter_async_context(open_engine(settings, ["en"], notify)))
            return _describe(settings)

        yield await _ENGINE.run(open_it(), _SECONDS_TO_OPEN_THE_ENGINE)
        if opened:
            async for finding in check_engine(opened[0], patience):
                yield finding
        else:
            for check in (
                SPEECH_MODEL,
                TEXT_MODEL,
                PLAIN_SIGN,
                ORDINARY_TURN,
                LIVE_MODEL,
                *_IN_A_SESSION,
            ):
                yield check.not_run("There is no engine.")


async def _check_live(
    engine: Engine, speech: Mapping[str, bytes], patience: Patience
) -> AsyncIterator[Finding]:
    async with throw_away_desk(patience) as desk:
        setup = await production_setup(engine, desk)
        yield (served := await check_live_model(engine, setup, patience))
        if served.status != "passed":
            for check in _IN_A_SESSION:
                yield check.not_run("No session opened.")
            return
        fields, accepted = await check_fields(engine, setup, patience)
        for finding in fields:
            yield finding
        trace = await TrialCall(engine, accepted, desk, patience).ask_for_a_slot(speech)
        for finding in judge(trace):
            yield finding
        yield await check_languages(engine, accepted, patience)
        yield await check_parallel_results(engine, accepted, desk, patience)
        yield await check_recap(engine, accepted, desk, trace, patience)


def _describe(settings: Settings) -> str:
    if settings.engine_name != "vertex":
        return describe_engine(settings)
    location = settings.model_location or settings.location
    return f"{describe_engine(settings)}, project {settings.project}, location {location}"
