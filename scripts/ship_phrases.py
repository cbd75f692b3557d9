"""Synthesises the phrases that the package ships, and deletes those of an older wording."""

from pathlib import Path

import soundfile

from decroche.agent.sentences import Sentences
from decroche.audio.pcm import ASSISTANT_RATE, silence, to_samples, trimmed
from decroche.call.phrases import LANGUAGES_FOLDER, Phrasebook, shipped_file
from decroche.language.lang import LANGS, Lang
from decroche_app.demo.seeding import demo_clinics
from decroche_app.runtime.settings import Settings
from decroche_offline.speech.voices import Voices

_SPEED_OF_NUMBERS = 0.88
_MARGIN = silence(0.05, ASSISTANT_RATE)
_COMPRESSION = 0.96  # About 16 kbit/s.


def main() -> None:
    voices = Voices(Settings().models)
    wanted = {
        shipped_file(text, lang): (text, lang, phrasebook)
        for clinic in demo_clinics().values()  # The advice is shipped for each one's country.
        for lang in LANGS
        for phrasebook in [Phrasebook(Sentences(clinic).in_language(lang))]
        for text in phrasebook.shipped_texts()
    }
    for file in set(LANGUAGES_FOLDER.glob("*/audio/*")) - set(wanted):
        file.unlink()
    for file, (text, lang, phrasebook) in wanted.items():
        if not file.exists():
            _write(file, _synthesise(voices, text, lang, phrasebook))
            print(file.relative_to(LANGUAGES_FOLDER))


def _synthesise(voices: Voices, text: str, lang: Lang, phrasebook: Phrasebook) -> bytes:
    """Numbers are said slowly, and a digit as if more were to follow."""
    is_digit = text in phrasebook.words.advice.digits
    spoken = text.lower().replace(".", ",") if is_digit else phrasebook.as_dialled(text)
    speed = _SPEED_OF_NUMBERS if is_digit or any(map(str.isdigit, text)) else 1.0
    return voices.synthesise(spoken, lang, phrasebook.words.shipped_voice, speed)


def _write(file: Path, pcm: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    samples = to_samples(_MARGIN + trimmed(pcm) + _MARGIN)
    soundfile.write(
        file, samples, ASSISTANT_RATE, "OPUS", format="OGG", compression_level=_COMPRESSION
    )


if __name__ == "__main__":
    main()
