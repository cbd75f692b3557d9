import pytest

from tests.offline.dialogue.calls import Call, call_at
from tests.support.clinics import FRENCH


@pytest.mark.parametrize(
    ("lang", "turns", "visit"),
    [
        ("fr", ["J'ai mal aux genoux, demain ?"], "knee"),
        ("fr", ["Une séance pour le je nous demain."], "knee"),
        ("fr", ["Demain, pas pour le genou, pour le dos."], "back"),
        ("fr", ["Demain pour le genou, euh non, le dos."], "back"),
        ("fr", ["Un premier bilan pour mon genou demain."], "assessment"),
        ("fr", ["Un rendez-vous demain.", "Le deuxième."], "back"),
        ("fr", ["Un rendez-vous demain.", "Pour mon épaule."], "shoulder"),
        ("fr", ["C'est la première fois, pour le dos, demain.", "Le bilan."], "assessment"),
        ("fr", ["Un rendez-vous demain.", "Pour un bilan."], "assessment"),
        ("en", ["Anything tomorrow for a bad back?"], "back"),
        ("en", ["Can I come back tomorrow for my knee?"], "knee"),
    ],
)
def test_recognises_the_visit(lang, turns, visit):
    call = call_at("opening", lang)
    call.says(*turns)
    assert call.used("find_slots")[-1]["visit_type"] == visit


def test_never_asks_where_there_is_one_type():
    kinds = [{"id": "check", "name": "contrôle dentaire", "minutes": 30}]
    staff = [FRENCH.practitioners[0].model_dump(mode="json") | {"visit_types": ["check"]}]
    call = Call(visit_types=kinds, practitioners=staff)
    call.says("Un rendez-vous demain.")
    assert call.used("find_slots")[-1]["visit_type"] == "check"


def test_another_visit_keeps_the_time_if_it_is_free():
    call = call_at("read_back")
    assert "dos, lundi 19 octobre à 8 h 30" in call.says("Non, c'est pour le dos.")
    assert call.used("find_slots")[-1]["visit_type"] == "back"
