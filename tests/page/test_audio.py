"""Sound in and out of the page, measured on what really leaves it."""

import itertools

import numpy as np
import pytest
from playwright.async_api import expect

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, byte_count, silence, to_pcm
from decroche.audio.wav import write_wav
from tests.page.browser import microphone_playing
from tests.support.service import eventually, voice_service
from tests.support.sounds import pitch_of, sine
from tests.support.speech import caller_speech, prepared_engine

GREETING_MS = pytest.approx(666.7, abs=0.1)
RESAMPLE = """async ([from, to, hertz]) => {
    const { Resampler } = await import("/static/pcm.js");
    const resampler = new Resampler(from, to);
    const tone = new Float32Array(from).map((_, n) => Math.sin(2 * Math.PI * hertz * n / from));
    const output = [];
    for (let n = 0; n < from; n += 128) output.push(...resampler.convert(tone.slice(n, n + 128)));
    return [output.length, Math.max(...output.slice(500).map(Math.abs))];
}"""


def ragged_chunks(pcm):
    sizes, start = itertools.cycle([2, 962, 4800, 14, 17_778]), 0
    while start < len(pcm):
        yield pcm[start : (start := start + next(sizes))]


def distance_from_a_pure_tone(samples, hertz, rate):
    angles = 2 * np.pi * hertz * np.arange(len(samples)) / rate
    basis = np.column_stack([np.sin(angles), np.cos(angles)])
    return np.abs(samples - basis @ np.linalg.lstsq(basis, samples)[0]).max()


@pytest.fixture
def engine():
    return prepared_engine()


@pytest.fixture
def french_caller(tmp_path):
    speech = caller_speech("Bonjour, je voudrais une séance pour mon genou.", "fr")
    looped = silence(1, CALLER_RATE) + speech + silence(4, CALLER_RATE)
    (tmp_path / "caller.wav").write_bytes(write_wav([looped], CALLER_RATE))
    return microphone_playing(tmp_path / "caller.wav")


@pytest.mark.speech
async def test_a_spoken_request_is_transcribed_and_answered_aloud(
    call_page, tmp_path, engine, french_caller
):
    async with (
        engine.serve() as endpoint,
        voice_service(tmp_path, endpoint, "offline") as service,
        call_page(service.page(), french_caller) as tab,
    ):

        async def is_sounding():
            return (await tab.output()).max() > 0.05

        await tab.button("Appeler").click()

        await expect(tab.page.locator(".caller", has_text="genou").first).to_be_visible()
        await expect(tab.page.locator(".assistant", has_text="réponse en").first).to_be_visible()
        await eventually(is_sounding)
        assert await tab.probe("constraints.echoCancellation") is True


async def test_a_tone_in_the_microphone_keeps_its_pitch(call_page, tmp_path, service, live):
    (tmp_path / "tone.wav").write_bytes(write_wav([sine(1000, 10, 48_000)], 48_000))
    second = byte_count(1, CALLER_RATE)
    async with call_page(service.page(), microphone_playing(tmp_path / "tone.wav")) as tab:
        await tab.probe("wantsRawMicrophone = true")
        model = await tab.call(live)
        await eventually(lambda: len(model.audio) > 1.5 * second)

    # A busy machine makes the fake microphone skip, which smears the peak a little.
    assert pitch_of(bytes(model.audio[-second:]), CALLER_RATE) == pytest.approx(1000, abs=20)
    assert tab.audio_frame_sizes == {byte_count(0.02, CALLER_RATE)}


@pytest.mark.parametrize("device_rate", [44_100, 48_000])
async def test_a_tone_in_ragged_chunks_plays_at_its_pitch_without_a_click(tab, live, device_rate):
    await tab.page.evaluate(
        """sampleRate => {
            AudioContext = class extends AudioContext { constructor() { super({ sampleRate }); } };
        }""",
        device_rate,
    )
    model = await tab.greeted_call(live)
    await tab.pause_sound()  # So that a slow machine cannot starve the queue.
    for chunk in ragged_chunks(sine(440, 15, ASSISTANT_RATE)):
        await model.play(chunk)
    await model.content(outputTranscription={"text": "La."})
    await expect(tab.lines.last).to_have_text("La.")
    await tab.resume_sound()

    await eventually(lambda: tab.played[-1] > 1500)
    samples = await tab.output()

    assert pitch_of(to_pcm(samples), device_rate) == pytest.approx(440, abs=1)
    assert samples.max() == pytest.approx(0.3, abs=0.002)
    assert distance_from_a_pure_tone(samples, 440, device_rate) < 0.001


async def test_resampling_keeps_the_voice_band_and_lets_nothing_alias(tab):
    for rate in (22_050, 44_100, 48_000, 96_000):
        kept = await tab.page.evaluate(RESAMPLE, [rate, CALLER_RATE, 6100])
        removed = await tab.page.evaluate(RESAMPLE, [rate, CALLER_RATE, 8200])

        assert kept == [CALLER_RATE, pytest.approx(1, abs=0.01)]
        assert removed == [CALLER_RATE, pytest.approx(0, abs=0.001)]


async def test_an_interruption_drops_the_queue_and_counts_it_as_passed(tab, live):
    async def is_silent():
        return not (await tab.output()).any()

    model = await tab.call(live)
    for _ in range(4):
        await model.play(sine(440, 10, ASSISTANT_RATE))
    await eventually(lambda: tab.played[-1] > 100)
    assert not await is_silent()

    await model.content(interrupted=True)

    await eventually(is_silent)
    await model.play(sine(880, 0.5, ASSISTANT_RATE))
    await eventually(lambda: tab.played[-1] == 40_500)
    assert 40_000 in tab.played


async def test_played_follows_the_audio_clock_and_needs_no_timer(tab, live):
    await tab.page.evaluate("setTimeout = setInterval = requestAnimationFrame = () => 0; null")
    model = await tab.greeted_call(live)
    await tab.pause_sound()
    paused_at = await tab.probe("context.currentTime")

    await model.say("Un instant.", pcm=silence(1, ASSISTANT_RATE))
    await expect(tab.notice).to_contain_text("Le son est en pause.")
    await tab.page.wait_for_timeout(400)
    assert (tab.played[0], tab.played[-1]) == (0, GREETING_MS)

    await tab.resume_sound()
    await eventually(lambda: tab.played[-1] > 1000)
    reported = tab.played[-1] - 666.7
    assert reported < 1000 * (await tab.probe("context.currentTime") - paused_at)
    await eventually(lambda: tab.played[-1] == pytest.approx(1666.7, abs=0.1))
    assert tab.played == sorted(tab.played)
    await expect(tab.notice).to_be_empty()
