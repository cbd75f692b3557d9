import io

import numpy as np
import pytest
import soundfile

from decroche.audio.pcm import CALLER_RATE, duration, to_pcm, to_samples
from decroche.audio.wav import read_wav
from decroche.exceptions import BadInputError
from tests.support.sounds import pitch_of, sine


@pytest.mark.parametrize(
    ("rate", "channels", "encoding"),
    [(16_000, 1, "PCM_16"), (44_100, 2, "PCM_24"), (48_000, 1, "FLOAT"), (8_000, 1, "ULAW")],
)
def test_any_wav_keeps_its_pitch_and_length(rate, channels, encoding):
    file, samples = io.BytesIO(), to_samples(sine(440, 1, rate))
    soundfile.write(file, np.column_stack([samples] * channels), rate, encoding, format="WAV")
    pcm = read_wav(file.getvalue(), CALLER_RATE)
    assert (pitch_of(pcm, CALLER_RATE), duration(pcm, CALLER_RATE)) == (440, 1)


@pytest.mark.parametrize("content", [b"", b"RIFF", b"a note for the practice"])
def test_what_is_not_a_wav(content):
    with pytest.raises(BadInputError, match="not a WAV file"):
        read_wav(content, CALLER_RATE)


def test_loud_samples_clip_instead_of_wrapping():
    assert to_pcm(np.array([2.0, -2.0])) == b"\xff\x7f\x00\x80"
