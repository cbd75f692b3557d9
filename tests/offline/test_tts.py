import pytest
from google.genai.errors import ClientError

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE
from decroche.audio.resampling import resample
from decroche.audio.wav import read_wav
from tests.offline.fakes import client, counting_engine
from tests.support.speech import caller_speech


def speech(voice, language=None):
    voice_config = {"prebuilt_voice_config": {"voice_name": voice}}
    return {
        "response_modalities": ["AUDIO"],
        "speech_config": {"voice_config": voice_config, "language_code": language},
    }


async def generate(text, config, vertex=False):
    async with counting_engine().serve() as endpoint, client(endpoint, vertex=vertex) as opened:
        return await opened.models.generate_content(model="tts", contents=text, config=config)


@pytest.mark.parametrize(("vertex", "language"), [(False, "fr-FR"), (True, None)])
async def test_text_is_spoken_in_the_named_voice(vertex, language):
    expected = caller_speech("Le premier.", "fr")
    response = await generate("Le premier.", speech("kokoro:ff_siwis", language), vertex)
    blob = response.parts[0].inline_data
    assert blob.mime_type == "audio/wav"
    assert resample(read_wav(blob.data, ASSISTANT_RATE), ASSISTANT_RATE, CALLER_RATE) == expected
    assert response.usage_metadata.prompt_token_count == 3


@pytest.mark.parametrize(
    ("text", "config", "error"),
    [
        ("Judge this.", None, "404 NOT_FOUND.*no language model"),
        (" ", speech("Aoede"), "400 INVALID_ARGUMENT.*characters of text"),
        ("Hallo", speech("Aoede", "de-DE"), "400 INVALID_ARGUMENT.*not de-DE"),
        ("Hello", speech("kokoro:Nobody"), "400 FAILED_PRECONDITION.*like ff_siwis"),
    ],
)
async def test_anything_else_is_a_clear_error(text, config, error):
    with pytest.raises(ClientError, match=error):
        await generate(text, config)
