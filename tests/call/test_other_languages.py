"""Calls in another language than the clinic's own, with and without `also_speaks`."""

import pytest

from decroche.call import actions as do
from decroche.language.en.phrases import WORDS as ENGLISH
from decroche.live import events as live
from decroche.live.session import run_config
from tests.call.scripted_call import RECEPTION, on_the_phone
from tests.support.clinics import FRENCH

BILINGUAL = FRENCH.model_copy(update={"also_speaks": ("en",)})
IN_ENGLISH = "Hello, I would like an appointment for my knee."
IN_FRENCH = "Bonjour, je voudrais un rendez-vous pour mon genou."
NOTICES = f"{ENGLISH.fixed.notice} {ENGLISH.fixed.recording_notice}"
NOT_SPOKEN = f"{ENGLISH.fixed.notice} {ENGLISH.not_spoken}"


def in_english(store=None, clinic=BILINGUAL, **options):
    call = on_the_phone(store, clinic=clinic, **options)
    call.say(IN_ENGLISH)
    call.answer("Which day would suit you?")
    return call


@pytest.mark.parametrize(
    ("turns", "lang"),
    [
        (["ok", "John Smith", "06 39 98 12 34", "yes"], "fr"),
        ([IN_ENGLISH, "Oui, merci beaucoup, au revoir", "Marie de La Tour"], "en"),
        ([IN_FRENCH, "Yes, thank you"], "fr"),
        ([IN_FRENCH, "Vous parlez anglais ?"], "en"),
        ([IN_ENGLISH, "Je vous passe ma femme, elle est avec moi."], "fr"),
    ],
)
def test_the_call_follows_the_caller_but_not_a_stray_word(turns, lang):
    call = on_the_phone(clinic=BILINGUAL)
    for turn in turns:
        call.say(turn)
        call.answer("Hm ?")
    assert call.context.language == lang


def test_a_transcript_in_pieces_is_read_whole():
    call = on_the_phone(clinic=BILINGUAL)
    call.say("an", "appointment", "tomorrow")
    assert call.context.language == "en"


def test_the_notices_are_given_again_once_and_before_the_reply():
    call = in_english()
    call.say("Next Monday, if you can.")
    call.answer("In the morning?")
    shown = [e.text for e in call.all(do.ShowTranscript) if e.role == "assistant" and e.final]
    assert shown == [NOTICES, "Which day would suit you?", "In the morning?"]
    assert call.all(do.ShowLanguage) == [do.ShowLanguage("en")]


def test_a_late_transcript_does_not_put_the_notices_inside_a_reply():
    call = on_the_phone(clinic=BILINGUAL)
    call.speak()
    call.model_says("Of course.", complete=False)
    call.happen(live.CallerTranscript(IN_ENGLISH, final=True))
    call.answer("Which day?")
    assert call.phrases == []
    call.say("Monday")
    call.answer("In the morning?")
    assert call.phrases == [NOTICES]


def test_the_fixed_phrases_and_the_check_of_claims_follow():
    call = in_english()
    call.say("Monday.")
    call.answer("Your appointment is booked for Monday.")
    assert ENGLISH.fixed.mistake in call.phrases
    call.wait(15)
    assert call.phrases[-1] == ENGLISH.fixed.still_there


def test_a_promise_in_english_is_kept():
    call = in_english(transfer_to=RECEPTION)
    call.say("It is complicated.")
    call.answer("I am putting you through to the secretary.")
    assert call.wait_for_the_end().transfer_to == RECEPTION


def test_the_live_session_is_held_to_one_language_only_if_the_clinic_has_one():
    one, two = run_config(FRENCH), run_config(BILINGUAL)
    assert (one.speech_config.language_code, two.speech_config.language_code) == ("fr-FR", None)
    assert two.input_audio_transcription.language_codes == ["fr-FR", "en-US"]


# Without `also_speaks`


def test_a_caller_who_goes_on_in_another_language_is_put_through():
    call = in_english(clinic=FRENCH, transfer_to=RECEPTION)
    assert call.phrases == [NOT_SPOKEN]
    call.say("Yes please")
    assert call.wait_for_the_end().transfer_to == RECEPTION
    assert call.phrases[-1].endswith(ENGLISH.fixed.transfer)


def test_with_nobody_there_they_leave_a_message_and_staff_read_french():
    call = in_english(clinic=FRENCH)
    call.say("I only speak English")
    call.wait(2)
    assert call.phrases[-1] == ENGLISH.fixed.leave_message
    assert call.items["voicemail"] == call.context.sentences.in_language("fr").for_staff.no_message


def test_a_caller_who_changes_to_the_clinics_language_carries_on():
    call = in_english(clinic=FRENCH, transfer_to=RECEPTION)
    call.say(IN_FRENCH)
    call.answer("Quel jour ?")
    call.say("Yes")
    call.wait(2)
    assert (call.phrases, call.end, call.context.language) == ([NOT_SPOKEN], None, "fr")
