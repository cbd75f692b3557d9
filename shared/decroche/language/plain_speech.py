"""Speech as plain words in clauses, so that one pattern fits the many ways of writing it down.

One character stands before and after each word: a space inside a clause, `PAUSE` where there was
punctuation, and `NEW_CLAUSE` where only the words show that another clause begins.
"""

import re
from dataclasses import dataclass
from itertools import groupby

from decroche.language.lang import LANGS, Lang, words_of
from decroche.language.patterns import either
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
    long_forms: dict[str, str]
    # These are recognised however their letters are doubled, or their vowels swapped.
    often_misspelt: str
    # Speech may lack punctuation, so a subject, a conjunction or a request also opens a clause,
    clause_openings: tuple[str, ...]
    # unless it follows one of these words.
    no_opening_after: str


def plain_speech(text: str, likeliest: Lang) -> dict[Lang, str]:
    """Return what `text` says in each language, in the order in which they are first spoken."""
    pieces = (_WORD.findall(piece) for piece in _PUNCTUATION.split(fold(text)))
    words = [word for piece in pieces for word in (*piece, PAUSE)]
    languages = _languages_around(words)
    spoken = dict.fromkeys(filter(None, (*map(_LANGUAGE_OF.get, words), likeliest, *LANGS)))
    return {
        lang: _in_clauses(
            [word if lang in its else PAUSE for word, its in zip(words, languages, strict=True)],
            lang,
        )
        for lang in spoken
        if any(lang in its for its in languages)
    }


def _languages_around(words: list[str]) -> list[_Languages]:
    """Return the languages that each word may be in: those of the nearest telling words."""
    telling = [place for place, word in enumerate(words) if word in _LANGUAGE_OF]
    runs = [(lang, list(run)) for lang, run in groupby(telling, lambda at: _LANGUAGE_OF[words[at]])]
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
    speech = f" {' '.join(_respelt(word, lang) for word in words if word not in _FILLERS[lang])} "
    for pattern, plain in _LONG_FORMS[lang]:
        speech = pattern.sub(plain, speech)
    speech = _PAUSES.sub(PAUSE, f"{PAUSE}{speech}")
    speech = _STAMMER.sub(lambda said: (PAUSE if PAUSE in said[0] else " ") + said[1], speech)
    return _CLAUSE_OPENING[lang].sub(NEW_CLAUSE, speech)


def _respelt(word: str, lang: Lang) -> str:
    if len(word) > 5 and (known := _BY_OUTLINE[lang].get(_outline(word))):
        return known
    return _WORDS[lang].short_forms.get(word, word)


def _outline(word: str) -> str:
    """Return what the misspellings of a word share. Vowels stay, or other words would share it."""
    sounds = _SOFT_C.sub("s", word.replace("ph", "f").translate(_SAME_SOUND))
    sounds = _VOWELS.sub(lambda vowels: "".join(sorted(vowels[0])), sounds)
    return "".join(letter for letter, _ in groupby(sounds))


def _long_form(said: str, plain: str) -> tuple[re.Pattern[str], str]:
    ending = "(?= )" if plain else ""
    return re.compile(f" (?:{said}){ending}"), f" {plain}"


def _clause_opening(words: SpeechWords) -> re.Pattern[str]:
    not_after = "".join(rf"(?<!\b{word} )" for word in words.no_opening_after.split())
    return re.compile(rf" (?={either(*words.clause_openings)}\s){not_after}")


_WORDS = {lang: words_of(SpeechWords, lang) for lang in LANGS}
_LANGUAGE_OF = {word: lang for lang in LANGS for word in _WORDS[lang].own_words.split()}
_FILLERS = {lang: frozenset(_WORDS[lang].fillers.split()) for lang in LANGS}
_LONG_FORMS = {lang: [_long_form(*it) for it in _WORDS[lang].long_forms.items()] for lang in LANGS}
_CLAUSE_OPENING = {lang: _clause_opening(_WORDS[lang]) for lang in LANGS}
_BY_OUTLINE = {
    lang: {_outline(word): word for word in _WORDS[lang].often_misspelt.split()} for lang in LANGS
}
