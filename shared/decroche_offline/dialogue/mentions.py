"""Which of a few known things the caller means: by name, by sound, or by rank in a list."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from decroche.language.names import sounds_like
from decroche_offline.dialogue.cues import MONTH, SECOND_THOUGHT
from decroche_offline.dialogue.utterance import Cue, Utterance, plain_words

_Item = TypeVar("_Item")

_DENIAL = Cue(
    fr="(pas|sauf|ni|au lieu|plutot que|autre que|laissez tomber)( (pour|avec|chez|le|la|l|un"
    "|une|mon|ma|du|de|au|madame|monsieur|mme|m|docteur|dr))*",
    en="(not|isn t|don t want|except|anyone but|instead of|rather than|other than)( (for|with"
    "|the|a|an|my|mrs|mr|ms|miss|doctor|dr))*",
)
_NOT_A_RANK = Cue(
    fr=f"(premier|[123]) ({MONTH.fr})|premiere fois|(une|deux) secondes?|derniere? (fois|chiffre)"
    "|(premiere|deuxieme|derniere) lettre"
    "|(semaine|mois|an|annee) derniere?|pas (le|la) (premiere?|deuxieme|troisieme|derniere?)",
    en=f"(first|second|third) (of|name|time|thing|visit|{MONTH.en})|({MONTH.en}) (the )?"
    "(first|second|third)|(one|a) second|last (name|time|week|month|year|digits?)"
    "|(first|second|last) letter"
    "|not the (first|second|third|last)",
)
_BARE = "^(le |numero |number )*"
_RANKS = {
    -1: Cue("derniere?|le plus tard", "last|latest"),
    2: Cue(f"troisieme|3 ?e(me)?|{_BARE}(3|trois)$", f"third|3rd|{_BARE}(3|three)$"),
    1: Cue(
        f"deuxieme|seconde?|2 ?e(me)?|du milieu$|{_BARE}(2|deux)$",
        f"second|2nd|middle|{_BARE}(2|two)$",
    ),
    0: Cue(f"premiere?|1 ?ere?|le plus tot|{_BARE}(1|un)$", f"first|1st|earliest|{_BARE}(1|one)$"),
}


@dataclass(frozen=True)
class Mention:
    id: str
    position: int
    is_denied: bool


def find_mentions(
    heard: Utterance, phrases: Mapping[str, Sequence[str]], *, by_sound: bool
) -> list[Mention]:
    """Where the phrases of each id occur, in spoken order."""
    mentions = [
        Mention(key, position, heard.part(0, position).ends_with(_DENIAL))
        for key, options in phrases.items()
        for phrase in options
        for position in _positions(heard, phrase, by_sound)
    ]
    return sorted(mentions, key=lambda mention: mention.position)


def meant(heard: Utterance, mentions: Sequence[Mention]) -> list[str]:
    """The ids that the caller neither denied nor took back: "le genou, non pardon, le dos"."""
    wanted = [mention for mention in mentions if not mention.is_denied]
    if len(wanted) > 1 and heard.part(wanted[-2].position, wanted[-1].position).has(SECOND_THOUGHT):
        return [wanted[-1].id]
    return list(dict.fromkeys(mention.id for mention in wanted))


def pick_by_rank(heard: Utterance, items: Sequence[_Item]) -> _Item | None:
    heard = heard.without(_NOT_A_RANK)
    while (afterthought := heard.around(SECOND_THOUGHT)[1]).words and _ranks(afterthought):
        heard = afterthought
    return next((items[rank] for rank in _ranks(heard) if items and rank < len(items)), None)


def _ranks(heard: Utterance) -> list[int]:
    return [rank for rank, cue in _RANKS.items() if heard.has(cue)]


def _positions(heard: Utterance, phrase: str, by_sound: bool) -> Iterator[int]:
    target = plain_words(phrase)
    # A recogniser often cuts a word that it does not know in two: "je nous" for "genou".
    lengths = (len(target), len(target) + 1)
    for start in range(len(heard.words)):
        said = heard.words[start : start + len(target)]
        if _singular(said) == _singular(target) or (
            by_sound
            and any(
                sounds_like(heard.part(start, start + length).text, phrase, lang=heard.lang)
                for length in lengths
            )
        ):
            yield start


def _singular(words: Sequence[str]) -> list[str]:
    return [word.rstrip("sx") if len(word) > 3 else word for word in words]
