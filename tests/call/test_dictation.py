import numpy as np
import pytest

from decroche.audio.pcm import CALLER_RATE, duration, split, to_samples
from decroche.call import actions as do
from decroche.call.turn_taking import asks_for_a_number
from tests.call.audio_call import AudioCall

QUESTION = "Quel est votre numéro ?"


def asked(question, is_batched=False):
    line = AudioCall(noise=35, is_batched=is_batched).opened(question)
    line.forget()
    return line


def turns(line):
    """As a server counts them: when each ended, after half a second of silence in its audio."""
    ends, quiet = [], None
    for at, action in line.log:
        for frame in (
            split(action.pcm, 0.02, CALLER_RATE) if isinstance(action, do.SendAudio) else ()
        ):
            if np.std(to_samples(frame)) > 0.004:
                quiet = 0
            elif quiet is not None and (quiet := quiet + duration(frame, CALLER_RATE)) >= 0.5:
                ends.append(at)
                quiet = None
    return ends


def dictate(line, pause, groups=5):
    """Return when the last group ended."""
    for _ in range(groups):
        line.talk(0.6, then=pause)
    ended_at = line.now - pause
    line.run(2.2 - pause)
    return ended_at


def loud(pcm):
    frames = split(bytes(pcm), 0.02, CALLER_RATE)
    return [each for each in frames if np.std(to_samples(each)) > 0.004]


def test_a_slow_number_is_one_turn_and_loses_no_sound():
    line = asked(QUESTION)
    ended_at = dictate(line, pause=1.6)

    assert turns(line) == [pytest.approx(ended_at + 2, abs=0.1)]
    assert loud(line.to_model) == loud(line.sent)
    assert line.all(do.SendText) == []  # No nudge.


def test_the_phone_lines_batches_let_no_more_of_a_pause_through():
    line = asked(QUESTION, is_batched=True)
    dictate(line, pause=1.88)

    assert len(turns(line)) == 1


def test_a_fluent_caller_hardly_waits():
    line = asked(QUESTION)
    ended_at = dictate(line, pause=0.2)

    assert turns(line) == [pytest.approx(ended_at + 0.8, abs=0.1)]


def test_other_answers_are_left_alone():
    line = asked("Quel jour ?")
    dictate(line, pause=1, groups=2)

    assert (len(turns(line)), line.to_model) == (2, line.sent)


def test_a_transcript_tells_when_a_number_has_begun_and_when_it_is_whole():
    line = asked("Quel est votre nom ?")
    line.transcribe("Camille Martin, 06 39")
    line.talk(0.6, then=1)
    line.talk(0.6, then=0.6)
    assert turns(line) == []

    line.transcribe("06 39 98 12 34")
    line.run(0.04)
    assert len(turns(line)) == 1


@pytest.mark.parametrize(
    ("lang", "text", "is_asked"),
    [
        ("fr", "À quel numéro de téléphone peut-on vous joindre ?", True),
        ("fr", "Ce numéro ne me semble pas complet. Pouvez-vous le redonner en entier ?", True),
        ("fr", "Je viens d'envoyer un SMS à ce numéro. Quel est le code à six chiffres ?", True),
        ("fr", "Puis-je noter le numéro d'où vous appelez ?", False),
        ("fr", "Camille Martin, numéro 06 39 98 12 34. Vous confirmez ?", False),
        ("en", "Could I have your phone number, please?", True),
        ("en", "May I use the number that you are calling from?", False),
        ("en", "What is the patient's name?", False),
        ("en", "", False),
    ],
)
def test_which_questions_ask_for_a_number(lang, text, is_asked):
    assert asks_for_a_number(text, lang) == is_asked
