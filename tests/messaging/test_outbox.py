import asyncio
import datetime as dt

import pytest
from pydantic import ValidationError

from decroche.language.sms import to_gsm_7
from decroche.records.patient import Patient
from decroche.records.text import Subject, new_notice, why_unreachable
from tests.messaging.practice import texting_clinic
from tests.support.clinics import CAMILLE, NOW

START = dt.datetime(2027, 8, 2, 12, 5, tzinfo=dt.UTC)


def queued(clinic, kind="confirmation", sessions=1, **patient):
    starts = [START + dt.timedelta(weeks=count) for count in range(sessions)]
    appointments = [Subject(id=str(each), start=each, practitioner="durand") for each in starts]
    patient = Patient(id="p", **CAMILLE | patient)
    return new_notice(clinic, kind, "x", patient, appointments, NOW, START)


def test_a_text_is_in_the_clinics_language_and_zone_and_names_no_patient_or_visit():
    french = queued(texting_clinic(phone={"numbers": ["+33199001234"]}))
    english = queued(texting_clinic({"sender": "Tilleuls"}, language="en", time_zone="UTC"))
    assert french.body == (
        "Cabinet des Tilleuls : RDV confirmé lundi 2 aout à 14h05 avec Mme Durand. "
        "Tél. 01 99 00 12 34. Plus de SMS : STOP."
    )
    assert english.body == (
        "Cabinet des Tilleuls: appointment confirmed for Monday 2 August at 12:05 pm "
        "with Mme Durand. "
        "To opt out, tell the practice."
    )


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("kind", ["confirmation", "change", "cancellation"])
@pytest.mark.parametrize(("sessions", "length"), [(1, 160), (10, 2 * 153), (40, 3 * 153)])
def test_a_text_fits_its_segments(language, kind, sessions, length):
    clinic = texting_clinic(language=language, phone={"numbers": ["+33199001234"]})
    text = queued(clinic, kind, sessions)
    assert len(text.body) <= length
    assert set(text.body) - set("éà") <= set(map(chr, range(32, 127)))


def test_accents_go_only_where_the_alphabet_lacks_them():
    assert to_gsm_7("L’Œil d’Anaïs, près\N{NO-BREAK SPACE}Besançon – 李") == (
        "L'OEil d'Anais, près Besancon - 李"
    )


@pytest.mark.parametrize(
    ("phone", "countries", "obstacle"),
    [
        ("+33639981234", [], None),
        ("+447700900123", [], "country"),
        ("+447700900123", ["fr", "GB"], None),
        ("+12025550123", ["US"], None),
        ("+18765550123", ["US"], "country"),
        ("+33199001234", [], "not_mobile"),
        ("+442079460123", ["GB"], "not_mobile"),
        ("+449098790123", ["GB"], "not_mobile"),  # The premium range reserved for fiction.
        ("+3363998123", [], "not_mobile"),
        ("anonymous", [], "not_mobile"),
    ],
)
def test_only_mobiles_in_allowed_countries_are_texted(phone, countries, obstacle):
    assert why_unreachable(texting_clinic({"countries": countries}), phone) == obstacle


def test_a_landline_gives_way_to_the_second_number():
    alone = queued(texting_clinic(), phone="+33199001234")
    second = queued(texting_clinic(), phone="+33199001234", second_phone="+33639985678")
    assert (alone.state, alone.reason) == ("skipped", "not_mobile")
    assert (second.state, second.to) == ("queued", "+33639985678")


async def test_a_clinic_that_turns_texts_off_queues_and_sends_none(practice):
    await practice.book()
    await practice.set(enabled=False)
    await practice.cancel("a")
    assert not await practice.code()
    await practice.send()
    assert await practice.states() == [("confirmation", "skipped", "sms_off")]


@pytest.mark.parametrize(
    "sms",
    [
        {"sender": 33639980000},
        {"sender": "06 39 98 00 00"},
        {"sender": "Cabinet des Tilleuls"},
        {"countries": ["France"]},
        {"limits": {"per_clinic": -1}},
    ],
)
def test_a_wrong_setting_is_named(sms):
    with pytest.raises(ValidationError, match=f"sms.{next(iter(sms))}"):
        texting_clinic(sms)


async def test_the_command_lists_texts_and_hides_codes(decroche, practice, tmp_path):
    await practice.book()
    await practice.code()

    def run(*arguments):
        return decroche("outbox", "--data", tmp_path, *arguments)

    listed, table = [await asyncio.to_thread(run, *each) for each in (["--json"], [])]
    stopped = await asyncio.to_thread(run, "--stop", "06 39 98 12 34")
    wrong = await asyncio.to_thread(run, "--resume", "06 39")

    assert sorted(each["kind"] for each in listed.json["texts"]) == ["code", "confirmation"]
    assert "queued" in table.out
    assert "493817" not in listed.out + table.out
    assert (stopped.status, wrong.status, await practice.code()) == (0, 2, False)


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("Kiné·Santé", "Kiné-Santé"),
        ("“Dos” • n°2 — Łódź", '"Dos" - no2 - Lodz'),
        ("Kiné®❤️🦴\N{ZERO WIDTH SPACE}…", "Kiné..."),
    ],
)
def test_no_ornament_in_a_name_doubles_the_cost(name, plain):
    assert to_gsm_7(name) == plain
