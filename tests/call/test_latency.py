"""Latency through the call's state machine, on a virtual clock, against a known truth."""

import numpy as np
import pytest

from decroche.agent.call_language import CallLanguage
from decroche.agent.caller_state import CallerState
from decroche.audio.pcm import (
    ASSISTANT_RATE,
    CALLER_RATE,
    duration,
    silence,
    split,
    to_pcm,
    to_samples,
)
from decroche.audio.wav import read_wav
from decroche.call import actions, inputs
from decroche.call.machine import CallMachine
from decroche.consent.ledger import Ledger
from decroche.live import events
from tests.support.clinics import FRENCH
from tests.support.prerequisites import reference_data
from tests.support.sounds import vowel
from tests.support.speech import caller_speech

# Where audible speech ends, in seconds. Model-labelled, from spectrograms.
HUMAN_SPEECH_ENDS = {"495": 4.28, "497": 4.98, "499": 6.77, "501": 6.54, "503": 4.42}
SENTENCES = [
    ("fr", "Oui."),
    ("fr", "Le premier, s'il vous plaît."),
    ("fr", "Je m'appelle Camille Martin."),
    ("en", "Yes."),
    ("en", "The first one, please."),
    ("en", "Monday at half past eight."),
]


class Rig:
    def __init__(self):
        ledger = Ledger("call")
        self.machine = CallMachine(ledger, CallerState(), CallLanguage(FRENCH, ledger))
        self.now = 0.0

    def hear(self, pcm, chunk_seconds=0.02):
        for chunk in split(pcm, chunk_seconds, CALLER_RATE):
            self.now += duration(chunk, CALLER_RATE)
            self.machine.handle(inputs.CallerAudio(chunk), self.now)

    def happen(self, event, after=0.0):
        self.now += after
        return self.machine.handle(event, self.now)

    def reply(self, after=0.0):
        done = self.happen(events.AssistantAudio(silence(0.1, ASSISTANT_RATE)), after)
        done += self.happen(events.AssistantAudio(silence(0.1, ASSISTANT_RATE)))
        self.happen(events.TurnComplete())
        return [each for each in done if isinstance(each, actions.ShowLatency)]


@pytest.fixture
def call():
    greeted = Rig()
    greeted.reply()
    return greeted


def trimmed(pcm):
    """Cut where the voice has fallen 30 dB below its peak, so that the end is known."""
    samples = to_samples(pcm)
    power = np.convolve(samples**2, np.ones(160), "same")
    return samples[: np.flatnonzero(power > power.max() / 1000)[-1]]


@pytest.mark.speech
@pytest.mark.parametrize("snr_db", [99, 30, 20])
@pytest.mark.parametrize(("lang", "text"), SENTENCES)
def test_synthesised_speech(call, lang, text, snr_db):
    speech = trimmed(caller_speech(text, lang))
    line = np.pad(speech, (2 * CALLER_RATE, int(0.8 * CALLER_RATE)))
    noise = np.random.default_rng(0).normal(0, speech.std() / 10 ** (snr_db / 20), len(line))
    call.hear(to_pcm(line + noise))
    assert call.reply()[0].ms == pytest.approx(800, abs=100)


@pytest.mark.parametrize("chunk_seconds", [0.02, 0.008, 0.25])
@pytest.mark.parametrize("name", HUMAN_SPEECH_ENDS)
def test_human_recordings(call, name, chunk_seconds):
    pcm = read_wav((reference_data("speech") / f"fr-sb-{name}.wav").read_bytes(), CALLER_RATE)
    call.hear(silence(2, CALLER_RATE) + pcm, chunk_seconds)
    truth = duration(pcm, CALLER_RATE) - HUMAN_SPEECH_ENDS[name]
    assert call.reply()[0].ms == pytest.approx(truth * 1000, abs=100)


def test_the_greeting_is_timed_apart_from_the_start_of_the_call():
    call = Rig()
    call.hear(silence(0.3, CALLER_RATE) + vowel(0.3) + silence(0.6, CALLER_RATE))
    assert call.reply() == [actions.ShowLatency("greeting", 1200, after_tool=False)]


def test_neither_a_tool_nor_a_late_transcript_restarts_the_clock(call):
    call.hear(silence(1, CALLER_RATE) + vowel(0.5) + silence(0.5, CALLER_RATE))
    call.happen(events.ToolCall("1", "find_slots", {}), after=0.5)
    call.happen(events.CallerTranscript("lundi", final=True), after=0.4)
    assert call.reply(after=0.1) == [actions.ShowLatency("speech", 1500, after_tool=True)]


def test_a_reply_that_comes_before_the_detector_has_decided(call):
    call.hear(silence(1, CALLER_RATE) + vowel(0.5) + silence(0.2, CALLER_RATE))
    assert call.reply()[0].ms == 200


def test_a_line_that_sends_nothing_in_silence(call):
    call.hear(silence(1, CALLER_RATE) + vowel(0.5))
    call.happen(inputs.Tick(), after=0.5)
    assert call.reply(after=0.2)[0].ms == 700


def test_typed_text(call):
    call.happen(inputs.CallerText("lundi"), after=3)
    assert call.reply(after=0.25) == [actions.ShowLatency("text", 250, after_tool=False)]


def test_speech_that_answers_nothing_has_no_latency(call):
    assert call.reply(after=5) == []
