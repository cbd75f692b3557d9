"""The package outside the checkout. Slow, so `make install-check` runs it, not `make test`."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from decroche.audio.pcm import CALLER_RATE
from decroche.audio.wav import write_wav
from tests.support.speech import MODELS, caller_speech

ROOT = Path(__file__).parents[2]
ENVIRONMENT = os.environ | {"DECROCHE_MODELS": str(MODELS)}


def run(*command, folder):
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, check=True, stdout=subprocess.PIPE)


@pytest.fixture(params=["wheel", "git"])
def command(request, tmp_path):
    source = f"git+file://localhost{ROOT}"  # Older versions of pip want a host.
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, folder=ROOT)
        source = next(tmp_path.glob("*.whl")).as_uri()
    venv.create(tmp_path / "venv", with_pip=True)
    options = ["--quiet", "--no-compile", "--constraint", ROOT / "requirements/development.txt"]
    run("venv/bin/pip", "install", *options, f"decroche[offline] @ {source}", folder=tmp_path)
    return tmp_path / "venv/bin/decroche"


@pytest.fixture
def url(command, tmp_path):
    demo = [command, "demo", "--port", "0", "--data", "data"]
    with subprocess.Popen(demo, cwd=tmp_path, env=ENVIRONMENT, stdout=subprocess.PIPE) as process:
        try:
            words = (word for line in process.stdout for word in line.decode().split())
            yield next(word for word in words if word.startswith("http://"))
        finally:
            process.terminate()


@pytest.mark.timeout(600)
def test_the_demo_serves_its_page_and_answers_a_call(command, url, tmp_path):
    for path, content in (
        ("", b"Tilleuls"),
        ("static/microphone-worklet.js", b"registerProcessor"),
    ):
        with build_opener(ProxyHandler({})).open(url + path) as response:
            assert content in response.read()

    speech = caller_speech("Bonjour, c'est pour mon genou, lundi matin.", "fr")
    (tmp_path / "turn.wav").write_bytes(write_wav([speech], CALLER_RATE))
    call = run(command, "call", url, "turn.wav", "--fast", "--json", folder=tmp_path)
    said = [each["text"] for each in json.loads(call.stdout)["events"] if each.get("final")]
    assert "lundi" in said[-1]

    simulation = run(command, "simulate", "first-booking-fr", "--data=.", "--json", folder=tmp_path)
    assert json.loads(simulation.stdout)["passed"] == 1
