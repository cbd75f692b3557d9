"""Each query has its index. The emulator demands none, so only production would say otherwise."""

import datetime as dt
import inspect
import re

import pytest

from decroche.messaging import outbox, reminders
from decroche.records import collections, queries, quotas
from decroche.records.appointment import Appointment
from decroche.records.base import save
from decroche.records.call import CallRecord
from decroche.records.clinic import Clinic
from decroche.records.day import Day
from decroche.records.imports import Import, ImportChange
from decroche.records.item import Item
from decroche.records.patient import Patient
from decroche.records.quotas import Failures
from decroche.records.usage import Usage
from decroche.storage.documents import Query
from decroche_app.operations.tick import last_changes
from tests.infra.terraform import ROOT, resources
from tests.support.clinics import MONDAY, NOW

ARGUMENTS = {str: "x", dt.date: MONDAY, dt.datetime: NOW}
MODULES = (queries, outbox, outbox, reminders, collections, last_changes)
QUERIES = {
    name: function
    for module in MODULES
    for name, function in inspect.getmembers(module, inspect.isfunction)
    if inspect.signature(function).return_annotation is Query
}
MODELS = {
    "appointments": Appointment,
    "attempts": Failures,
    "calls": CallRecord,
    "clinics": Clinic,
    "days": Day,
    "import_changes": ImportChange,
    "imports": Import,
    "inbox": Item,
    "patients": Patient,
    "quotas": quotas._Expiring,
    "text_budgets": outbox._Spending,
    "texts": outbox.Text,
    "usage": Usage,
}
FIELDS = resources("google_firestore_field")
EXPIRING = re.findall(r"\w+", FIELDS["expiry"]["for_each"].partition("[")[2])
UNINDEXED = [
    *((collection, FIELDS["expiry"]["field"]) for collection in EXPIRING),
    *re.findall(r"(\w+)/([\w.]+)", FIELDS["unindexed"]["for_each"]),
]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for folder in ("shared", "cloudrun")
    for path in (ROOT / folder).rglob("*.py")
}


def built(function):
    parameters = inspect.signature(function).parameters.values()
    return function(*(ARGUMENTS[each.annotation] for each in parameters))


def test_no_filter_is_built_anywhere_else():
    """A query with no filter needs no index."""
    checked = "".join(map(inspect.getsource, QUERIES.values()))
    # Its probe: one equality, in a collection of its own.
    checked += SOURCES["cloudrun/decroche_app/evaluation/doctor/storage.py"]

    lines = [line for source in SOURCES.values() for line in source.splitlines()]

    assert [each for each in lines if re.search(r"\bFilter\(", each) and each not in checked] == []


@pytest.mark.parametrize("name", QUERIES)
def test_a_query_needs_no_composite_index(name):
    filters = built(QUERIES[name]).filters

    has_one_field = len({each.field for each in filters}) <= 1
    has_only_equalities = all(each.operator == "==" for each in filters)

    assert has_one_field or has_only_equalities, (
        "declare a google_firestore_index, and check it here"
    )


@pytest.mark.parametrize("name", QUERIES)
def test_a_query_uses_no_field_whose_index_is_off(name):
    query = built(QUERIES[name])
    group = query.collection.rpartition("/")[2]

    # An exemption covers all that is inside its field.
    exempt = tuple(f"{field}." for collection, field in UNINDEXED if collection == group)

    assert [each.field for each in query.filters if f"{each.field}.".startswith(exempt)] == []


@pytest.mark.parametrize(("collection", "field"), UNINDEXED)
def test_an_unindexed_field_exists(collection, field):
    model = MODELS[collection]
    for name in field.split("."):
        assert name in model.model_fields
        model = model.model_fields[name].annotation


@pytest.mark.parametrize("collection", EXPIRING)
def test_a_ttl_is_on_a_timestamp_of_a_collection_that_exists(collection):
    write = save("path", MODELS[collection].model_construct(expires_at=NOW))

    assert isinstance(write.fields[FIELDS["expiry"]["field"]], dt.datetime)
    assert any(re.search(rf'\}}/{collection}["/]', source) for source in SOURCES.values())


def test_whatever_expires_has_a_ttl():
    declared = sum(source.count("    expires_at: Instant") for source in SOURCES.values())

    assert declared == len(EXPIRING)
