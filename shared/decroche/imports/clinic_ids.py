"""Matches a file's names for agendas, visits and statuses with the clinic's ids."""

import re
from collections.abc import Iterable
from typing import get_args

from decroche.imports.choices import ANY_OTHER, LEAVE_OUT, Choices, Status, Subject
from decroche.imports.remarks import RefusedFileError
from decroche.imports.vocabulary import KNOWN, words
from decroche.records.clinic import Clinic, Practitioner

_NOT_OF_THE_NAME = (
    KNOWN.mens_titles | KNOWN.womens_titles | KNOWN.other_titles | KNOWN.around_a_practitioner
)


def options(clinic: Clinic, subject: Subject) -> list[str]:
    if subject == "status":
        return list(get_args(Status))
    known = clinic.practitioners if subject == "practitioner" else clinic.visit_types
    return [each.id for each in known]


def check_ids(clinic: Clinic, choices: Choices) -> None:
    named = [(subject, e) for subject, ids in choices.values.items() for e in ids.values()]
    named = [each for each in named if each[1] != LEAVE_OUT]
    if choices.practitioner is not None:
        named.append(("practitioner", choices.practitioner))
    for subject, chosen in named:
        if chosen not in (known := options(clinic, subject)):
            raise RefusedFileError("unknown_id", value=chosen, known=", ".join(known))


class ClinicIds:
    def __init__(self, clinic: Clinic, choices: Choices) -> None:
        self._clinic = clinic
        self._choices = choices
        self._agendas: set[str] = set()
        self.seen: dict[Subject, dict[str, str | None]] = {}

    def expect_agendas(self, names: Iterable[str]) -> None:
        """Whose an agenda is depends on the others that the file names."""
        self._agendas.update(map(words, names))

    def id_of(self, subject: Subject, name: str) -> str | None:
        """Return an id, `LEAVE_OUT`, or None if the name is not known."""
        seen = self.seen.setdefault(subject, {}) if name else {}
        if name not in seen:
            given = self._choices.values.get(subject, {})
            chosen = (each for key, each in given.items() if name and words(key) == words(name))
            seen[name] = next(chosen, None) or self._recognise(subject, name)
            seen[name] = seen[name] or given.get(ANY_OTHER)
        return seen[name]

    def _recognise(self, subject: Subject, name: str) -> str | None:
        said = words(name)
        if subject == "status":
            found = (key for key, each in KNOWN.statuses.items() if re.fullmatch(each, said))
            return next(found, None) if said else "booked"
        if not said:
            return self._choices.practitioner if subject == "practitioner" else None
        return self._practitioner(name) if subject == "practitioner" else self._visit(said)

    def _visit(self, said: str) -> str | None:
        visits = self._clinic.visit_types
        names = {e.id: [*map(words, (e.id, e.name, *e.keywords))] for e in visits}
        exact = [key for key, each in names.items() if said in each[:2]]
        within = [
            key for key, each in names.items() if any(f" {e} " in f" {said} " for e in each[1:])
        ]
        return next((each[0] for each in (exact, within) if len(each) == 1), None)

    def _practitioner(self, name: str) -> str | None:
        """Part of a name will do, unless another agenda of the file could be a namesake's."""
        everyone, said = self._clinic.practitioners, words(name)
        exact = [each.id for each in everyone if _is_named(each, said)]
        has_a_namesake = any(e != said and _bare(e) & _bare(said) for e in self._agendas)
        partly = [each.id for each in everyone if _may_be(each, name) and not has_a_namesake]
        return next((each[0] for each in (exact, partly) if len(each) == 1), None)


def _bare(name: str) -> set[str]:
    return set(name.split()) - _NOT_OF_THE_NAME


def _is_named(practitioner: Practitioner, said: str) -> bool:
    name = words(practitioner.name)
    is_whole = len(_bare(name)) > 1 and _bare(said) == _bare(name)
    spellings = (set(name.split()), _bare(name))
    return said == words(practitioner.id) or set(said.split()) in spellings or is_whole


def _may_be(practitioner: Practitioner, agenda: str) -> bool:
    """Whether every word is theirs. If the clinic gives only a surname, one may be a first name."""
    name, said = words(practitioner.name), words(agenda)
    both = {*name.split(), *said.split()}
    known = _bare(name) | _bare(words(practitioner.id))
    if not _bare(said) & known or (both & KNOWN.mens_titles and both & KNOWN.womens_titles):
        return False
    theirs = known | {each[0] for each in _bare(name)}
    others = [each for each in agenda.split() if _bare(words(each)) - theirs]
    if len(others) == 1 and len(_bare(name)) == 1:
        return _is_a_first_name(others[0]) and not _bare(words(others[0])) & known
    return not others


def _is_a_first_name(word: str) -> bool:
    return word[0].isalpha() and not re.match(KNOWN.not_the_practitioner, words(word))
