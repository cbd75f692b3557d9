"""What `decroche simulate` and `decroche eval` are asked to do, with every default settled."""

import datetime as dt
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from decroche.exceptions import BadInputError
from decroche_app.evaluation.callers.llm import LlmCaller, Player
from decroche_app.evaluation.callers.rules import ReadCode
from decroche_app.evaluation.callers.words import phrases_in
from decroche_app.evaluation.catalogue import Scenario
from decroche_app.evaluation.results import CallResult, Mode, Setup, Verdict
from decroche_app.runtime.engines import open_caller_model
from decroche_app.runtime.settings import Settings

RULES = "rules"
"""In place of a model's name: the rule-based caller."""
LOCAL = "local"
"""In place of a speech model's name: this machine's voices."""

NEEDS_A_MODEL = "Only a language model can play this caller: see --caller-model."

_GEMINI_VOICE = "Puck"


@dataclass(frozen=True)
class RunOptions:
    settings: Settings
    scenarios: list[Scenario]
    modes: tuple[Mode, ...]
    folder: Path
    """Where the report goes."""
    runs: int = 1
    seed: int = 0
    caller_model: str = RULES
    caller_tts: str = LOCAL
    voice: str | None = None
    language: str | None = None
    persona: str | None = None

    @property
    def speaks(self) -> bool:
        return any(each != "text" for each in self.modes)

    @property
    def has_chat_caller(self) -> bool:
        return bool(self.settings.caller_url) and self.caller_model != RULES

    @property
    def has_gemini_caller(self) -> bool:
        return not self.settings.caller_url and self.caller_model != RULES

    def can_play(self, scenario: Scenario) -> bool:
        return self.caller_model != RULES or not scenario.caller.improvises

    async def check_caller(self) -> None:
        if self.has_chat_caller:
            async with open_caller_model(self.settings, self.caller_model) as chat:
                assert chat
                await chat.check()

    def voice_for(self, scenario: Scenario) -> str:
        local = phrases_in(scenario.language).local_voice
        return self.voice or (local if self.caller_tts == LOCAL else _GEMINI_VOICE)

    def persona_for(self, scenario: Scenario) -> str:
        return self.persona or scenario.caller.persona

    def setup(self, command: Literal["simulate", "eval"], **details: Any) -> Setup:
        settings, speaks = self.settings, self.speaks
        is_offline = settings.engine_name == "offline"
        offline_parts = f"whisper-{settings.whisper} and {settings.chat_model or RULES}"
        return Setup(
            command=command,
            engine=settings.engine_name,
            live_model=offline_parts if is_offline else settings.live_model,
            caller_model=self.caller_model,
            caller_tts=self.caller_tts if speaks else None,
            voice=(self.voice or "default") if speaks else None,
            language=self.language,
            persona=self.persona or "scenario",
            seed=self.seed,
            sloppy_seed=settings.sloppy_seed if is_offline else None,
            runs=self.runs,
            **details,
        )


@dataclass(frozen=True)
class PlannedCall:
    """One run of one scenario in one mode."""

    scenario: Scenario
    mode: Mode
    run: int
    seed: int
    persona: str
    voice: str | None

    @property
    def caller_seed(self) -> str:
        """The same in every mode, so that only the medium changes."""
        return f"{self.seed}|{self.scenario.name}|{self.run}"

    def model_caller(self, player: Player, read_code: ReadCode) -> LlmCaller:
        seed = random.Random(self.caller_seed).getrandbits(31)
        return LlmCaller(player, self.scenario, self.persona, seed=seed, read_code=read_code)

    def result(self, verdict: Verdict, **details: Any) -> CallResult:
        plan = {"mode": self.mode, "run": self.run, "persona": self.persona, "voice": self.voice}
        return CallResult(scenario=self.scenario.name, verdict=verdict, **plan | details)


def default_caller(settings: Settings) -> tuple[str, str]:
    """Return the caller's model and speech model: Gemini's where there are credentials."""
    if settings.engine_name == "offline":
        return settings.caller_model or RULES, LOCAL
    return settings.caller_model or settings.text_model, settings.tts_model


def new_report_folder(settings: Settings, command: str, chosen: Path | None) -> Path:
    now = dt.datetime.now(dt.UTC)
    folder = chosen or settings.data / "reports" / f"{now:%Y%m%dT%H%M%S%f}-{command}"
    if (folder / "report.json").exists():
        raise BadInputError(f"{folder} already holds a report: choose another folder for --out.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInputError(f"{folder} cannot be created: {error.strerror}.") from None
    return folder
