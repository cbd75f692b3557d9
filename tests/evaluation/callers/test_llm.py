"""The caller that a model plays, through the real client, against a scripted server."""

import json
import random
from pathlib import Path

import pytest

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE
from decroche.exceptions import EngineError
from decroche.live.engine import Engine, live_model
from decroche_app.evaluation.callers.llm import LlmCaller, gemini_player
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.options import RunOptions
from decroche_app.evaluation.scenario import Line
from decroche_app.evaluation.simulation.conditions import CallerVoice, Conditions
from decroche_app.runtime.settings import Settings
from tests.support.scripted_live import scripted_live
from tests.support.sounds import pitch_of, sine

(SCENARIO,) = load_scenarios(["confirms-by-key-fr"])
ACTOR, VOICE = "gemini-3.8-flash", "gemini-3.8-flash-tts"
NOTHING = {"say": "", "key": "", "accepts": False, "interrupts": False, "hang_up": False}


@pytest.fixture
async def gemini(tmp_path):
    async with scripted_live(tmp_path) as scripted:
        address = {"base_url": scripted.base_url, "ca_file": scripted.ca_file}
        live = live_model("live", {"api_key": "dummy"}, **address)
        scripted.engine = Engine("scripted", live, "the-assistants-tts")
        yield scripted
        await live.api_client.aio.aclose()


async def no_code():
    return None


@pytest.fixture
async def caller(gemini):
    opened = LlmCaller(
        gemini_player(gemini.engine.live.api_client, ACTOR),
        SCENARIO,
        "Grumpy.",
        seed=7,
        read_code=no_code,
    )
    assert await opened.reply("Bonjour.") == Line(say=SCENARIO.caller.opening)
    return opened


async def test_the_model_gets_its_brief_and_the_call_so_far(gemini, caller):
    gemini.text.otherwise = json.dumps(NOTHING | {"key": "1", "accepts": True})
    assert await caller.reply("Vous confirmez ?") == Line(key="1", accepts=True)

    (asked,) = gemini.text.requests
    request, brief = asked.body, asked.instruction
    assert all(each in brief for each in ("Laura Perrin", "press 1", "Grumpy."))
    assert [each["role"] for each in request["contents"]] == ["user", "model", "user"]
    assert request["generationConfig"]["seed"] == 7


async def test_the_model_is_briefed_on_a_move_and_shown_its_code_once(gemini):
    async def read_code():
        return "271828" if len(heard) > 1 else None

    (scenario,) = load_scenarios(["moves-to-thursday-fr"])
    client, heard = gemini.engine.live.api_client, []
    caller = LlmCaller(gemini_player(client, ACTOR), scenario, "", seed=7, read_code=read_code)
    gemini.text.otherwise = json.dumps(NOTHING | {"say": "Oui."})
    for words in ("Bonjour.", "Le code ?", "Merci."):
        heard.append(words)
        await caller.reply(words)

    request = gemini.text.requests[-1].body
    brief = request["systemInstruction"]["parts"][0]["text"]
    assert all(each in brief for each in ("12 March 1984", "20 October at 09:30", "22 octobre"))
    shown = ["271828" in each["parts"][0]["text"] for each in request["contents"][::2]]
    assert shown == [False, True, False]


@pytest.mark.parametrize("answer", ["Oui.", json.dumps(NOTHING)])
async def test_an_unusable_move_is_an_error(gemini, caller, answer):
    gemini.text.otherwise = answer
    with pytest.raises(EngineError, match="The caller's model"):
        await caller.reply("Vous confirmez ?")


async def test_the_speech_model_is_told_the_voice_accent_and_pace_outside_the_text(gemini):
    gemini.speech.answers = [sine(440, 1, ASSISTANT_RATE)]
    options = RunOptions(Settings(), [], ("audio",), Path(), caller_tts=VOICE, language="fr-CA")
    conditions = Conditions(accent=True, rate=1.2)
    voice = CallerVoice(options, SCENARIO, conditions, gemini.engine, random.Random(1))
    assert pitch_of(await voice.speak("Oui."), CALLER_RATE) == 440

    (asked,) = gemini.speech.requests
    style = "with a strong Spanish accent, at 120% of an ordinary pace"
    assert (asked.text, asked.style) == ("Oui.", style)
    assert all(each in json.dumps(asked.config) for each in ("Puck", "fr-CA"))
