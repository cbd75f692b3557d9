"""How signs of danger are written, and whether one is really there: not denied, supposed or over.

Only words that govern a sign can make it harmless: those that lead up to it in its own clause, its
complements, and a next clause that refers back to it. Words that could as well belong to other talk
do not count, or "I came last year" would silence a "he collapsed" in the same turn.

Signs are regular expressions over the whole words of a text from `plain_speech`, so they use its
spelling ("he is not"). " ~ " stands for up to five words, none of which denies, and "$" for the end
of a clause. A sign may run over several clauses, but "(?! " and "(?<!" stop at their edge, so that
a neighbouring clause cannot undo it.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from decroche.language.lang import all_words
from decroche.language.patterns import Pattern, either
from decroche.language.plain_speech import NEW_CLAUSE, PAUSE, SpeechWords

# What, beside a denial or a date long ago, can make a sign harmless:
#   lasting    nothing else: a wish to die or a swallowed battery outlasts the week
#   symptom    a supposition, a date some days ago, or being over
#   complaint  those, or being an old habit
#   diagnosis  those, or being named as the reason for care
Course = Literal["lasting", "symptom", "complaint", "diagnosis"]
_Mention = re.Match[str]

_OBJECT_CHARS = 12
_CLAUSE_CHARS = 80
_NEARBY_CHARS = 140
_NEXT_CLAUSE = re.compile(rf"{NEW_CLAUSE}[\w ]*\s?")
_SPACES = re.compile(r"(\(\?<![^)]*\)|\(\?! )| ")


@dataclass(frozen=True)
class Sign:
    course: Course
    words: Pattern
    # What must also be said nearby, and not denied, for the words to be alarming.
    beside: Pattern | None
    # What makes the words harmless, when it is their subject or their complement.
    unless: Pattern | None


@dataclass(frozen=True)
class Findings:
    """What alarms only in company. A grave finding is worth two points, and a slight one, one."""

    grave: list[Sign]
    slight: list[Sign]
    alarming_points: int


@dataclass(frozen=True)
class ScopeWords:
    """The words that can govern a sign, and so tell whether it is real and present."""

    # A sign's subject and auxiliaries: "my father had a", "she was having a".
    lead: Pattern
    # What follows a sign and still belongs to it: "through the nose", "at school last week".
    complements: Pattern

    # These are `leading` patterns. They lead up to the sign, across auxiliaries only:
    # "no", "what if he has", "after my", "a poster about", "my dog has".
    denial: Pattern
    supposition: Pattern
    aftermath: Pattern
    topic: Pattern
    pet: Pattern
    # Someone whom a pet has hurt: "the dog's knocked her out".
    victim: Pattern
    # A question that the caller repeats, with its answer: "Chest pain? No, not at all."
    denied_question: Pattern
    # This ends with the sign, said of a machine: "my laptop is not responding".
    breakdown: Pattern

    # These are in the sign's own clause.
    past_tense: Pattern
    pluperfect: Pattern
    now: Pattern
    recently: Pattern
    days_ago: Pattern
    long_ago: Pattern
    age: Pattern
    habit: Pattern
    # The times among these that could also lead into a clause in the present: "in March".
    tenseless: Pattern

    # These open the next clause, and refer back to the sign.
    outcome: Pattern
    aftercare: Pattern
    # This opens a clause that cannot take a date in the past or a duration for its own.
    request: Pattern

    # This may come later, but counts only for a sign that is dated or in the pluperfect.
    ending: Pattern
    # This alone may be anywhere near, as it can only raise the alarm.
    relapse: Pattern


@dataclass(frozen=True)
class _Statement:
    """A mention in its clause. Each part has a separator at both ends."""

    before: str
    # The mention, with its subject and auxiliaries.
    head: str
    complements: str
    rest: str

    @property
    def words(self) -> str:
        return self.head + self.complements[1:]


def phrases(*options: str) -> Pattern:
    """Compile the notation that this module's docstring describes."""
    # The denials of every language end a gap, since a sentence may mix them.
    denial = either(*(word for each in all_words(SpeechWords) for word in each.denials.split()))
    gap = rf" (?:(?!{denial} )\w+ ){{0,5}}?"
    pattern = "|".join(options).replace(" ~ ", gap).replace("$", f"(?=[{PAUSE}{NEW_CLAUSE}])")
    pattern = _SPACES.sub(lambda space: space[1] or r"\s", pattern).replace("(?<! ", r"(?<!\b")
    # The leading space lets the engine skip from word to word, which is several times quicker.
    return re.compile(rf"\s(?:{pattern})(?=\s)")


