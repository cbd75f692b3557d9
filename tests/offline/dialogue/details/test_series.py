import pytest

from tests.offline.dialogue.calls import call_at

WHO = {"fr": "Léa Roux, 06 39 98 12 34", "en": "Alex Taylor, 07700 900123"}


@pytest.mark.parametrize(
    ("lang", "turns", "expected"),
    [
        (
            "fr",
            ["Dix séances pour le genou, mardi et vendredi à 18 h 30."],
            ("Fri 16 18:30", "10", "tuesday, friday"),
        ),
        (
            "fr",
            ["6 séances de dos, le lundi à 9h30 et le jeudi à 15h30, à partir du 26 octobre."],
            ("Mon 26 09:30", "6", "monday 09:30, thursday 15:30"),
        ),
        (
            "fr",
            ["Une série pour le genou.", "Les mardis.", "Huit.", "Le deuxième."],
            ("Tue 20 09:30", "8", "tuesday"),
        ),
        (
            "en",
            ["Knee sessions twice a week for five weeks.", "Mondays and Thursdays at 9:30 am."],
            ("Mon 19 09:30", "10", "monday, thursday"),
        ),
    ],
)
def test_takes_a_series(lang, turns, expected):
    call = call_at("opening", lang)
    call.says(*turns, WHO[lang])
    asked = call.last("propose_booking")
    assert (asked["slot_id"][:12], asked["sessions"], asked["weekdays"]) == expected


@pytest.mark.parametrize(
    ("correction", "start", "sessions"),
    [
        ("Non, plutôt 8 séances.", "Tue 20", "8"),
        ("Non, je commence le mardi 27 octobre à 9h30.", "Tue 27", "10"),
        ("Finalement une seule.", "Tue 20", None),
    ],
)
def test_a_series_is_corrected_at_the_read_back(correction, start, sessions):
    call = call_at("opening")
    call.says("Dix séances pour le dos, tous les mardis à 9h30.", WHO["fr"], correction)
    asked = call.last("propose_booking")
    assert (asked["slot_id"][:6], asked.get("sessions")) == (start, sessions)
