"""The app that `adk eval` loads: the production agent, on the engine that the environment names."""

import os
from pathlib import Path

from google.adk.apps import App
from google.adk.models import Gemini, LLMRegistry

from decroche.agent.receptionist import build_receptionist
from decroche.live.engine import live_model
from decroche_app.evaluation.adk.environment import LOOPBACK_CA_FILE, LOOPBACK_URL
from decroche_app.evaluation.adk.inside.local_voice import LocalVoice
from decroche_app.evaluation.adk.inside.model_voice import ModelVoice
from decroche_app.evaluation.adk.inside.plugin import CallPlugin
from decroche_app.evaluation.adk.inside.rule_caller import RuleCallerModel
from decroche_app.evaluation.adk.inside.switchboard import switchboard
from decroche_app.evaluation.adk.project import APP_NAME, Project
from decroche_app.evaluation.adk.workarounds.doubled_tools import run_tools_once
from decroche_app.evaluation.adk.workarounds.lost_turn_end import with_every_turn_ended
from decroche_app.runtime.engines import loopback_engine
from decroche_app.runtime.settings import load_settings


def build_app(report_folder: Path) -> App:
    LLMRegistry.register(RuleCallerModel)
    LLMRegistry.register(LocalVoice)
    LLMRegistry.register(ModelVoice)
    agent = build_receptionist(
        with_every_turn_ended(_live_model()), lambda context: switchboard.of(context.session).desk
    )
    plugin = CallPlugin(Project(report_folder))
    return App(name=APP_NAME, root_agent=run_tools_once(agent), plugins=[plugin])


def _live_model() -> Gemini:
    settings = load_settings()
    if url := os.environ.get(LOOPBACK_URL):
        return loopback_engine("offline", settings, url, Path(os.environ[LOOPBACK_CA_FILE])).live
    return live_model(settings.live_model, {})
