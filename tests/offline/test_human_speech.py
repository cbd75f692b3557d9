"""Word errors on real people, through the whole voice service, as `decroche call` dials it."""

import asyncio

import pytest
from rapidfuzz.distance import Levenshtein

from decroche.audio.pcm import CALLER_RATE
from decroche.audio.wav import read_wav
from decroche.language.numbers import with_digits
from decroche_app.dialling import dial
from decroche_offline.dialogue.utterance import plain_words
from tests.support.prerequisites import reference_data
from tests.support.service import voice_service
from tests.support.speech import prepared_engine


def words(texts):
    return plain_words(with_digits(" ".join(texts), "fr"))


async def transcript(service, recording):
    async with dial(service.line(), skips_playback=True) as caller:
        assert await caller.hear_reply(30)
        await caller.say(read_wav(recording.read_bytes(), CALLER_RATE))
        assert await caller.hear_reply(30)
    lines = (each for each in caller.messages if each.get("role") == "caller")
    return " ".join(each["text"] for each in lines if each["final"])


@pytest.mark.speech
async def test_at_most_a_quarter_of_the_words_are_wrong(virtual_clock, tmp_path):
    """In real time, where the speech falls in the detector's frames varies, and the errors too."""
    recordings = sorted(reference_data("speech").glob("*.wav"))
    async with (
        prepared_engine().serve() as endpoint,
        voice_service(tmp_path, endpoint, "offline") as service,
    ):
        # A call each, since speech takes as long to send as to say.
        heard = words(await asyncio.gather(*(transcript(service, each) for each in recordings)))
    spoken = words(each.with_suffix(".txt").read_text(encoding="utf-8") for each in recordings)
    assert Levenshtein.distance(spoken, heard) <= len(spoken) / 4, " ".join(heard)
