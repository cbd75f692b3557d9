import numpy as np
import pytest

from decroche.audio.pcm import to_samples
from decroche.audio.resampling import StreamResampler
from tests.support.sounds import pitch_of, sine


@pytest.mark.parametrize(("source", "target"), [(16_000, 8_000), (8_000, 16_000), (24_000, 16_000)])
def test_a_stream_keeps_its_pitch_and_level_however_it_is_cut(source, target):
    tone, resampler = sine(440, 1, source), StreamResampler(source, target)
    ragged = b"".join(resampler.feed(tone[at : at + 202]) for at in range(0, len(tone), 202))
    assert ragged == StreamResampler(source, target).feed(tone)
    assert (len(ragged), pitch_of(ragged, target)) == (2 * target, 440)
    assert np.abs(to_samples(ragged)[100:]).max() == pytest.approx(0.3, abs=0.005)


def test_what_the_lower_rate_cannot_carry_is_removed():
    folded = StreamResampler(16_000, 8_000).feed(sine(5_000, 1, 16_000))
    assert np.abs(to_samples(folded)[100:]).max() < 0.003
