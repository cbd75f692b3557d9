import pytest

from decroche.audio.pcm import ASSISTANT_RATE, silence
from decroche.call import actions as do
from decroche.consent.speech_timing import spoken_length
from decroche.live import events as live
from tests.call.audio_call import AudioCall, voice

FIRST, SECOND = "J'ai trouvé une place avec le Dr. Durand.", "Lundi à neuf heures vous convient ?"


@pytest.fixture
def line(sqlite_store):
    line = AudioCall(sqlite_store)
    line.model_speaks("Bonjour.")
    line.hear_out()
    return line


def cut_in(line, after, seconds=0.3, transcript=None):
    line.run(after)
    line.utter(seconds)
    line.run(0.1)
    line.happen(live.Interrupted())
    line.forget()
    line.run(seconds + 0.4)
    if transcript:
        line.transcribe(transcript)


def played(line):
    return b"".join(each.pcm for each in line.all(do.Play))


def texts(line):
    return [each.text for each in line.all(do.SendText)]


@pytest.mark.parametrize("transcript", [None, "[toux]", "Hum hum.", "D'accord."])
def test_the_cut_sentence_is_taken_up_from_its_start(line, transcript):
    first, second = (voice(seconds, 200, ASSISTANT_RATE) for seconds in (2.2, 2.4))
    line.model_speaks(f"{FIRST} {SECOND}", pcm=first + silence(0.2, ASSISTANT_RATE) + second)
    cut_in(line, 3.3, transcript=transcript)
    line.run(2.7)

    assert line.ledger.utterances[-1].text == SECOND
    assert played(line).lstrip(b"\0") == second.lstrip(b"\0")
    assert texts(line) == []


async def test_a_read_back_that_was_taken_up_again_can_be_accepted(line):
    proposed = await line.propose()
    whole = line.model_speaks(proposed["say"])
    cut_in(line, 5)
    line.run(1.6)
    assert played(line) == whole

    line.hear_out(then=0.2)
    line.talk(0.3, then=0.5)
    line.transcribe("Oui.")
    assert (await line.tool("confirm", proposal_id="P1"))["status"] == "booked"


async def test_a_read_back_that_never_came_whole_is_asked_of_the_model(line):
    proposed = await line.propose()
    line.model_speaks(proposed["say"][:40], complete=False)
    cut_in(line, 1)
    line.run(1.6)

    assert (played(line), texts(line)) == (b"", [f"[say] {proposed['say']}"])


@pytest.mark.parametrize("is_in_two_pieces", [False, True])
async def test_words_that_ran_ahead_of_their_audio_are_not_taken_up_as_whole(
    line, is_in_two_pieces
):
    read_back = (await line.propose())["say"]
    most_of_it = voice(
        spoken_length(read_back) / (21 if is_in_two_pieces else 19.5), 200, ASSISTANT_RATE
    )
    details, question = read_back.split("Vous")
    line.model_speaks(details if is_in_two_pieces else read_back, pcm=most_of_it, complete=False)
    if is_in_two_pieces:
        line.happen(live.ConnectionLost("code 1006"))
        line.happen(live.Reconnected())
        line.model_speaks(f"Vous{question}")
    cut_in(line, 1)
    line.run(1.6)

    assert (played(line), texts(line)) == (b"", [f"[say] {read_back}"])


@pytest.mark.parametrize(("seconds", "transcript"), [(0.3, "Non !"), (2, None)])
def test_a_caller_who_means_to_interrupt_is_not_talked_over(line, seconds, transcript):
    line.model_speaks(f"{FIRST} {SECOND}")
    cut_in(line, 1, seconds, transcript)
    line.run(2.7)

    assert line.ledger.utterances[-1].cut_at < line.ledger.playback.sent


def test_a_model_that_goes_on_by_itself_is_left_to(line):
    line.model_speaks(f"{FIRST} {SECOND}")
    cut_in(line, 1, transcript="Hum.")
    reply = line.model_speaks("Je reprends.")
    line.run(3)

    assert played(line) == reply
