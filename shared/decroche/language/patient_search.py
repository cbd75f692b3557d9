"""The words that staff may type before a patient's name, and that a search leaves out."""

from dataclasses import dataclass

from decroche.language.lang import all_words


@dataclass(frozen=True)
class SearchWords:
    titles: tuple[str, ...]


def is_title(folded_word: str) -> bool:
    return any(folded_word in each.titles for each in all_words(SearchWords))
