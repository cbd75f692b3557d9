"""Questions that a caller puts beside a read-back, and that leave the appointment as it is.

"Il faut une ordonnance ?" is one. "Vous avez plus tôt ?" is not. A question has too many wordings
to list, so it is known by its subject: each clause must name a practical matter, and none may hold
a word that doubts or changes the appointment. A question on an unknown subject is no side question:
no list holds all the ways to doubt a slot ("are they booked solid?", "is there any flexibility?").
"""

import re
from dataclasses import dataclass

from decroche.language.lang import Lang, words_of
from decroche.language.mentions import BLANK
from decroche.language.patterns import Pattern
from decroche.language.text import fold

_SENTENCE = re.compile(r"[^.!?]+[.!?]*")
_CLAUSE_BREAK = re.compile(r"[,;:]")
# More than this, and the clause may be saying something else as well.
_MOST_UNKNOWN_WORDS = 2


@dataclass(frozen=True)
class SideQuestionWords:
    """Patterns apply to bare words, as those of `ConsentWords` do."""

    # Leads up to a question or rounds it off, and says nothing: "by the way".
    padding: Pattern
    # Begins a question, even where the transcript has no punctuation.
    opening: Pattern
    # Begins a question or a demand: "il faut un ascenseur".
    unsure_opening: Pattern
    # The way there, the price, what to bring and the like.
    practical_matter: Pattern
    # What is left to ask about once it is cancelled. Whoever asks the way means to come.
    after_cancelling: Pattern
    # The words that any question is made of.
    ordinary: Pattern
    # Would change the appointment, or doubts one of its details.
    change: Pattern
    # Makes a yes hang on the answer: "if", "but", "first".
    reservation: Pattern
    # Asks whether the appointment is as the caller supposes: "c'est pour le dos ?".
    supposition: Pattern
    # Asks for something more, to be done after this change.
    further_request: Pattern
    # Asks to hear a detail again.
    detail_again: Pattern
    # Takes note of an answer, and no more.
    acknowledgement: Pattern


def bare_words(text: str) -> str:
    return " ".join(re.findall(rf"\w+|{BLANK}", re.sub(f"{BLANK}+", BLANK, text)))


def names_a_practical_matter(text: str, lang: Lang) -> bool:
    return bool(words_of(SideQuestionWords, lang).practical_matter.search(bare_words(fold(text))))


def is_on_a_side_matter(text: str, lang: Lang) -> bool:
    """Tell whether folded `text` speaks of practical matters, and of nothing else."""
    words = words_of(SideQuestionWords, lang)
    clauses = [each for sentence in _SENTENCE.findall(text) for each in _clauses(sentence, words)]
    return bool(clauses) and all(_is_practical(each, words) for each in clauses)


def is_a_side_question(text: str, lang: Lang, *, begins_a_sentence: bool) -> bool:
    """Tell whether `text` only asks about practical matters, so that a yes before it stands."""
    words = words_of(SideQuestionWords, lang)
    sentences = map(bare_words, _SENTENCE.findall(text))
    # A further request is known word for word, so its "ensuite" puts nothing off.
    asked = " ".join(each for each in sentences if not words.further_request.fullmatch(each))
    if words.reservation.search(asked) or not is_on_a_side_matter(text, lang):
        return False
    for sentence in _SENTENCE.findall(text):
        if clauses := _clauses(sentence, words):
            if not _asks(sentence, clauses[0], words, begins_a_sentence):
                return False
            begins_a_sentence = True
    return True


def fits_a_cancellation(text: str, lang: Lang) -> bool:
    words = words_of(SideQuestionWords, lang)
    clauses = (each for sentence in _SENTENCE.findall(text) for each in _clauses(sentence, words))
    return all(
        words.after_cancelling.search(each) or words.further_request.fullmatch(each)
        for each in clauses
    )


def is_an_idle_question(text: str, lang: Lang) -> bool:
    """Tell whether `text` only asks something, on any subject but the appointment."""
    words = words_of(SideQuestionWords, lang)
    clauses = _clauses(text, words)
    if len(clauses) != 1 or len(_SENTENCE.findall(text)) > 1 or not text.endswith("?"):
        return False
    return not (_touches_the_appointment(clauses[0], words) or words.supposition.search(clauses[0]))


def asks_for_a_detail(text: str, lang: Lang) -> bool:
    """Tell whether `text` only asks to hear something again. Its right details are blanked."""
    words = words_of(SideQuestionWords, lang)
    rest, asked = words.detail_again.subn("", bare_words(text))
    is_asked = asked or (BLANK in rest and "?" in text)
    rest = words.padding.sub("", " ".join(rest.split()))
    return bool(is_asked) and not (words.change.search(rest) or _unknown_words(rest, words))


def only_acknowledges(text: str, lang: Lang) -> bool:
    rest, found = words_of(SideQuestionWords, lang).acknowledgement.subn("", bare_words(text))
    return bool(found) and not rest.strip() and "?" not in text


def _clauses(sentence: str, words: SideQuestionWords) -> list[str]:
    if words.further_request.fullmatch(whole := bare_words(sentence)):
        return [whole]
    clauses = (words.padding.sub("", bare_words(each)) for each in _CLAUSE_BREAK.split(sentence))
    return [" ".join(each.split()) for each in clauses if each.strip()]


def _asks(sentence: str, clause: str, words: SideQuestionWords, stands_alone: bool) -> bool:
    if words.opening.match(clause) or words.further_request.fullmatch(clause):
        return True
    if "?" in sentence:
        # In "c'est bon, la carte ?", the mark belongs to the words before the comma too.
        return stands_alone or bool(words.unsure_opening.match(clause))
    # A transcript may have no punctuation at all. Then every word must be a known one.
    is_plain = not _unknown_words(words.practical_matter.sub("", clause), words)
    return is_plain and sentence[-1] not in ".!" and bool(words.unsure_opening.match(clause))


def _is_practical(clause: str, words: SideQuestionWords) -> bool:
    if words.further_request.fullmatch(clause):
        return True
    rest, matters = words.practical_matter.subn("", clause)
    if not matters or _touches_the_appointment(rest, words):
        return False
    return len(_unknown_words(rest, words)) <= _MOST_UNKNOWN_WORDS


def _touches_the_appointment(clause: str, words: SideQuestionWords) -> bool:
    return bool(words.change.search(clause) or re.search(rf"\d|{BLANK}", clause))


def _unknown_words(text: str, words: SideQuestionWords) -> list[str]:
    return re.findall(r"\w+", words.ordinary.sub("", text))
