"""The options that `decroche simulate` and `decroche eval` share, checked and settled."""

from pathlib import Path
from typing import Any

from decroche.exceptions import BadInputError
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.options import RULES, RunOptions, default_caller, new_report_folder
from decroche_app.runtime.settings import Settings, load_settings


def read_run_options(command: str, given: dict[str, Any]) -> RunOptions:
    settings = _settings(command, given)
    scenarios = load_scenarios(
        given["names"] or (), _path(given["scenarios"]), tags=given.get("tags") or ()
    )
    default_model, default_tts = default_caller(settings)
    caller_model = given["caller_model"] or default_model
    if given["persona"] and caller_model == RULES:
        raise BadInputError("--persona needs a language model as the caller: see --caller-model.")
    return RunOptions(
        settings=settings,
        scenarios=scenarios,
        modes=tuple(dict.fromkeys(given["modes"] or ["text"])),
        folder=new_report_folder(settings, command, _path(given["out"])),
        runs=given["runs"],
        seed=given["seed"],
        caller_model=caller_model,
        caller_tts=given["caller_tts"] or default_tts,
        voice=given["voice"],
        language=given["language"],
        persona=given["persona"],
    )


def _settings(command: str, given: dict[str, Any]) -> Settings:
    settings = load_settings(_path(given["data"]), command)
    if not given["sloppy"]:
        return settings
    if settings.engine_name != "offline":
        raise BadInputError("--sloppy is the offline engine's: set DECROCHE_ENGINE=offline.")
    return settings.model_copy(update={"sloppy_seed": given["seed"]})


def _path(given: str | None) -> Path | None:
    return Path(given) if given else None
