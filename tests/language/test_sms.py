import pytest

from decroche.language.sms import to_gsm_7


def test_accents_go_only_where_the_alphabet_lacks_them():
    assert to_gsm_7("L’Œil d’Anaïs, près\N{NO-BREAK SPACE}Besançon – 李") == (
        "L'OEil d'Anais, près Besancon - 李"
    )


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
