import pytest

from tests.offline.dialogue.real_calls import CAMILLE_FR
from tests.support.clinics import FRENCH

DURAND, MOREL = FRENCH.model_dump(mode="json")["practitioners"]


@pytest.mark.parametrize(
    ("answers", "visit"), [(["Non, jamais."], "assessment"), (["Oui.", CAMILLE_FR], "knee")]
)
async def test_only_a_proved_patient_skips_the_first_visit(dial, answers, visit):
    call = await dial(first_visit="assessment")
    assert "Je peux vous proposer" in await call.says("Le genou, lundi.", *answers)
    assert call.used("find_slots")[-1]["visit_type"] == visit


async def test_a_new_patient_is_told_of_a_change_of_practitioner(dial):
    call = await dial(practitioners=[DURAND, MOREL | {"new_patients": False}])
    reply = await call.says("Le dos, lundi, avec M. Morel.", "Non.")
    assert reply.startswith("Je cherche donc avec quelqu'un qui reçoit de nouveaux patients.")
    assert "Morel" not in reply


async def test_a_closed_clinic_offers_a_message(dial):
    call = await dial(practitioners=[each | {"new_patients": False} for each in (DURAND, MOREL)])
    assert (await call.says("Le dos, lundi.", "Non.")).endswith("un message au cabinet ?")


async def test_whoever_asks_for_their_usual_practitioner_is_identified_first(dial):
    call = await dial()
    await call.says("Le genou lundi à 9h, avec ma kiné habituelle.", CAMILLE_FR, "Oui.")
    assert call.used("propose_booking") == [{"slot_id": "S1", "patient_id": "I1"}]
    assert await call.changes() == (["10-19 09:00"], [])


async def test_a_claim_that_cannot_be_proved_is_no_bar_to_booking(dial):
    call = await dial(number=None)
    await call.says("Je suis déjà patient, le genou lundi à 9h.", "Paul Roux.", "Je ne sais plus.")
    await call.says("06 39 98 11 22", "Oui.")
    assert await call.changes() == (["10-19 09:00"], [])


async def test_spelling_ones_own_name_again_undoes_no_identity(dial):
    call = await dial(first_visit="assessment")
    await call.says("Je suis déjà patiente, le genou lundi à 9h.", CAMILLE_FR)
    await call.says("Non, ce n'est pas le bon nom.", "Camille Martin.", "Oui.")
    assert await call.changes() == (["10-19 09:00"], [])
