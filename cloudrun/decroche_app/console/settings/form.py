"""What a page of settings is made of."""

import itertools
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, TypeVar

from pydantic import BaseModel

from decroche.language.text import fold
from decroche.records.clinic import Clinic
from decroche_app.console.problems import not_found
from decroche_app.console.request_context import Visit
from decroche_app.console.settings.fields import Field, MistakeError

Values = Mapping[str, Any]
Changes = dict[str, Any]
"""New values for some of the clinic's fields."""

_LONGEST_SLUG = 32


class _Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


_Item = TypeVar("_Item")
_Section = TypeVar("_Section", bound=BaseModel)


@dataclass(frozen=True)
class Group:
    fields: Sequence[Field]
    title: str = ""
    text: str = ""
    layout: str = "stack"
    """A class of the stylesheets: stack, fields, week or counts."""


@dataclass(frozen=True)
class Row:
    """A line of a list. It leads to its `path`, or can be removed by its `key`."""

    title: str
    details: Sequence[str] = ()
    path: str = ""
    key: str = ""


class Form(ABC):
    """One is built for each look at the clinic, so it always shows and changes the latest."""

    name: ClassVar[str]
    """In its address, its wording and the audit trail."""
    parent: ClassVar[str] = "/settings"
    can_remove: ClassVar[bool] = False

    def __init__(self, visit: Visit, clinic: Clinic, item_id: str) -> None:
        self.visit = visit
        self.clinic = clinic
        self.id = item_id
        """Which practitioner, answer or the like. Empty for a new one."""

    @abstractmethod
    def groups(self) -> Sequence[Group]: ...

    @abstractmethod
    def changes(self, values: Values) -> Changes:
        """Raise `MistakeError` for values that are each right, and wrong together."""

    def removal(self, key: str) -> Changes:
        raise not_found()

    async def check_removal(self) -> None:
        """Raise `MistakeError` if the agenda still needs it."""
        return

    def warning(self, after: Clinic) -> str:
        """What the manager must confirm first, if anything."""
        return ""

    def subject(self, values: Values) -> str:
        """For the audit trail."""
        return self.id

    def next_page(self, after: Clinic) -> str:
        return self.parent

    @property
    def title(self) -> str:
        return self.t(f"pages.{self.name}")

    @property
    def is_removable(self) -> bool:
        return self.can_remove and bool(self.id)

    def tabs(self) -> Sequence[tuple[str, str, bool]]:
        return ()

    def rows(self) -> Sequence[Row] | None:
        """For a form that adds to a list above it."""
        return None

    def path(self, suffix: str = "") -> str:
        return page_path(self.name + suffix, self.id)

    def t(self, key: str, /, **values: object) -> str:
        return self.visit.t(f"settings.{key}", **values)


def page_path(name: str, item_id: str = "") -> str:
    return f"/settings/{name.replace('_', '-')}" + (f"?id={item_id}" if item_id else "")


def updated(section: _Section, values: Values) -> _Section:
    """The whole clinic is validated afterwards."""
    return section.model_copy(update=values)


def replacing(items: Iterable[_Item], old: _Item | None, new: _Item | None) -> tuple[_Item, ...]:
    """With no old one, add. With no new one, remove."""
    changed = [new if each == old else each for each in items] + ([] if old else [new])
    return tuple(each for each in changed if each is not None)


def new_id(name: str, taken: Collection[str]) -> str:
    slug = "-".join(re.findall("[a-z0-9]+", fold(name)))[:_LONGEST_SLUG].strip("-") or "new"
    candidates = itertools.chain([slug], (f"{slug}-{rank}" for rank in itertools.count(2)))
    return next(each for each in candidates if each not in taken)


def check_name_is_free(name: str, own_id: str, items: Iterable[_Named]) -> None:
    """A caller could not tell two of one name apart. It also stops a form that is sent twice."""
    holders = [each.id for each in items if fold(each.name) == fold(name)]
    if holders and own_id not in holders:
        raise MistakeError("name_taken", "name")