def leading(*options: str) -> Pattern:
    """Compile words that come just before a sign. Their spaces stay within the clause."""
    return re.compile(rf"\s{either(*options)} \Z")


def _sign(course: Course, *options: str, beside: str = "", unless: str = "") -> Sign:
    company = (phrases(words) if words else None for words in (beside, unless))
    return Sign(course, phrases(*options), *company)


lasting = partial(_sign, "lasting")
symptom = partial(_sign, "symptom")
complaint = partial(_sign, "complaint")
diagnosis = partial(_sign, "diagnosis")


def clues(*, grave: list[str], slight: list[str], everyday: str) -> Findings:
    """Compile classes of single words. A word is no clue where its clause has an `everyday` one."""
    return Findings(
        grave=[complaint(words, unless=everyday) for words in grave],
        slight=[complaint(words, unless=everyday) for words in slight],
        alarming_points=4,
    )


def shows_any(signs: list[Sign], speech: str, scope: ScopeWords) -> bool:
    """Tell whether a text from `plain_speech` affirms one of the signs of the present."""
    return any(_places(sign, speech, scope) for sign in _mentioned(signs, speech))


def add_up(findings: Findings, speech: str, scope: ScopeWords) -> bool:
    """Tell whether a grave finding has enough others near it to be alarming."""
    grave = [_places(sign, speech, scope) for sign in _mentioned(findings.grave, speech)]
    if not any(grave):
        return False
    slight = [_places(sign, speech, scope) for sign in _mentioned(findings.slight, speech)]
    shown = [places for places in (*grave, *grave, *slight) if places]  # The grave count twice.
    return any(
        sum(_is_near(place, others) for others in shown) >= findings.alarming_points
        for places in grave
        for place in places
    )


def _mentioned(signs: list[Sign], speech: str) -> list[Sign]:
    """Most turns mention no sign, so this one search for each is most of the work."""
    return [sign for sign in signs if sign.words.search(speech)]


def _places(sign: Sign, speech: str, scope: ScopeWords) -> list[int]:
    mentions = list(_affirmed(sign.words, speech, scope))
    if mentions and sign.beside:
        companions = [each.start() for each in _affirmed(sign.beside, speech, scope)]
        mentions = [each for each in mentions if _is_near(each.start(), companions)]
    return [each.start() for each in mentions if _counts(sign, each, scope)]


def _is_near(place: int, others: list[int]) -> bool:
    """Tell whether one of `others`, which are in order, is within a sentence or two of `place`."""
    first = bisect_left(others, place - _NEARBY_CHARS)
    return first < len(others) and others[first] <= place + _NEARBY_CHARS


def _affirmed(words: Pattern, speech: str, scope: ScopeWords) -> Iterator[_Mention]:
    # Mentions may overlap: a harmless one must not use up the words of a real one.
    start = 0
    while mention := words.search(speech, start):
        start = mention.start() + 1
        if not _is_led_by(scope.denial, mention):
            yield mention


def _is_led_by(words: Pattern, mention: _Mention) -> bool:
    start = mention.start()
    return bool(words.search(mention.string, max(0, start - _CLAUSE_CHARS), start + 1))


def _counts(sign: Sign, mention: _Mention, scope: ScopeWords) -> bool:
    if _is_about_no_patient(mention, scope) or _is_in_a_denied_question(mention, scope):
        return False
    if sign.course != "lasting" and _is_led_by(scope.supposition, mention):
        return False
    statement = _statement(mention, scope)
    if sign.unless and sign.unless.search(statement.words):
        return False
    is_history = (
        (sign.course == "diagnosis" and _is_led_by(scope.aftermath, mention))
        or _is_habit(sign.course, statement, scope)
        or _is_past(sign, statement, scope)
    )
    return not is_history or _has_relapsed(mention, scope)


def _is_about_no_patient(mention: _Mention, scope: ScopeWords) -> bool:
    """Tell whether the sign is a pet's or a machine's, or only a topic."""
    speech, start, end = mention.string, mention.start(), mention.end()
    if _is_led_by(scope.pet, mention):
        return not scope.victim.search(speech, start, end + _OBJECT_CHARS)
    return _is_led_by(scope.topic, mention) or bool(
        scope.breakdown.search(speech, max(0, start - _CLAUSE_CHARS), end)
    )


