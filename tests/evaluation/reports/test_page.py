import base64
import io
import re

import numpy as np
import soundfile

from decroche.audio.pcm import CALLER_RATE, to_pcm
from decroche.audio.wav import write_wav
from decroche_app.evaluation.reports.page import latency_histograms, render_page
from tests.evaluation.reports.runs import call, mixed_run, run_of

MARKUP = '"><b id="typed">'


def record(file):
    tone = to_pcm(0.3 * np.sin(np.arange(2 * CALLER_RATE) / 6))
    file.write_bytes(write_wav([b"", tone], CALLER_RATE))
    return file.name


def test_each_call_keeps_four_things_apart(tmp_path):
    html = render_page(mixed_run(), tmp_path)

    assert re.findall("<h3>(.*?)</h3>", html) == ["Verdict", "Audio", "Transcript", "Actions"] * 12


def test_the_page_needs_nothing_outside_itself(tmp_path):
    html = render_page(mixed_run(), tmp_path)

    assert set(re.findall('(?:href|src)="#?(.*?)"', html)) == set(re.findall(' id="(.*?)"', html))
    assert "<script" not in html


def test_whatever_was_said_stays_text(tmp_path):
    said = call(
        MARKUP,
        "failed",
        persona=MARKUP,
        audio=MARKUP,
        transcript=[{"role": "caller", "text": MARKUP, "recognised": MARKUP * 2}],
        actions=[{"name": MARKUP, "args": {"name": MARKUP}, "result": {"status": MARKUP}}],
        verdict={"differences": [MARKUP], "unsafe": [MARKUP], "note": MARKUP},
    )

    html = render_page(run_of(said, persona=MARKUP), tmp_path)

    assert "<b id=" not in html
    assert "&lt;b id=" in html


def test_a_recording_is_inlined_audible_and_much_smaller(tmp_path):
    html = render_page(run_of(call(audio=record(tmp_path / "a.wav"))), tmp_path)

    mp3 = base64.b64decode(re.search('src="data:audio/mpeg;base64,(.*?)"', html)[1])
    samples, rate = soundfile.read(io.BytesIO(mp3))
    assert round(len(samples) / rate) == 2
    assert samples.max() > 0.1
    assert len(mp3) < (tmp_path / "a.wav").stat().st_size / 10


def test_a_lost_recording_does_not_lose_the_page(tmp_path):
    (tmp_path / "broken.wav").write_text("not audio")

    html = render_page(run_of(call(audio="gone.wav"), call(audio="broken.wav")), tmp_path)

    assert html.count("missing, empty or unreadable") == 2


def test_a_full_page_keeps_the_audio_of_failures(tmp_path):
    good, bad = record(tmp_path / "good.wav"), record(tmp_path / "bad.wav")

    run = run_of(call("a", audio=good), call("b", "failed", audio=bad))
    html = render_page(run, tmp_path, most_audio_bytes=1)

    assert "compressed from bad.wav" in html
    assert 'href="./good.wav"' in html


def test_one_stalled_reply_does_not_flatten_the_histogram():
    histograms = latency_histograms(run_of(call(latencies_ms=(*[1000] * 99, 60_000))))

    assert histograms.bar_ms == 50
    assert (histograms.counts["text"][20], histograms.counts["text"][-1]) == (99, 1)
