"""A language is one folder, which fills every shape that the parsers declare."""

import dataclasses
import pkgutil
from collections.abc import Mapping
from enum import EnumType
from importlib import import_module
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from decroche import language
from decroche.language.lang import LANGS, words_of


def modules_in(lang):
    folder = import_module(f"decroche.language.{lang}")
    return {module.name for module in pkgutil.iter_modules(folder.__path__)}


def topics():
    """The modules of a folder that are named after a parser. Any others are parts of these."""
    parsers = {module.name for module in pkgutil.iter_modules(language.__path__)}
    return sorted(parsers & modules_in(LANGS[0]))


def words_in(lang, topic):
    return import_module(f"decroche.language.{lang}.{topic}").WORDS


def test_every_folder_is_a_language_with_the_same_modules():
    folders = {module.name for module in pkgutil.iter_modules(language.__path__) if module.ispkg}
    assert folders == set(LANGS)
    assert all(modules_in(lang) == modules_in(LANGS[0]) for lang in LANGS)


@pytest.mark.parametrize("topic", topics())
def test_every_language_fills_the_shape_of_a_topic(topic):
    (shape,) = {type(words_in(lang, topic)) for lang in LANGS}
    assert dataclasses.is_dataclass(shape)
    assert all(words_of(shape, lang) is words_in(lang, topic) for lang in LANGS)


@pytest.mark.parametrize("topic", topics())
def test_a_table_by_kind_has_every_kind_in_every_language(topic):
    """The type checker sees a missing field, but not a missing key."""
    first, *others = (words_in(lang, topic) for lang in LANGS)
    for name, annotation in get_type_hints(type(first)).items():
        if get_origin(annotation) in (dict, Mapping) and is_a_kind(get_args(annotation)[0]):
            assert all(set(getattr(it, name)) == set(getattr(first, name)) for it in others), name


def is_a_kind(key):
    return get_origin(key) is Literal or isinstance(key, EnumType)