def _is_in_a_denied_question(mention: _Mention, scope: ScopeWords) -> bool:
    start = mention.start()
    echo = scope.denied_question.search(
        mention.string, max(0, start - _CLAUSE_CHARS), start + _CLAUSE_CHARS
    )
    return bool(echo and echo.start() <= start < echo.end())


def _statement(mention: _Mention, scope: ScopeWords) -> _Statement:
    speech, start, end = mention.string, mention.start(), mention.end()
    if lead := scope.lead.search(speech, max(0, start - _CLAUSE_CHARS), start + 1):
        start = lead.start()
    complements = scope.complements.match(speech, end)
    last = complements.end() if complements else end
    return _Statement(
        before=speech[max(0, start - _CLAUSE_CHARS) : start + 1],
        head=speech[start : end + 1],
        complements=speech[end : last + 1],
        rest=speech[last : last + _NEARBY_CHARS],
    )


def _is_habit(course: Course, statement: _Statement, scope: ScopeWords) -> bool:
    return (
        course in ("complaint", "diagnosis")
        and _is_timed_by(scope.habit, statement, scope)
        and not scope.now.search(statement.words)
    )


def _is_past(sign: Sign, statement: _Statement, scope: ScopeWords) -> bool:
    if not scope.past_tense.search(statement.head) or scope.now.search(statement.words):
        return False
    if _is_timed_by(scope.long_ago, statement, scope) or scope.age.search(statement.complements):
        return True
    return sign.course != "lasting" and bool(
        _is_timed_by(scope.days_ago, statement, scope)
        or scope.outcome.match(statement.rest)
        or _is_closed(sign, statement, scope)
        or (sign.course == "diagnosis" and scope.aftercare.match(statement.rest))
    )


def _is_closed(sign: Sign, statement: _Statement, scope: ScopeWords) -> bool:
    """Tell whether two things show that it is over, where one alone could belong to other talk."""
    is_pluperfect = bool(scope.pluperfect.search(statement.head))
    is_old = any(old.search(statement.complements) for old in (scope.long_ago, scope.days_ago))
    if is_pluperfect and is_old:
        return True
    # A weekday is taken to open a clause, as it is mostly the day that the caller wants.
    is_recent = scope.recently.search(statement.complements) or (
        statement.rest.startswith(NEW_CLAUSE) and scope.recently.match(statement.rest)
    )
    return bool(is_pluperfect or is_old or is_recent) and _has_ended(sign, statement, scope)


def _has_ended(sign: Sign, statement: _Statement, scope: ScopeWords) -> bool:
    """Tell whether good news follows, and is not followed in turn by news of the present."""
    sequel = statement.complements + statement.rest[1:]
    news = [each for each in (scope.now, sign.beside) if each]
    return any(
        not any(each.search(sequel, ending.end()) for each in news)
        for ending in _affirmed(scope.ending, sequel, scope)
    )


def _is_timed_by(times: Pattern, statement: _Statement, scope: ScopeWords) -> bool:
    """Tell whether one of the times is the statement's own, and cannot be a neighbour's."""
    # Before the subject, a time must stand alone, unlike in "same as last year he fell".
    alone = PAUSE + statement.before[:-1].rpartition(PAUSE)[2]
    if (time := times.match(f"{alone} ")) and time[0] == alone:
        return True
    return bool(times.search(statement.complements)) and not _may_lead_on(statement, scope)


def _may_lead_on(statement: _Statement, scope: ScopeWords) -> bool:
    """In "he collapsed last year I saw Dr Martin", nothing shows whose date it is."""
    rest = statement.rest
    sequels = (scope.request, scope.outcome, scope.aftercare)
    if rest.startswith(PAUSE) or any(each.match(rest) for each in sequels):
        return False
    next_clause = _NEXT_CLAUSE.match(rest)
    return bool(
        not next_clause
        or scope.past_tense.search(next_clause[0])
        or scope.tenseless.search(statement.complements)
    )


def _has_relapsed(mention: _Mention, scope: ScopeWords) -> bool:
    nearby = mention.string[max(0, mention.start() - _NEARBY_CHARS) : mention.end() + _NEARBY_CHARS]
    return any(_affirmed(scope.relapse, nearby, scope))
