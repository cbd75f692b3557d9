import asyncio

import pytest
from pydantic import ValidationError

from decroche.clinic.changes import save_clinic
from decroche.exceptions import BadInputError, UnknownClinicError
from decroche.records.clinic import load_clinic, load_clinic_by_number
from tests.support.clinics import clinic_with

FIRST, SECOND = "+33199007001", "+33199007002"


def answering(clinic_id, *numbers):
    return clinic_with(id=clinic_id, phone={"numbers": numbers})


async def test_a_number_follows_its_clinics_file(store):
    await save_clinic(store, answering("a", "01 99 00 70 01", FIRST))
    await save_clinic(store, answering("a", FIRST))
    assert (await load_clinic_by_number(store, FIRST)).id == "a"

    await save_clinic(store, answering("a", SECOND))
    with pytest.raises(UnknownClinicError):
        await load_clinic_by_number(store, FIRST)

    await save_clinic(store, answering("b", FIRST))
    assert [(await load_clinic_by_number(store, each)).id for each in (FIRST, SECOND)] == ["b", "a"]


async def test_of_two_clinics_that_claim_a_number_one_is_refused_whole(store):
    claims = [save_clinic(store, answering(each, FIRST)) for each in "ab"]
    outcomes = dict(zip("ab", await asyncio.gather(*claims, return_exceptions=True), strict=True))

    winner = (await load_clinic_by_number(store, FIRST)).id
    (loser,) = outcomes.keys() - {winner}
    assert isinstance(outcomes[loser], BadInputError)
    assert f"{FIRST} belongs to the clinic '{winner}'" in str(outcomes[loser])
    with pytest.raises(UnknownClinicError):
        await load_clinic(store, loser)


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ({"phone": {"numbers": "01 99 00"}}, "phone.numbers: '01 99 00' is not a whole"),
        ({"phone": {"numbers": 33199007001}}, "put the number in quotes"),
        ({"phone": {"forwarded_from": [33199007001]}}, "put the number in quotes"),
        ({"phone": {"transfer_to": "15"}}, "phone.transfer_to: '15' is not a whole"),
        ({"phone": {"transfer_to": ""}}, "phone.transfer_to: '' is not a whole"),
        ({"phone": {"numbers": FIRST, "transfer_to": "01 99 00 70 01"}}, "leads back"),
        ({"phone": {"forwarded_from": FIRST, "transfer_to": FIRST}}, "leads back"),
        ({"web": {"origins": "https://example.org/book"}}, "scheme and host alone"),
        ({"web": {"origins": "*"}}, "scheme and host alone"),
        ({"limits": {"call_minutes": 56}}, "less than or equal to 55"),
    ],
)
def test_a_wrong_section_says_how_to_mend_it(section, message):
    with pytest.raises(ValidationError, match=message):
        clinic_with(**section)
