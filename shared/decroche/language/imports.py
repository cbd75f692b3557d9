"""The words that an import recognises in a clinic's files.

A file does not say which language it is in, and many mix two, so an import reads the words of all
languages at once. Unless a field says otherwise, words are in lower case with no accents. A `str`
is a regular expression, and is empty where a language has no such word.
"""

from collections.abc import Mapping
from dataclasses import dataclass

WordSet = frozenset[str]


def word_set(text: str) -> WordSet:
    return frozenset(text.split())


def word_sets(**texts: str) -> dict[str, WordSet]:
    return {term: word_set(text) for term, text in texts.items()}


@dataclass(frozen=True)
class ImportWords:
    # Headings. `decroche.imports.headings` says how they are read.
    synonyms: Mapping[str, WordSet]
    """For each term, its words. The terms are the same in every language."""
    idioms: tuple[tuple[str, str], ...]
    """Expressions of several words, each with what to read in its place."""
    headings: Mapping[str, tuple[str, ...]]
    """For each field, its headings between commas, the best first.

    The first group of every language comes before the second group of any. A heading whose words
    are all synonyms of another language's heading need not be listed.
    """
    vague_headings: WordSet
    """Too common to suggest a field, unless they are the whole heading."""
    fillers: WordSet
    """They add nothing to a heading."""
    joining_words: WordSet
    """The only words of two letters that are looked for inside a longer one."""
    relatives: WordSet
    offices: WordSet
    """People and places that have a landline of their own."""
    about_the_record: WordSet
    """Such a column may still tell of a death or a cancellation, as "Archived reason" does."""
    unrelated: WordSet
    """Any other word that shows a heading to be about another person, event or thing."""
    number_labels: WordSet
    """They head a column that says whose number is in the column beside it."""
    contact_details: WordSet
    """Such columns may stand between another person's name and that person's number."""
    first_name: str
    last_name: str
    first_name_comes_first: str
    """A heading under which both names are written in that order, unless capitals say otherwise."""
    day_letters: str
    year_letter: str
    """With `day_letters`, how a heading spells out a date's format: DD/MM/YYYY."""

    # Cells.
    yes: WordSet
    no: WordSet
    nothing: str
    """What is written in place of a value. With accents."""
    totals: WordSet
    footer: str
    """The start of a line under a table."""
    statuses: Mapping[str, str]
    free_time: str
    refuses_texts: str
    phone_prefix: str
    """It may stand before a number. With accents."""
    between_numbers: str

    # Dates and times. The names of months and weekdays come from Babel.
    date_fillers: WordSet
    after_the_hour: str
    """In a time of day, where "h" would do."""
    hours: str
    minutes: str
    until: str
    """Between two times. With accents."""
    universal_time: WordSet

    # Names of patients and of agendas.
    patient_titles: str
    surname_particles: WordSet
    mens_titles: WordSet
    womens_titles: WordSet
    other_titles: WordSet
    around_a_practitioner: WordSet
    """They may be in the name of a practitioner's own agenda."""
    not_the_practitioner: str
    """The start of a word which shows that an agenda is someone else's."""

    # Deaths and cancellations.
    dead: str
    before_dead: str
    """The start of a word that may come first in a note of a death."""
    before_a_date: str
    dead_beside_a_name: str
    """With accents."""
    hint_of_death: str
    """With accents. A row that does not match is not searched further, which saves time."""
    alive: str
    negation: str
    cancelled: str
    """With accents."""
    before_cancelled: str
    """With accents."""
