import pytest

from tests.agent.tool_calls import ToolCaller
from tests.support.clinics import clinic_with

PRACTICE = {
    "visit_types": [
        {"id": "visit", "name": "consultation", "minutes": 15},
        {"id": "physio", "name": "kiné", "minutes": 30, "bring": "Apportez une serviette."},
    ],
    "practitioners": [
        {
            "id": "roux",
            "name": "Dr Roux",
            "visit_types": ["visit"],
            "new_patients": False,
            "hours": {"monday": "09:00-12:00", "wednesday": "09:00-12:00"},
            "absences": [{"from": "2026-12-07", "to": "2026-12-20"}],
        },
        {"id": "faure", "name": "Mme Faure", "hours": {"monday": "11:00-17:00"}},
    ],
    "answers": [{"id": "fees", "text": "C'est 30 euros."}],
}
ROUX = "Dr Roux reçoit le lundi et le mercredi de 9 heures à midi."
ROUX_ON_WEDNESDAYS = "Dr Roux reçoit le mercredi de 9 heures à midi."
OFFER = "Voulez-vous laisser un message au cabinet ?"


@pytest.fixture
def call(sqlite_store):
    return ToolCaller(sqlite_store, clinic_with(**PRACTICE))


@pytest.mark.parametrize(
    ("topic", "subject", "answer"),
    [
        ("fees", {}, "C'est 30 euros."),
        ("medical", {}, f"Je ne peux pas donner d'avis médical. {OFFER}"),
        ("wifi", {}, f"Je n'ai pas cette information. {OFFER}"),
        ("duration", {"practitioner": "le docteur Roux"}, "Consultation : comptez 15 minutes."),
        ("bring", {"visit_type": "physio"}, "Apportez une serviette."),
        ("bring", {"visit_type": "visit"}, f"Je n'ai pas cette information. {OFFER}"),
        ("hours", {"day": "le lundi"}, "Le cabinet reçoit le lundi de 9 heures à 17 heures."),
        (
            "hours",
            {"practitioner": "roux", "day": "demain"},
            "Dr Roux ne reçoit pas le vendredi. Dr Roux reçoit le lundi et le mercredi.",
        ),
        ("practitioners", {"day": "le mercredi"}, ROUX_ON_WEDNESDAYS),
        ("hours", {"visit_type": "visit", "day": "mercredi"}, ROUX_ON_WEDNESDAYS),
        (
            "practitioners",
            {"visit_type": "physio", "practitioner": "roux"},
            "Dr Roux ne propose pas ce type de rendez-vous. Kiné : c'est avec Mme Faure.",
        ),
        (
            "hours",
            {"day": "le 11 novembre"},
            "Le cabinet reçoit le mercredi de 9 heures à midi. Par exception, il n'y a pas de "
            "consultation le mercredi 11 novembre.",
        ),
        (
            "hours",
            {"practitioner": "roux", "day": "en décembre"},
            f"{ROUX} Par exception, il n'y a pas de consultation du lundi 7 décembre au mercredi "
            "16 décembre.",
        ),
        ("practitioners", {"visit_type": "physio"}, "Kiné : c'est avec Mme Faure."),
        (
            "new_patients",
            {"practitioner": "roux"},
            "Dr Roux ne prend pas de nouveaux patients. Un nouveau patient peut voir Mme Faure.",
        ),
    ],
)
async def test_an_answer_comes_from_the_clinics_file(call, topic, subject, answer):
    assert (await call.use("answer_question", topic=topic, **subject))["say"] == answer


async def test_a_question_is_about_the_visit_that_was_offered(call):
    await call.use("find_slots", visit_type="physio")
    answer = await call.use("answer_question", topic="duration")
    assert answer["say"] == "Kiné : comptez 30 minutes."


async def test_in_english(sqlite_store):
    call = ToolCaller(sqlite_store, clinic_with(**PRACTICE, language="en"))
    answer = await call.use("answer_question", topic="hours", practitioner="faure", day="Fridays")
    assert answer["say"] == (
        "Mme Faure does not see patients on Fridays. Mme Faure sees patients on Mondays."
    )
