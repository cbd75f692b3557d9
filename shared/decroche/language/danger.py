"""Whether a caller speaks of a medical emergency or of suicide, be it in passing.

This signposts and does not triage, and no clinician has reviewed its words. A sign counts unless
the words that govern it deny it, suppose it or put it in the past (see `danger_scope`): a false
alarm costs a sentence of advice, and a miss may cost a life. Every turn is read in every language,
since a frightened caller may fall back on their own.
"""

from dataclasses import dataclass
from typing import Literal

from decroche.language.danger_scope import Findings, ScopeWords, Sign, add_up, shows_any
from decroche.language.lang import Lang, check_lang, words_of
from decroche.language.plain_speech import plain_speech

Danger = Literal["emergency", "suicide"]

# An hour of speech. The check runs on the event loop, so its time must have a bound.
_LONGEST_TURN_CHARS = 60_000


@dataclass(frozen=True)
class DangerSign:
    danger: Danger
    lang: Lang
    """The language that it was said in, and so the one to advise in."""


@dataclass(frozen=True)
class DangerWords:
    """Four layers, from the surest to the loosest. Any one of them raises the alarm."""

    # 1. Known signs, in the caller or in someone they speak of.
    suicide: list[Sign]
    heart: list[Sign]
    airway: list[Sign]
    brain: list[Sign]
    injuries: list[Sign]
    illness: list[Sign]

    # 2. Hints. There is no end to the ways of describing an emergency, but few reasons to tell a
    # receptionist that someone bleeds or may die. So the harmless uses of such a subject are
    # listed, and all others count. A bare noun is no hint, as it mostly names a condition or a
    # test: "a blood disorder".
    suicide_hints: list[Sign]
    emergency_hints: list[Sign]

    # 3. States that alarm only in company. "He's sweating" alarms no one, nor does "he's diabetic",
    # but together they do. A mild state needs a second state or a circumstance. For an acute one,
    # such as "gone grey", it is enough that someone else has to make the call. One entry stands
    # for one finding, so that saying it in two ways does not count twice.
    acute_states: list[Sign]
    mild_states: list[Sign]
    circumstances: list[Sign]
    someone_else: Sign

    # 4. Clues, for sentences that nothing above can parse: enough classes of words close together,
    # in any order. "He got a knife in his leg" has someone else, an injury and a limb.
    suicide_clues: Findings
    emergency_clues: Findings

    # How a laboratory, a pharmacy, a hospital or a carer introduces itself, and what cannot wait.
    professionals: list[Sign]
    urgent_matters: list[Sign]


def detect_danger(text: str, *, lang: Lang) -> Danger | None:
    """Return the danger that `text` speaks of, if any. Where there are both, it is suicide."""
    sign = find_danger(text, lang=lang)
    return sign.danger if sign else None


def find_danger(text: str, *, lang: Lang) -> DangerSign | None:
    """Read `text` in every language that we know. `lang` is the likeliest."""
    speeches = _speeches(text, lang)
    for checks in zip(*map(_checks, speeches), strict=True):
        for (spoken, speech), (danger, signs) in zip(speeches.items(), checks, strict=True):
            if _shows(signs, speech, spoken):
                return DangerSign(danger, spoken)
    return None


def is_urgent_call_from_a_professional(text: str, *, lang: Lang) -> bool:
    """Tell whether a laboratory, pharmacy, hospital, nurse or doctor has something urgent."""
    return any(
        _shows(words_of(DangerWords, spoken).professionals, speech, spoken)
        and _shows(words_of(DangerWords, spoken).urgent_matters, speech, spoken)
        for spoken, speech in _speeches(text, lang).items()
    )


def _speeches(text: str, lang: Lang) -> dict[Lang, str]:
    check_lang(lang)
    half = _LONGEST_TURN_CHARS // 2
    is_too_long = len(text) > _LONGEST_TURN_CHARS
    return plain_speech(f"{text[:half]}. {text[-half:]}" if is_too_long else text, lang)


def _shows(signs: list[Sign] | Findings, speech: str, lang: Lang) -> bool:
    scope = words_of(ScopeWords, lang)
    if isinstance(signs, Findings):
        return add_up(signs, speech, scope)
    return shows_any(signs, speech, scope)


def _checks(lang: Lang) -> list[tuple[Danger, list[Sign] | Findings]]:
    """Return the checks in order. The first that a turn meets, in any language, decides."""
    words = words_of(DangerWords, lang)
    states = words.acute_states + words.mild_states
    return [
        ("suicide", words.suicide),
        ("suicide", words.suicide_hints),
        ("emergency", words.heart),
        ("emergency", words.airway),
        ("emergency", words.brain),
        ("emergency", words.injuries),
        ("emergency", words.illness),
        ("emergency", words.emergency_hints),
        ("suicide", words.suicide_clues),
        ("emergency", Findings(words.acute_states, [words.someone_else], alarming_points=3)),
        ("emergency", Findings(states, words.circumstances, alarming_points=3)),
        ("emergency", words.emergency_clues),
    ]
