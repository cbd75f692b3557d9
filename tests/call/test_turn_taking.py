"""The assistant's echo, and the pauses in a dictated number, do not reach the model."""

import numpy as np
import pytest

from decroche.audio.pcm import CALLER_RATE, byte_count, duration, split, to_samples
from decroche.audio.speech_detection import SpeechDetector
from decroche.call import actions as do
from decroche.call.turn_taking import asks_for_a_number, only_repeats
from decroche.live import events as live
from tests.call.audio_call import AudioCall

OFFER = "Je peux vous proposer lundi à neuf heures, ou mardi à dix heures. Que préférez-vous ?"


def has_speech(pcm):
    return bool(SpeechDetector().feed(bytes(pcm), 1000))


def kept(line, span):
    """The share of that sound's energy that reached the model."""
    sent, passed = (to_samples(bytes(each[span])) for each in (line.sent, line.to_model))
    return np.sum(passed**2) / np.sum(sent**2)


def replies(line):
    return [each.text for each in line.ledger.replies if each.text]


@pytest.mark.parametrize(("echo", "noise"), [((0.04, 25), None), ((0.6, 20), 30)])
def test_echo_is_silenced_from_its_first_word_and_the_caller_is_not(echo, noise):
    line = AudioCall(echo=echo, noise=noise).opened()
    assert has_speech(line.sent)
    assert not has_speech(line.to_model)

    line.model_speaks(OFFER)
    line.run(1.5)
    barge_in = line.talk(0.6)
    assert len(line.to_model) == len(line.sent)  # Nothing waits.
    assert kept(line, slice(barge_in.start, barge_in.start + byte_count(0.1, CALLER_RATE))) > 0.9
    assert kept(line, barge_in) > 0.95

    line.hear_out(then=echo[0])
    assert kept(line, line.talk(0.2)) > 0.99  # A yes on the heels of the question.


@pytest.mark.parametrize("is_batched", [False, True])
def test_the_noise_between_two_echoes_is_not_taken_for_speech(is_batched):
    line = AudioCall(echo=(0.12, 25), noise=15, is_batched=is_batched)
    line.hear_out(then=1)

    assert line.to_model != line.sent
    assert not has_speech(line.to_model)


@pytest.mark.parametrize("noise", [None, 15])
def test_without_echo_no_byte_changes_even_when_both_speak(noise):
    line = AudioCall(noise=noise)
    line.run(0.3)
    line.talk(3)
    assert line.to_model == line.sent


def test_an_echo_that_begins_in_mid_call_is_found_and_one_that_ends_is_forgotten():
    line = AudioCall(noise=35).opened()
    line.echo = (0.2, 15)
    line.model_speaks(OFFER)
    line.run(1.2)
    found_by = len(line.sent)
    line.hear_out(then=0.3)
    assert kept(line, slice(found_by, None)) < 0.02

    line.echo = None
    line.model_speaks(OFFER)
    line.run(2)
    assert kept(line, line.talk(0.6)) > 0.99


def test_audio_held_during_the_first_words_is_sent_when_the_line_goes_quiet():
    line = AudioCall()
    line.run(0.4)
    line.talk(0.2)
    assert len(line.to_model) < len(line.sent)

    line.wait(0.7)
    assert line.to_model == line.sent


def test_a_transcript_of_the_assistant_is_not_the_callers_words():
    line = AudioCall().opened()
    line.model_speaks(OFFER)
    line.run(2.5)
    line.talk(0.4)  # What a browser's own canceller lets through is no clean copy.
    line.happen(live.Interrupted())
    line.run(0.8)
    line.transcribe("peux vous proposez lundi")

    assert replies(line) == []
    assert not line.ledger.expects_transcript


@pytest.mark.parametrize(
    ("after", "words", "status"),
    [(-0.3, "D'accord.", "not_accepted"), (0.9, "D'accord.", "booked"), (0.1, "Oui.", "booked")],
)
async def test_the_echo_of_a_questions_last_word_is_not_its_yes(sqlite_store, after, words, status):
    line = AudioCall(sqlite_store).opened()
    line.model_speaks((await line.propose())["say"])
    line.hear_out()
    line.model_speaks("Je réserve, d'accord ?")
    line.hear_out(then=after)
    line.talk(0.4, then=0.5)
    line.transcribe(words)
    assert (await line.tool("confirm", proposal_id="P1"))["status"] == status


@pytest.mark.parametrize("cuts_in", [True, False])
def test_a_caller_may_repeat_an_offer_even_if_the_reply_repeats_it_too(cuts_in):
    line = AudioCall().opened()
    line.model_speaks(OFFER)
    line.run(3.2 if cuts_in else line.unplayed + 0.2)
    line.utter(1.3)
    line.run(0.2)
    if cuts_in:
        line.happen(live.Interrupted())
    line.run(1.7)
    line.model_speaks("Lundi à neuf heures, très bien.")
    line.run(1.5)
    line.transcribe("Lundi à neuf heures.")

    assert replies(line) == ["Lundi à neuf heures."]


@pytest.mark.parametrize(
    ("transcript", "is_repeated"),
    [
        ("lundi a neuf heure ou mardi", True),
        ("Oui, je confirme.", False),
        ("Non, pas lundi à neuf heures", False),
        ("mardi à onze heures", False),
        ("non je peux vous proposer lundi à neuf heures ou mardi", False),
        ("", False),
    ],
)
def test_what_counts_as_a_repetition(transcript, is_repeated):
    assert only_repeats(transcript, f"{OFFER} Dites : oui, je confirme.") == is_repeated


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
