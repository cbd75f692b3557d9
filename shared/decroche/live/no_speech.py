"""Takes out what Gemini writes for a silence, such as `<no speech>{pause}`, with its audio.

Left in, a marker would count as a statement, which voids a read-back, and as an answer, which ends
the wait for one. It comes alone or after a sentence, whole or in pieces, before or after its audio.
"""

import re
from collections.abc import Iterator

from google.adk.models.llm_response import LlmResponse
from google.genai import types

from decroche.audio.pcm import ASSISTANT_RATE, byte_count, is_quiet
from decroche.live.translation import parts_of

# Square and round brackets also hold our notes and people's asides, so only these count there.
_SILENCES = ("no speech", "no audio", "blank audio", "silence", "pause", "noise")
_KNOWN = "|".join(each.replace(" ", "[ _-]") for each in _SILENCES)
_LETTERS = "[a-z0-9 _-]{0,24}"
# Not `<inaudible>`: speech that could not be made out is still speech.
_NO_WORDS = "speech|speak|silen|pause|noise|audio|sound|breath|sigh|cough|laugh|music|ctrl"
_TAG = f"{_LETTERS}(?:{_NO_WORDS}){_LETTERS}"
_MARKER = re.compile(rf"<{_TAG}>|\{{{_TAG}\}}|[\[(] ?(?:{_KNOWN}) ?[\])]", re.IGNORECASE)
_OPEN_TAG = re.compile(rf"[<{{](?:[a-z]{_LETTERS})?$", re.IGNORECASE)
_OPEN_BRACKET = re.compile(r"[\[(] ?([a-z _-]*)$", re.IGNORECASE)
_MOST_HELD = byte_count(8, ASSISTANT_RATE)


class NoSpeechFilter:
    """One for each connection. Audio that can be heard is held only behind a marker."""

    def __init__(self) -> None:
        self._caller = _Transcript()
        self._assistant = _Transcript()
        self._held: list[LlmResponse] = []
        self._held_bytes = 0
        self._has_sounded = False

    def filter(self, response: LlmResponse) -> Iterator[LlmResponse]:
        """ADK gives each transcript a response of its own."""
        if heard := response.input_transcription:
            response.input_transcription = self._caller.clean(heard)
            if response.input_transcription:
                yield response
        elif said := response.output_transcription:
            response.output_transcription = self._assistant.clean(said)
            if response.output_transcription:
                yield from self._release() if not said.finished else []
                yield response
        else:
            yield from self._other(response)

    def _other(self, response: LlmResponse) -> Iterator[LlmResponse]:
        parts = parts_of(response)
        pcm = b"".join(part.inline_data.data or b"" for part in parts if part.inline_data)
        if response.turn_complete or response.interrupted or any(e.function_call for e in parts):
            yield from self._end_turn()
        elif pcm and self._may_be_a_silence(pcm) and self._held_bytes + len(pcm) <= _MOST_HELD:
            self._held.append(response)
            self._held_bytes += len(pcm)
            return
        elif pcm:
            yield from self._release()
        yield response

    def _may_be_a_silence(self, pcm: bytes) -> bool:
        said = self._assistant
        if said.has_marker and not said.has_words:
            return True  # The model has been heard to read its marker aloud.
        if self._has_sounded:
            return said.has_marker and is_quiet(pcm)
        self._has_sounded = not is_quiet(pcm)
        return not (self._has_sounded or said.has_words)

    def _end_turn(self) -> Iterator[LlmResponse]:
        held = self._release()
        if not self._assistant.has_marker:
            yield from held
        self._assistant.end_turn()
        self._caller.end_turn()
        self._has_sounded = False

    def _release(self) -> list[LlmResponse]:
        held, self._held, self._held_bytes = self._held, [], 0
        return held


class _Transcript:
    """One side's transcript. Whatever may turn out to be a marker waits for the next piece."""

    def __init__(self) -> None:
        self.has_marker = False
        self.has_words = False
        self._held = ""
        self._pieces: list[str] = []

    def clean(self, given: types.Transcription) -> types.Transcription | None:
        if given.finished and self._pieces:  # It repeats them.
            text, self._pieces, self._held = "".join(self._pieces), [], ""
        else:
            text = self._words_in(given.text or "")
            self._pieces += [] if given.finished else [text]
        return given.model_copy(update={"text": text}) if text else None

    def end_turn(self) -> None:
        self.has_marker, self.has_words, self._held = False, False, ""

    def _words_in(self, piece: str) -> str:
        text, markers = _MARKER.subn(" ", self._held + piece)
        cut = _start_of_a_marker(text)
        if markers or cut < len(text):
            self.has_marker = True
            cut = len(text[:cut].rstrip()) if re.search(r"\w", text[:cut]) else 0
        words, self._held = text[:cut], text[cut:]
        self.has_words |= bool(words.strip())
        return words


def _start_of_a_marker(text: str) -> int:
    if tag := _OPEN_TAG.search(text):
        return tag.start()
    if bracket := _OPEN_BRACKET.search(text):
        begun = re.sub("[_-]", " ", bracket[1].lower())
        if any(each.startswith(begun) for each in _SILENCES):
            return bracket.start()
    return len(text)
