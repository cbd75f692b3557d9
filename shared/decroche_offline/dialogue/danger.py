"""Danger. The call plays the advice itself, so we report it, keep quiet, and keep our place."""

from dataclasses import dataclass, field

from decroche.language.danger import detect_danger, find_danger
from decroche_offline.dialogue.cues import REPEAT
from decroche_offline.dialogue.prompter import UseTool
from decroche_offline.dialogue.requests import joined, kind_of, sentences_of
from decroche_offline.dialogue.utterance import Cue, Utterance

_NO_DANGER = Cue(
    fr="pas (une |d |de |un |du tout |si |tres |en )*(urgence|urgent|grave|danger|souci|ca)"
    "|(ca|tout|il|elle) va( bien| mieux)?|je vais bien|fausse alerte|facon de parler|rassurez"
    "|inquietez|musculaire|aucun danger|continu\\w+|^(non|oui|d accord)( non| merci)*$|c est passe",
    en="(not|no|isn t|t) (an? |really |that |in |any )*(emergency|urgent|serious|danger)|fine|okay"
    "|false alarm|figure of speech|don t worry|muscular|carry on|continue"
    "|^(no|yes|ok)( no| thanks)*$",
)
_CALLS_FOR_HELP = Cue(
    fr="(appelle|appeler|compose|fais) (le|les|l|une) (\\d+|quinze|samu|secours|pompiers|urgences"
    "|ambulance)|(les|l) appell?er?|raccroche",
    en="(call|calling|ring|ringing|dial|phone) (them|\\d+|an ambulance|the ambulance)"
    "|hang(ing)? up",
)


@dataclass
class DangerReports:
    advice: str = ""
    _reported: set[str] = field(default_factory=set)
    cut_short: Utterance | None = None

    @property
    def is_on(self) -> bool:
        """From the report until the caller's next words."""
        return self.cut_short is not None

    def report(self, heard: Utterance, *, is_a_message: bool) -> UseTool | None:
        """Each kind of danger once: whoever explains a false alarm names it again."""
        sign = find_danger(heard.text, lang=heard.lang)
        if not sign or sign.danger in self._reported:
            return None
        self._reported.add(sign.danger)
        self.advice, self.cut_short = "", heard if is_a_message else _beside_the_danger(heard)
        return UseTool("report_danger", {"kind": sign.danger, "language": sign.lang})

    def needs_advice_again(self, heard: Utterance) -> bool:
        insists = detect_danger(heard.text, lang=heard.lang) and not heard.has(_NO_DANGER)
        has_a_request = any(kind_of(piece, heard) for piece in sentences_of(heard))
        is_lost = self.is_on and heard.has(REPEAT)
        return bool(self.advice) and (is_lost or bool(insists and not has_a_request))

    def is_heeded_by(self, heard: Utterance) -> bool:
        return self.is_on and heard.has(_CALLS_FOR_HELP) and not heard.has(_NO_DANGER)

    def carry_on(self, heard: Utterance) -> Utterance:
        """What was said beside the danger, and what is said now beside the reassurance."""
        before, self.cut_short = self.cut_short, None
        now = [it for it in sentences_of(heard) if kind_of(it, heard) or not it.has(_NO_DANGER)]
        return joined([each for each in (before, *now) if each and each.words], heard)


def _beside_the_danger(heard: Utterance) -> Utterance:
    pieces = sentences_of(heard)
    kept = [it for it in pieces if kind_of(it, heard) or not detect_danger(it.text, lang=it.lang)]
    return joined(kept, heard)
