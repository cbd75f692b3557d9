"""All that happens before `adk eval` starts: choices, checks, files and the environment."""

from pathlib import Path

import pytest

from decroche.exceptions import BadInputError
from decroche_app.evaluation.adk.config import eval_config, eval_set
from decroche_app.evaluation.adk.criteria import OWN_METRICS
from decroche_app.evaluation.adk.project import Case, Project, batches_of, cases_of
from decroche_app.evaluation.adk.run import AdkRun, adk_environment, choose_judge
from decroche_app.evaluation.adk.verdicts import judged
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.options import RunOptions
from decroche_app.evaluation.reports.figures import is_green
from decroche_app.runtime.settings import Settings
from decroche_offline.server import Endpoint

OFFLINE, GEMINI = Settings(), Settings(GOOGLE_API_KEY="key")
LOOPBACK = Endpoint("https://127.0.0.1:1", Path("ca.pem"))


def options(*names, settings=OFFLINE, modes=("text",), folder=Path("unused"), **choices):
    scenarios = load_scenarios(names or ["first-booking-fr"])
    return RunOptions(settings, scenarios, modes, folder, **choices)


def batches(chosen):
    return batches_of(cases_of(chosen), chosen.language)


def test_text_is_one_batch_and_audio_one_for_each_language_with_a_case_for_each_run():
    chosen = options("first-booking-fr", "first-booking-en", modes=("text", "audio"), runs=3)
    sizes = {batch.name: len({case.id for case in batch.cases}) for batch in batches(chosen)}
    assert sizes == {"text": 6, "audio_fr_FR": 3, "audio_en_US": 3}


def test_a_fixed_conversation_stops_where_the_caller_hangs_up():
    (case,) = eval_set(*batches(options("hangs-up-early-en"))).eval_cases
    assert case.conversation_scenario is None
    assert [turn.user_content.parts[0].text for turn in case.conversation][1:] == [
        "The second one, please."
    ]


def test_a_case_reaches_the_other_process_whole():
    (batch,) = batches(options(modes=("audio",), persona="Shy.", seed=7))
    (case,) = eval_set(batch).eval_cases
    assert Case.from_state(case.session_input.state["case"]) == batch.cases[0]
    assert case.conversation_scenario.user_persona.description == "Shy."


def test_caller_speech_and_judge_are_set_apart():
    chosen = options(
        modes=("audio",),
        caller_model="gemini-a",
        caller_tts="gemini-b",
        voice="Kore",
        language="fr-CA",
    )
    config = eval_config(*batches(chosen), chosen, judge="gemini-c")
    caller = config.user_simulator_config
    speech = caller.audio_model_configuration.speech_config
    assert (caller.model, caller.audio_model) == ("gemini-a", "decoded-gemini-b")
    assert speech.voice_config.prebuilt_voice_config.voice_name == "Kore"
    assert speech.language_code == "fr-CA"
    rubrics = [each for name, each in config.criteria.items() if name not in OWN_METRICS]
    assert [each.judge_model_options.judge_model for each in rubrics] == ["gemini-c"] * 3


@pytest.mark.parametrize(
    ("settings", "given", "judge"),
    [(OFFLINE, None, None), (GEMINI, None, GEMINI.text_model), (GEMINI, "none", None)],
)
def test_the_default_judge_follows_the_engine(settings, given, judge):
    assert choose_judge(settings, given) == judge


def test_a_judge_needs_credentials():
    with pytest.raises(BadInputError, match="--judge: gemini-x needs GOOGLE_API_KEY"):
        choose_judge(OFFLINE, "gemini-x")


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"caller_model": "gemini-x"}, "--caller-model: gemini-x needs GOOGLE_API_KEY"),
        ({"caller_tts": "cloud_tts"}, "--caller-tts: give a Gemini model or 'local'"),
        ({"voice": "Puck"}, "--voice: 'Puck' is not a local voice"),
        ({"language": "de-DE"}, "--language: local voices speak fr and en"),
    ],
)
async def test_a_bad_choice_is_refused_before_anything_is_written(tmp_path, choices, message):
    with pytest.raises(BadInputError, match=message):
        await AdkRun(options(modes=("audio",), folder=tmp_path, **choices), None, print).run()
    assert not list(tmp_path.iterdir())


def test_an_earlier_runs_results_are_never_taken_for_this_ones(tmp_path):
    Project(tmp_path).create()
    with pytest.raises(BadInputError, match="an earlier run's"):
        Project(tmp_path).create()


async def test_a_run_in_which_nothing_could_run_is_not_green(tmp_path):
    run = await AdkRun(options("confirms-by-key-fr", folder=tmp_path), None, print).run()
    assert [each.verdict.status for each in run.results] == ["not_run"]
    assert not is_green(run)


def test_a_command_that_dies_crashes_its_cases_with_its_last_words(tmp_path):
    project, (batch,) = Project(tmp_path), batches(options())
    project.create()
    project.log(batch.name).write_text("Traceback\nMemoryError\n")
    (call,) = judged(project, batch, has_judge=False)
    assert call.verdict.status == "crashed"
    assert "MemoryError" in call.verdict.note


def test_with_no_credentials_every_client_points_at_loopback():
    environment = adk_environment(OFFLINE, LOOPBACK)
    assert environment["GOOGLE_GEMINI_BASE_URL"] == LOOPBACK.base_url
    assert environment["GOOGLE_GENAI_USE_ENTERPRISE"] == "false"
    assert environment["NO_GCE_CHECK"] == environment["ADK_DISABLE_LOAD_DOTENV"] == "true"


def test_on_vertex_the_models_own_location_is_used():
    settings = Settings(engine="vertex", GOOGLE_CLOUD_PROJECT="p", model_location="europe-west4")
    environment = adk_environment(settings, None)
    assert environment["GOOGLE_GENAI_USE_ENTERPRISE"] == "true"
    assert environment["GOOGLE_CLOUD_LOCATION"] == "europe-west4"
    assert "GOOGLE_GEMINI_BASE_URL" not in environment
