import pytest

from decroche.audio.pcm import CALLER_RATE, silence
from decroche.language.phones import parse_phone
from decroche_offline.speech.recogniser import Recogniser, tidy
from tests.offline.dialogue.calls import call_at
from tests.support.speech import MODELS, caller_speech, prepared_engine


@pytest.fixture(scope="module")
def recogniser():
    prepared_engine()  # Skips, with advice, if the models cannot be had.
    return Recogniser(MODELS)


@pytest.mark.parametrize(
    ("lang", "text", "tidied"),
    [
        ("fr", "Antoine Rousseau Antoine Rousseau", "Antoine Rousseau"),
        ("fr", "merci, merci, merci, merci.", "merci."),
        ("fr", "0639-98-1415 0639-98-1415 0639-98-1415", "0639-98-1415"),
        ("fr", "Sous-titrage ST' 501", ""),
        ("fr", "...", ""),
        ("fr", " Wuy.", "Oui."),
        ("fr", "Oui ?", "Oui ?"),
        ("fr", "Louis.", "Louis."),
        ("fr", "06 22 22 22 22", "06 22 22 22 22"),
        ("fr", "Martin Martin", "Martin Martin"),
        ("fr", "B, E, L, L, E, L, L, E", "B, E, L, L, E, L, L, E"),
        ("en", "nine zero zero seven seven seven", "nine zero zero seven seven seven"),
    ],
)
def test_loops_go_and_what_callers_do_repeat_stays(lang, text, tidied):
    assert tidy(text, lang) == tidied


@pytest.mark.speech
def test_silence_has_no_words(recogniser):
    assert recogniser.transcribe(silence(1, CALLER_RATE), "fr", ["Lundi."], bool) == ""


@pytest.mark.speech
def test_a_run_of_zeros_is_counted_right(recogniser):
    dialogue = call_at("phone", "en").receptionist
    speech = caller_speech("It's 07700 900456.", "en")
    words = recogniser.transcribe(speech, "en", dialogue.hints(), dialogue.makes_sense)
    assert parse_phone(words, lang="en", region="GB") == "+447700900456"


@pytest.mark.speech
def test_the_likeliest_reading_stands_when_none_makes_sense(recogniser):
    readings = []
    speech = caller_speech("Thursday afternoon.", "en")
    words = recogniser.transcribe(speech, "en", ["Monday.", ""], readings.append)
    assert len(readings) == 6
    assert words == readings[0]
