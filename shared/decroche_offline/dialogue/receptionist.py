"""The dialogue as the session sees it: words or a result in, a step out, and how to listen."""

import re
from typing import Any

from pydantic import ValidationError

from decroche.language.danger import detect_danger
from decroche.language.lang import Lang
from decroche_offline.dialogue import cues, listening, sentences
from decroche_offline.dialogue.booking.name import Name
from decroche_offline.dialogue.booking.name_guesses import with_likely_name
from decroche_offline.dialogue.clinic import read_clinic
from decroche_offline.dialogue.floor import Topic
from decroche_offline.dialogue.notes import take_note
from decroche_offline.dialogue.recap import Recap, pick_up
from decroche_offline.dialogue.requests import find_requests
from decroche_offline.dialogue.steps import Step
from decroche_offline.dialogue.talk import Talk
from decroche_offline.dialogue.turn import sort_turn
from decroche_offline.dialogue.utterance import Utterance

_NOTE = re.compile(r"\s*\[([^\]]*)\]?\s*(.*?)\s*", re.DOTALL)
# In characters: over half a minute of speech. The rules slow down faster than a turn grows.
_LONGEST_TURN = 700


class Receptionist:
    def __init__(self, instruction: str) -> None:
        self._talk = Talk(read_clinic(instruction))

    @property
    def lang(self) -> Lang:
        return self._talk.clinic.language

    def hear(self, text: str) -> Step:
        """Answer the caller's words, or a [note]. "" is speech that was not recognised."""
        note = _NOTE.fullmatch(text)
        return self._pick_up(note[2]) if note and note[1] == "recap" else _hear(self._talk, text)

    def resume(self, tool_name: str, result: dict[str, Any]) -> Step:
        """Go on from a tool's result."""
        return self._talk.resume(tool_name, result)

    def hints(self) -> list[str]:
        """What to prompt the recogniser with, for the next turn."""
        return listening.hints(self._talk.floor.topic, self._talk.clinic)

    def makes_sense(self, recognised: str) -> bool:
        """Whether to keep this reading of the caller's speech, or to look at a less likely one."""
        heard, task = Utterance(recognised, self.lang), self._talk.workload.task
        return not task or self._is_off_the_question(heard) or task.is_answered_by(heard)

    def respell(self, recognised: str) -> str:
        """Return recognised speech as the caller would have typed it, as far as we can tell."""
        talk, heard = self._talk, Utterance(recognised, self.lang)
        if self._is_off_the_question(heard) and talk.workload.task:
            return recognised
        name = talk.workload.task.patient.name if talk.workload.task else Name()
        return with_likely_name(heard, talk.floor.topic, name, talk.clinic)

    def patience(self) -> float:
        """Extra seconds of silence to allow before the next turn is taken to be over."""
        return listening.extra_seconds(self._talk.floor.topic)

    def _is_off_the_question(self, heard: Utterance) -> bool:
        courtesies = (cues.REPEAT, cues.WAIT, cues.GIVE_UP, cues.FAREWELL, cues.CANNOT_SAY)
        return (
            len(heard.text) > _LONGEST_TURN
            or any(map(heard.has, courtesies))
            or detect_danger(heard.text, lang=heard.lang) is not None
            or sort_turn(
                heard, self._talk.clinic, self._talk.floor.topic, is_idle=False
            ).is_a_digression
            or any(request.kind != "book" for request in find_requests(heard))
        )

    def _pick_up(self, note: str) -> Step:
        try:
            recap = Recap.model_validate_json(note)
        except ValidationError:
            return self._talk.floor.return_to_question()
        self._talk, step = pick_up(recap, self._talk.clinic, _hear)
        return step


def _hear(talk: Talk, text: str) -> Step:
    if note := _NOTE.fullmatch(text):
        return take_note(talk, note[1], note[2])
    heard = Utterance(text, talk.floor.lang)
    if len(text) > _LONGEST_TURN and talk.floor.topic is not Topic.MESSAGE:
        return talk.miss(sentences.TOO_LONG)
    return talk.hear(heard) if heard.words else talk.miss(sentences.NOT_HEARD)
