"""Checks on what the assistant said: a yes counts only as the answer to a true read-back.

The model paraphrases and its transcript is loose, so values are compared, never strings.
"""

import re
from itertools import takewhile

from decroche.language._details import Details
from decroche.language._recital import SENTENCE, hear
from decroche.language._vocabulary import changes
from decroche.language._vocabulary import read_back as vocabulary
from decroche.language.consent import Action
from decroche.language.lang import Lang
from decroche.language.mentions import BLANK
from decroche.language.text import fold

__all__ = ["Details", "speaks_of_other_business", "states_details", "strays_from"]

# Stands in for the words that ask for a confirmation.
_CONFIRM = "¶"
_DETAIL = re.compile(f"{BLANK}+")
_STRETCH = re.compile(rf"[^{BLANK}{_CONFIRM},:;]+")


def states_details(text: str, details: Details, *, lang: Lang) -> bool:
    """Tell whether `text` affirms every one of these details, and the action, and no other."""
    recital = hear(text, details, lang)
    if recital.contradicts or not recital.is_complete:
        return False
    return details.action == "book" or _says_nothing_more(recital.rest, details, lang)


def speaks_of_other_business(text: str, *, lang: Lang, action: Action = "book") -> bool:
    """Tell whether `text` brings up another offer, or another change than `action`."""
    text = fold(text)
    other_act = changes.OTHER_ACT[action][lang]
    return bool(other_act.search(text) or vocabulary.OTHER_OFFER[lang].search(text))


def asks_to_confirm(text: str, *, lang: Lang, action: Action = "book") -> bool:
    """Tell whether `text` asks for a yes to the change by name, as "ça vous va ?" does not."""
    plain = _as_a_confirmation(fold(text), action, lang)
    questions = vocabulary.ASKS_TO_CONFIRM[lang].finditer(plain)
    return any(vocabulary.NAMES_THE_CONFIRMATION[lang].search(each[0]) for each in questions)


def strays_from(text: str, details: Details, *, lang: Lang) -> bool:
    """Tell whether a yes that follows `text` might answer something other than these details."""
    recital = hear(text, details, lang)
    rest, action = recital.rest, details.action
    if recital.contradicts or speaks_of_other_business(rest, lang=lang, action=action):
        return True
    if action == "cancel" and any(_may_keep_it(each, lang) for each in SENTENCE.findall(rest)):
        return True
    if _ends_on_another_matter(rest, action, lang):
        return True
    marked = vocabulary.ASKS_TO_CONFIRM[lang].sub(_CONFIRM, _as_a_confirmation(rest, action, lang))
    sentences = SENTENCE.findall(vocabulary.HARMLESS[lang].sub("", marked))
    if any(_asks_something_else(sentence, recital.has_slot, lang) for sentence in sentences):
        return True
    # After "je regarde s'il y a plus tôt", a "d'accord" accepts the search.
    last_words = takewhile(lambda each: not {BLANK, _CONFIRM} & set(each), reversed(sentences))
    return not all(_is_neutral(sentence, lang) for sentence in last_words)


def _ends_on_another_matter(rest: str, action: Action, lang: Lang) -> bool:
    """In "Je vérifie d'abord. D'accord ?", the question is no longer about the details."""
    sentences = [each for each in SENTENCE.findall(rest) if re.search(rf"\w|{BLANK}", each)]
    since = list(takewhile(lambda each: len(_DETAIL.findall(each)) < 2, reversed(sentences)))
    # "Je vérifie : lundi à 8 h 30" checks with the caller.
    if any(vocabulary.OTHER_STEP[lang].search(each) for each in since):
        return True
    for sentence in since:
        if BLANK in sentence or vocabulary.NAMES_THE_CONFIRMATION[lang].search(sentence):
            return False
        plain = _as_a_confirmation(sentence, action, lang)
        for known in (vocabulary.ASKS_TO_CONFIRM, vocabulary.HARMLESS):
            plain = known[lang].sub("", plain)
        if not _is_neutral(plain, lang):
            return True
    return False


def _says_nothing_more(rest: str, details: Details, lang: Lang) -> bool:
    """An appointment is at stake, so every word beside its details must be a known one.

    "If you want to cancel" and "I will cancel everything but" hold all the right words too.
    """
    plain = _as_a_confirmation(rest, details.action, lang)
    about_it = " ".join(each for each in SENTENCE.findall(plain) if BLANK in each)
    asides = (vocabulary.HARMLESS, vocabulary.NOT_A_DENIAL, changes.ABOUT_A_VISIT)
    for known in (vocabulary.ASKS_TO_CONFIRM, *asides):
        about_it = known[lang].sub("", about_it)
    visit = re.findall(r"\w+", fold(details.visit))
    others = " ".join(word for word in re.findall(r"\w+", about_it) if word not in visit)
    return _is_neutral(others, lang) and not changes.IF[lang].search(others)


def _may_keep_it(sentence: str, lang: Lang) -> bool:
    """Tell whether the caller is asked about the appointment, and not about cancelling it."""
    asks = "?" in sentence or vocabulary.ASKS_TO_CONFIRM[lang].search(sentence)
    names_it = changes.APPOINTMENT[lang].search(sentence)
    return bool(asks and names_it and not changes.NAMES_THE_ACT["cancel"][lang].search(sentence))


def _as_a_confirmation(text: str, action: Action, lang: Lang) -> str:
    for said, meant in changes.AS_A_CONFIRMATION[lang] if action != "book" else ():
        text = said.sub(meant, text)
    return text


def _asks_something_else(sentence: str, has_slot: bool, lang: Lang) -> bool:
    if vocabulary.ASKS[lang].search(sentence):
        return True
    if _CONFIRM not in sentence and "?" not in sentence:
        return False
    if vocabulary.ONE_DETAIL[lang].search(sentence) and len(_DETAIL.findall(sentence)) < 2:
        return True
    # "C'est bien le 06 39 98 12 34 ?" checks one detail, not the booking.
    is_about_booking = has_slot if BLANK in sentence else _CONFIRM in sentence
    return not is_about_booking or not _holds_only_details(sentence, lang)


def _holds_only_details(question: str, lang: Lang) -> bool:
    if vocabulary.SIDE_ISSUE[lang].search(question):
        return False
    unknown = [part for part in _STRETCH.finditer(question) if not _is_neutral(part[0], lang)]
    return all(_may_name_the_visit(part, lang) for part in unknown)


def _is_neutral(words: str, lang: Lang) -> bool:
    return not re.search(r"\w", vocabulary.NEUTRAL[lang].sub("", words.replace("'", " ")))


def _may_name_the_visit(stretch: re.Match[str], lang: Lang) -> bool:
    """Each clinic names its own visits, so any words may do that lead up to the first detail."""
    question = stretch.string
    if vocabulary.VISIT[lang].search(stretch[0]):
        return BLANK in question or question[: stretch.start()].endswith(_CONFIRM)
    return BLANK not in question[: stretch.start()] and BLANK in question[stretch.end() :]
