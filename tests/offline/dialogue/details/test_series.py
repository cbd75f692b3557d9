import pytest

from tests.agent.tool_calls import HOME
from tests.offline.dialogue.calls import Call

WHO = {"fr": "Léa Roux, née le 2 mai 1980.", "en": "Alex Taylor, born 2 May 1980."}


@pytest.mark.parametrize(
    ("lang", "turns", "expected"),
    [
        (
            "fr",
            ["Dix séances pour le genou, mardi et vendredi à 16 h 30, avec Mme Durand."],
            ("Fri 16 16:30", "10", "tuesday, friday"),
        ),
        (
            "fr",
            ["6 séances de dos, le lundi à 9h30 et le jeudi à 15h30, à partir du 26 octobre."],
            ("Mon 26 09:30", "6", "monday 09:30, thursday 15:30"),
        ),
        (
            "fr",
            ["Une série pour le genou.", "Huit.", "Les mardis.", "Le deuxième."],
            ("Tue 20 09:30", "8", "tuesday"),
        ),
        (
            "en",
            [
                "Knee sessions twice a week for five weeks.",
                "Ten.",
                "Mondays and Thursdays at 9:30 am.",
            ],
            ("Mon 19 09:30", "10", "monday, thursday"),
        ),
    ],
)
def test_takes_a_series(lang, turns, expected):
    call = Call(lang, number=HOME)
    call.says(*turns, WHO[lang], "Oui." if lang == "fr" else "Yes.")
    asked = call.used("propose_booking")[-1]
    assert (f"{call.proposed.start:%a %d %H:%M}", asked["sessions"], asked["weekdays"]) == expected


@pytest.mark.parametrize(
    ("correction", "start", "sessions"),
    [
        ("Non, plutôt 8 séances.", "Tue 20", "8"),
        ("Non, je commence le mardi 27 octobre à 9h30.", "Tue 27", "10"),
        ("Finalement une seule.", "Tue 20", None),
    ],
)
def test_a_series_is_corrected_at_the_read_back(correction, start, sessions):
    call = Call(number=HOME)
    call.says("Dix séances pour le dos, tous les mardis à 9h30.", WHO["fr"], "Oui.", correction)
    asked = call.used("propose_booking")[-1]
    assert (f"{call.proposed.start:%a %d}", asked.get("sessions")) == (start, sessions)
