"""A run's options and scenarios, as the eval config and the eval set that ADK reads."""

from typing import Any

from google.adk.evaluation.conversation_scenarios import ConversationScenario
from google.adk.evaluation.eval_case import EvalCase, Invocation, SessionInput
from google.adk.evaluation.eval_config import EvalConfig
from google.adk.evaluation.eval_set import EvalSet
from google.adk.evaluation.simulation.user_simulator_personas import UserPersona
from google.genai import types

from decroche_app.evaluation.adk import call, caller_models, criteria
from decroche_app.evaluation.adk.criteria import scenario_rubrics
from decroche_app.evaluation.adk.project import APP_NAME, Batch, Case
from decroche_app.evaluation.adk.workarounds import strict_config
from decroche_app.evaluation.callers.llm import caller_brief
from decroche_app.evaluation.options import LOCAL, RULES, RunOptions
from decroche_app.runtime.settings import Settings

_SECONDS_FOR_A_TURN = 60
_ANSWERS_IN_A_TURN = 5
CASES_AT_ONCE = 2

_JUDGE_SAMPLES = 3
# ADK's own template for a persona never mentions the stop signal, so its caller never hangs up.
_CALLER_PROMPT = """\
You are a patient on the phone to a clinic. Stay in character: {{ persona.description }}

{{ conversation_plan }}

The call so far, in which you are "user":

{{ conversation_history }}

Write only the words that you say next, as they would be spoken. To hang up, write only \
{{ stop_signal }}, in a turn of its own.
"""


def eval_config(batch: Batch, options: RunOptions, judge: str | None) -> EvalConfig:
    own = criteria.OWN_METRICS
    rubrics = {name: _judged(name, judge) for name in criteria.RUBRIC_METRICS if judge}
    return strict_config(
        {
            "criteria": {**dict.fromkeys(own, 1.0), **rubrics},
            "custom_metrics": {name: _own_metric(text) for name, text in own.items()},
            "user_simulator_config": _caller(batch, options),
            "live_model_config": {"timeout_seconds": _seconds_for_a_turn(options.settings)},
            "parallelism": CASES_AT_ONCE,
        }
    )


def _seconds_for_a_turn(settings: Settings) -> int:
    thinking = _ANSWERS_IN_A_TURN * settings.chat_seconds if settings.chat_url else 0
    return _SECONDS_FOR_A_TURN + round(thinking)


def _own_metric(description: str) -> dict[str, Any]:
    return {"code_config": {"name": f"{call.__name__}.score"}, "description": description}


def _judged(metric: str, judge: str) -> dict[str, Any]:
    return {
        "threshold": 1.0,
        "rubrics": criteria.common_rubrics(metric),
        "judge_model_options": {
            "judge_model": judge,
            "num_samples": _JUDGE_SAMPLES,
            "parallelism_limit": _JUDGE_SAMPLES,
        },
    }


def _caller(batch: Batch, options: RunOptions) -> dict[str, Any]:
    is_ours = not options.has_gemini_caller
    in_text = {
        "type": "llm_backed",
        "model": RULES if is_ours else options.caller_model,
        # ADK's default sets a thinking budget, which not every model takes.
        # One seed for all the runs of a case would make them alike, and flatter pass^k.
        "model_configuration": {"seed": options.seed} if options.runs == 1 else {},
        "custom_instructions": caller_models.PROMPT if is_ours else _CALLER_PROMPT,
        # Only a backstop: the line enforces each scenario's own limit.
        "max_allowed_invocations": max(case.scenario.file.turn_limit for case in batch.cases) + 1,
    }
    if batch.speech is None:
        return in_text
    speaking = {"response_modalities": ["AUDIO"], "speech_config": batch.speech}
    prefix = "" if options.caller_tts == LOCAL else caller_models.PREFIX
    return in_text | {
        "type": "llm_audio",
        "audio_model": prefix + options.caller_tts,
        "audio_model_configuration": speaking,
    }


def eval_set(batch: Batch) -> EvalSet:
    return EvalSet(eval_set_id=batch.name, eval_cases=list(map(_eval_case, batch.cases)))


def _eval_case(case: Case) -> EvalCase:
    return EvalCase(
        eval_id=case.id,
        conversation=_fixed(case) if case.is_fixed else None,
        conversation_scenario=None if case.is_fixed else _dynamic(case),
        rubrics=scenario_rubrics(case.scenario),
        session_input=SessionInput(
            app_name=APP_NAME, user_id="caller", session_id=case.id, state={"case": case.to_state()}
        ),
    )


def _fixed(case: Case) -> list[Invocation]:
    return [
        Invocation(user_content=types.UserContent(line.say or "")) for line in case.written_lines
    ]


def _dynamic(case: Case) -> ConversationScenario:
    return ConversationScenario(
        starting_prompt=case.scenario.caller.opening,
        conversation_plan=caller_brief(case.scenario),
        # The id is how the rule-based caller learns which call a prompt belongs to.
        user_persona=UserPersona(id=case.id, description=case.persona, behaviors=[]),
    )
