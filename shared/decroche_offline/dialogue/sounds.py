"""How alike two texts sound, wherever a recogniser has cut the words: "clair du bois"."""

from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from decroche.language.lang import Lang
from decroche_offline.speech.pronunciation import phonemes

# Between commas, the sounds that are one to a recogniser. Between spaces, those that it mixes up.
_FAMILIES = "p,b t,d,θð k,ɡ f,v s,z ʃ,ʒ m,nɲŋ l,ʁrɹ ijɪ,yɥ,uwʊ eɛ,əøœɜɚ aɑæɐʌ,oɔɒ Ɛ,A,O"  # noqa: RUF001
_NASALS = {"ɛ̃": "Ɛ", "œ̃": "Ɛ", "ɑ̃": "A", "ɔ̃": "O"}  # noqa: RUF001
# Two characters a sound, its family's and its own, so that a mix-up costs half of another error.
_CODES = {
    sound: chr(rank) + alike[0]
    for rank, family in enumerate(_FAMILIES.split())
    for alike in family.split(",")
    for sound in alike
}


@lru_cache(maxsize=4096)
def sounds(text: str, lang: Lang) -> str:
    said = "".join(sound for sentence in phonemes(text, lang) for sound in sentence)
    for nasal, single in _NASALS.items():
        said = said.replace(nasal, single)
    return "".join(_CODES.get(sound, "") for sound in said)


def likeness(a: str, b: str) -> float:
    """From 0 to 1, between two results of `sounds`."""
    return Levenshtein.normalized_similarity(a, b)


def cuts(said: str) -> list[tuple[str, str]]:
    """Each way to part a result of `sounds` in two."""
    return [(said[:cut], said[cut:]) for cut in range(2, len(said), 2)]
