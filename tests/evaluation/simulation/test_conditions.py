import numpy as np
import pytest

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, silence, split, to_samples
from decroche.exceptions import BadInputError
from decroche_app.evaluation.simulation.conditions import Acoustics, levelled, parse_conditions
from tests.support.sounds import pitch_of, sine, sounding, vowel

SPEECH, QUIET = levelled(vowel(10)), silence(10, CALLER_RATE)


def room(*conditions, seed=0):
    return Acoustics(parse_conditions(conditions), seed, babble_speech=[vowel(2)])


def through(acoustics, pcm):
    return b"".join(map(acoustics.transmit, split(pcm, 0.02, CALLER_RATE)))


def level_db(pcm):
    return 10 * np.log10(np.mean(to_samples(pcm) ** 2))


def test_a_clean_line_changes_nothing():
    assert through(room(), SPEECH) == SPEECH


@pytest.mark.parametrize("kind", ["noise", "babble"])
def test_the_background_is_at_the_ratio_asked_for_and_follows_the_seed(kind):
    first, again, other = (through(room(f"{kind}=12", seed=seed), QUIET) for seed in (1, 1, 2))
    assert level_db(SPEECH) - level_db(first) == pytest.approx(12, abs=0.5)
    assert first == again != other


def test_mulaw_keeps_only_the_telephones_band():
    low, high = sine(1_000, 1, CALLER_RATE), sine(6_000, 1, CALLER_RATE)
    assert pitch_of(through(room("mulaw"), low), CALLER_RATE) == 1_000
    assert level_db(through(room("mulaw"), high)) < level_db(high) - 30


def test_loss_silences_that_share_of_packets():
    frames = split(through(room("loss=20"), SPEECH), 0.02, CALLER_RATE)
    assert np.mean([not any(each) for each in frames]) == pytest.approx(0.2, abs=0.04)


def test_echo_is_the_assistant_later_and_quieter_until_it_is_cleared():
    acoustics = room("echo=6")
    acoustics.play(sine(440, 2, ASSISTANT_RATE))
    heard = through(acoustics, silence(1, CALLER_RATE))
    acoustics.stop_playing()
    assert sounding(heard + through(acoustics, QUIET), CALLER_RATE) == (0.12, 1.0)
    assert np.abs(to_samples(heard)).max() == pytest.approx(0.15, abs=0.02)


def test_conditions_are_recorded_with_their_values():
    conditions = parse_conditions(["MULAW", "noise", "echo=0"])
    assert conditions.labels() == ("noise=15", "mulaw", "echo=0")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rain", "use one of accent, rate"),
        ("rate=9", "from 0.5 to 2"),
        ("noise=loud", "give a number"),
        ("noise=nan", "give a number"),
        ("mulaw=1", "takes no value"),
    ],
)
def test_a_wrong_condition(text, message):
    with pytest.raises(BadInputError, match=message):
        parse_conditions([text])
