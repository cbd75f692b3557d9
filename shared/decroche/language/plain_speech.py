"""Speech as plain words in clauses, so that one pattern fits the many ways of writing it down.

One character stands before and after each word: a space inside a clause, `PAUSE` where there was
punctuation, and `NEW_CLAUSE` where only the words show that another clause begins.
"""

import re
from dataclasses import dataclass
from itertools import groupby

from decroche.language.lang import LANGS, Lang, built_once, words_of
from decroche.language.patterns import Pattern, Rewrites, either, rewrite
from decroche.language.text import fold

PAUSE = "\n"
NEW_CLAUSE = "\t"

_WORD = re.compile(r"[a-z]+|\d+")
# The point in "39.5" and the hyphen in "check-up" are no punctuation.
_PUNCTUATION = re.compile(r"[;!?()\n]|[.,:](?!\d)| -+ ")
_PAUSES = re.compile(rf" ?{PAUSE}\s*")
_STAMMER = re.compile(r"\s(\w+)(?:\s\1\b)+")
_SOFT_C = re.compile("s?c(?=[ei])")
_VOWELS = re.compile("[aeiou]{2,}")
_SAME_SOUND = str.maketrans("yzk", "isc", "h")

_Languages = tuple[Lang, ...]


@dataclass(frozen=True)
class SpeechWords:
    """Lists of words are one string, with spaces between the words."""

    # Words of this language only, which tell that it is being spoken.
    own_words: str
    # Words that change no meaning, and are dropped.
    fillers: str
    # Words that turn the sense of what follows, so that no sign reaches across them.
    denials: str
    # One word, and the words that it stands for.
    short_forms: dict[str, str]
    # A pattern of several words, and what it stands for. These apply after the short forms.
    long_forms: Rewrites
    # These are recognised however their letters are doubled, or their vowels swapped.
    often_misspelt: dict[str, str]
    # Speech may lack punctuation, so a subject, a conjunction or a request also opens a clause.
    clause_opening: Pattern


def plain_speech(text: str, likeliest: Lang) -> dict[Lang, str]:
    """Return what `text` says in each language, in the order in which they are first spoken."""
    pieces = (_WORD.findall(piece) for piece in _PUNCTUATION.split(fold(text)))
    words = [word for piece in pieces for word in (*piece, PAUSE)]
    languages = _languages_around(words)
    spoken = dict.fromkeys(filter(None, (*map(_language_of().get, words), likeliest, *LANGS)))
    return {
        lang: _in_clauses(
            [word if lang in its else PAUSE for word, its in zip(words, languages, strict=True)],
            lang,
        )
        for lang in spoken
        if any(lang in its for its in languages)
    }


def long_forms(forms: dict[str, str]) -> Rewrites:
    """Compile what is said, as whole words. What stands for nothing must end with its space."""
    return [
        (re.compile(f" (?:{said})" + ("(?= )" if plain else "")), f" {plain}")
        for said, plain in forms.items()
    ]


def by_outline(words: str) -> dict[str, str]:
    return {_outline(word): word for word in words.split()}


def clause_opening(*openings: str, unless_after: str) -> Pattern:
    not_after = "".join(rf"(?<!\b{word} )" for word in unless_after.split())
    return re.compile(rf" (?={either(*openings)}\s){not_after}")


def _languages_around(words: list[str]) -> list[_Languages]:
    """Return the languages that each word may be in: those of the nearest telling words."""
    language_of = _language_of()
    telling = [place for place, word in enumerate(words) if word in language_of]
    runs = [(lang, list(run)) for lang, run in groupby(telling, lambda at: language_of[words[at]])]
    own: list[_Languages] = [()] * len(words)
    for lang, places in runs:
        # One word amid another language may be a name or a slip, and must not hide what follows.
        is_alone = len(places) == 1 and len(runs) > 1
        for place in places:
            own[place] = LANGS if is_alone else (lang,)
    before, after = _carried_on(own), _carried_on(own[::-1])[::-1]
    return [left + right or LANGS for left, right in zip(before, after, strict=True)]


def _carried_on(languages: list[_Languages]) -> list[_Languages]:
    last: _Languages = ()
    return [last := this or last for this in languages]


def _in_clauses(words: list[str], lang: Lang) -> str:
    known = words_of(SpeechWords, lang)
    fillers = set(known.fillers.split())
    speech = " ".join([_respelt(word, known) for word in words if word not in fillers])
    speech = _PAUSES.sub(PAUSE, PAUSE + rewrite(f" {speech} ", known.long_forms))
    speech = _STAMMER.sub(lambda said: (PAUSE if PAUSE in said[0] else " ") + said[1], speech)
    return known.clause_opening.sub(NEW_CLAUSE, speech)


def _respelt(word: str, known: SpeechWords) -> str:
    if len(word) > 5 and (meant := known.often_misspelt.get(_outline(word))):
        return meant
    return known.short_forms.get(word, word)


def _outline(word: str) -> str:
    """Return what the misspellings of a word share. Vowels stay, or other words would share it."""
    sounds = _SOFT_C.sub("s", word.replace("ph", "f").translate(_SAME_SOUND))
    sounds = _VOWELS.sub(lambda vowels: "".join(sorted(vowels[0])), sounds)
    return "".join(letter for letter, _ in groupby(sounds))


@built_once
def _language_of() -> dict[str, Lang]:
    return {word: lang for lang in LANGS for word in words_of(SpeechWords, lang).own_words.split()}
