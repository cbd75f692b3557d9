"""The ADK project that a run leaves in its report's folder, and the cases in it.

This is all that `decroche eval` and the `adk eval` process agree on: they share no memory, only
these files.
"""

import shlex
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from google.genai import types
from pydantic import BaseModel

from decroche.exceptions import BadInputError
from decroche.live.engine import language_code, speech_config
from decroche_app.evaluation.catalogue import Scenario, load_scenario
from decroche_app.evaluation.options import PlannedCall, RunOptions
from decroche_app.evaluation.reports.files import write_whole
from decroche_app.evaluation.results import Mode
from decroche_app.evaluation.scenario import Line

APP_NAME = "receptionist"
LOOPBACK_URL, LOOPBACK_CA_FILE = "EVAL_LOOPBACK_URL", "EVAL_LOOPBACK_CA_FILE"
"""The variables that tell the `adk eval` process where the offline engine is."""

_AGENT_MODULE = '''\
"""Written by `decroche eval`, for `adk eval` and `adk web` to load."""

from pathlib import Path

from decroche_app.evaluation.adk.app import build_app

app = build_app(report_folder=Path(__file__).parents[2])
'''


@dataclass(frozen=True)
class Case(PlannedCall):
    """Each run is a case of its own, as ADK tells neither agent nor caller which run it is in."""

    @property
    def id(self) -> str:
        return f"{self.scenario.name}.{self.mode}.{self.run}"

    @property
    def is_fixed(self) -> bool:
        return bool(self.scenario.caller.lines)

    @property
    def written_lines(self) -> list[Line]:
        """What the caller says whatever they hear: the opening, then any fixed lines."""
        lines = [Line(say=self.scenario.caller.opening)]
        for line in self.scenario.caller.lines:
            if line.say:
                lines.append(line)
            if line.hang_up:
                break
        return lines[: self.scenario.file.turn_limit]

    def to_state(self) -> dict[str, Any]:
        return {**vars(self), "scenario": str(self.scenario.path.resolve())}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Self:
        fields: dict[str, Any] = {**state, "scenario": load_scenario(Path(state["scenario"]))}
        return cls(**fields)


def cases_of(options: RunOptions) -> list[Case]:
    def case(scenario: Scenario, mode: Mode, run: int) -> Case:
        voice = options.voice_for(scenario) if mode == "audio" else None
        return Case(scenario, mode, run, options.seed, options.persona_for(scenario), voice)

    return [
        case(scenario, mode, run)
        for mode in options.modes
        for scenario in options.scenarios
        for run in range(1, options.runs + 1)
    ]


@dataclass(frozen=True)
class Batch:
    """The cases that one `adk eval` can run: its config has room for one voice and language."""

    name: str
    """The eval set's id."""
    speech: types.SpeechConfig | None
    """The caller's, or None in text."""
    cases: list[Case] = field(default_factory=list)


def batches_of(cases: Iterable[Case], language: str | None) -> list[Batch]:
    batches: dict[str, Batch] = {}
    for case in cases:
        batch = _empty_batch_for(case, language)
        batches.setdefault(batch.name, batch).cases.append(case)
    return list(batches.values())


def _empty_batch_for(case: Case, language: str | None) -> Batch:
    if case.voice is None:
        return Batch("text", None)
    clinic_language = language_code(case.scenario.clinic)
    name = f"audio_{clinic_language.replace('-', '_')}"  # ADK allows no hyphen here.
    return Batch(name, speech_config(case.voice, language or clinic_language))


@dataclass(frozen=True)
class Project:
    """Where each file is."""

    report_folder: Path

    @property
    def root(self) -> Path:
        return self.report_folder / "adk"

    @property
    def agent(self) -> Path:
        return self.root / APP_NAME

    @property
    def web_command(self) -> str:
        return shlex.join([str(Path(sys.executable).with_name("adk")), "web", str(self.root)])

    def create(self) -> None:
        if self.root.exists():
            raise BadInputError(
                f"{self.root} is an earlier run's: choose another folder for --out."
            )
        write_whole(self.agent / "__init__.py", "from . import agent\n")
        write_whole(self.agent / "agent.py", _AGENT_MODULE)

    def add_batch(self, name: str, eval_set: BaseModel, config: BaseModel) -> None:
        for file, content in (self.eval_set(name), eval_set), (self.config(name), config):
            write_whole(file, content.model_dump_json(indent=2, exclude_none=True))

    def eval_set(self, batch: str) -> Path:
        return self.agent / f"{batch}.evalset.json"

    def config(self, batch: str) -> Path:
        return self.agent / f"{batch}.config.json"

    def log(self, batch: str) -> Path:
        return self.agent / f"{batch}.log"

    def results(self, batch: str) -> Path | None:
        history = self.agent / ".adk" / "eval_history"
        return next(history.glob(f"{APP_NAME}_{batch}_*.evalset_result.json"), None)

    def call(self, case_id: str) -> Path:
        """Written as soon as the call ends. ADK saves nothing until every case is judged."""
        return self.agent / "calls" / f"{case_id}.json"
