"""What can be found wrong before `adk eval` starts, where it would only crash every case."""

import asyncio
import re
from collections.abc import Sequence
from importlib.util import find_spec

from google.adk.models import Gemini

from decroche.exceptions import BadInputError
from decroche.live.engine import check_location
from decroche_app.evaluation.adk.batch import Batch
from decroche_app.evaluation.adk.environment import has_credentials
from decroche_app.evaluation.adk.inside.local_voice import speak
from decroche_app.evaluation.options import LOCAL, RULES, RunOptions
from decroche_app.evaluation.world import check_starting_agendas
from decroche_app.runtime.settings import Settings

NO_JUDGE = "none"


def choose_judge(settings: Settings, given: str | None) -> str | None:
    if given is None:
        return None if settings.engine_name == "offline" else settings.text_model
    if given == NO_JUDGE:
        return None
    _check_model(settings, "--judge", given, NO_JUDGE)
    return given


async def check_ready(options: RunOptions, batches: Sequence[Batch]) -> None:
    if not find_spec("rouge_score"):
        raise BadInputError("`adk eval` is not installed: install the 'eval' extra.")
    if (settings := options.settings).engine_name == "vertex":
        models = [settings.live_model, options.caller_model, options.caller_tts]
        check_location(settings.model_location or settings.location, models)
    _check_model(options.settings, "--caller-model", options.caller_model, RULES)
    await check_starting_agendas(options.scenarios)
    for batch in batches:
        if batch.speech:
            _check_model(options.settings, "--caller-tts", options.caller_tts, LOCAL)
        if batch.speech and options.caller_tts == LOCAL:
            opening = batch.cases[0].scenario.caller.opening
            await asyncio.to_thread(speak, options.settings.models, opening, batch.speech)


def _check_model(settings: Settings, option: str, model: str, without_model: str) -> None:
    """Only Gemini: ADK takes other names, `cloud_tts` among them, as other paid services."""
    if model == without_model:
        return
    if not any(re.fullmatch(pattern, model) for pattern in Gemini.supported_models()):
        raise BadInputError(f"{option}: give a Gemini model or {without_model!r}, not {model!r}.")
    if not has_credentials(settings):
        raise BadInputError(
            f"{option}: {model} needs GOOGLE_API_KEY or the Vertex AI settings. "
            f"Set them, or give {without_model!r}."
        )
