import pytest

from tests.offline.dialogue.calls import FRENCH, Call, call_at


@pytest.mark.parametrize(
    ("lang", "turns", "visit"),
    [
        ("fr", ["J'ai mal aux genoux, demain ?"], "knee"),
        ("fr", ["Une séance pour le je nous demain."], "knee"),
        ("fr", ["Demain, pas pour le genou, pour le dos."], "back"),
        ("fr", ["Demain pour le genou, euh non, le dos."], "back"),
        ("fr", ["Un premier bilan pour mon genou demain."], "assessment"),
        ("fr", ["Un rendez-vous demain.", "Le deuxième."], "back"),
        ("fr", ["Un rendez-vous demain.", "De la rééducation."], "knee"),
        ("fr", ["C'est la première fois, pour le dos, demain.", "Le bilan."], "assessment"),
        ("fr", ["Un rendez-vous demain.", "Pour un bilan."], "assessment"),
        ("en", ["Anything tomorrow for a bad back?"], "back"),
        ("en", ["Can I come back tomorrow for my knee?"], "knee"),
    ],
)
def test_recognises_the_visit(lang, turns, visit):
    call = call_at("opening", lang)
    call.says(*turns)
    assert call.last("find_slots") == {"visit_type": visit, "from_day": "2026-10-16"}


def test_never_asks_where_there_is_one_type():
    call = Call(FRENCH | {"visit_types": [{"id": "check", "name": "contrôle dentaire"}]})
    call.says("Un rendez-vous demain.")
    assert call.last("find_slots")["visit_type"] == "check"


def test_another_visit_keeps_the_time_if_it_is_free():
    call = call_at("read_back")
    assert call.says("Non, c'est pour le dos.").startswith("READ-BACK Mon 19 08:30")
    assert call.last("find_slots")["visit_type"] == "back"
