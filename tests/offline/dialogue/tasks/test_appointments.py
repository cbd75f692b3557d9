from dataclasses import replace

import pytest

from tests.agent.tool_calls import CAMILLE, book_for
from tests.offline.dialogue.calls import CAMILLE_EN, CAMILLE_FR, LEOS, PAUL, THURSDAY, TUESDAY, dial

SESSIONS = ["10-27", "10-29", "11-03", "11-05", "11-10"]
BOOKING = ["Le genou, lundi à 9h30.", PAUL, "Oui."]


@pytest.mark.parametrize(
    ("lang", "turns", "lost"),
    [
        (
            "fr",
            ["Je voudrais annuler.", CAMILLE_FR, "Celui de jeudi.", "Oui, annulez."],
            [THURSDAY],
        ),
        ("fr", ["Je ne peux pas venir mardi.", "Annulez.", CAMILLE_FR, "Oui."], [TUESDAY]),
        ("fr", ["Annulez tous mes rendez-vous.", CAMILLE_FR, "Oui.", "Oui."], [TUESDAY, THURSDAY]),
        ("fr", ["J'annule mardi.", CAMILLE_FR, "Non, pas celui-là.", "Oui."], [THURSDAY]),
        ("fr", ["J'annule mardi.", CAMILLE_FR, "Non.", "[key 1]"], []),
        ("fr", ["Annulez tous mes rendez-vous.", CAMILLE_FR, "Non, jeudi.", "Oui."], [THURSDAY]),
        ("fr", ["J'annule mardi.", CAMILLE_FR, "Finalement je le garde.", "Oui."], []),
        (
            "fr",
            ["Quels sont mes rendez-vous ?", CAMILLE_FR, "Annulez le dernier", "Oui"],
            [THURSDAY],
        ),
        ("en", ["Cancel my son's appointment.", "Leo Martin", "12 June 2015", "Yes."], [LEOS]),
    ],
)
def test_cancels(lang, turns, lost):
    call = dial(lang)
    call.says(*turns)
    assert call.changes() == ([], lost)


@pytest.mark.parametrize(
    ("turns", "left"),
    [
        (["Annulez ma séance du 10 novembre.", CAMILLE_FR, "Seulement celle-là."], SESSIONS[:-1]),
        (["Annulez ma séance du 27 octobre.", CAMILLE_FR, "Toute la série."], []),
        (["Je voudrais annuler ma série de séances.", CAMILLE_FR], []),
        (
            ["Annulez ma séance du 3 novembre.", CAMILLE_FR, "Celle-ci et les suivantes."],
            SESSIONS[:2],
        ),
        (["Annulez ma séance du 3 novembre et tout le reste.", CAMILLE_FR], SESSIONS[:2]),
        (["Annulez mes séances à partir du 5 novembre.", CAMILLE_FR], SESSIONS[:3]),
    ],
)
def test_cancels_one_session_or_the_series(turns, left):
    call = dial()
    call.has_sessions(*SESSIONS)
    call.says(*turns, "Oui.")
    assert call.changes() == ([f"{day} 18:00" for day in left], [])


@pytest.mark.parametrize(
    ("lang", "turns", "gained", "lost"),
    [
        ("fr", ["Déplacez mon rendez-vous de mardi à vendredi 14 h."], "10-23 14:00", TUESDAY),
        ("fr", ["Je peux décaler mon rendez-vous de jeudi à 17h ?"], "10-22 17:00", THURSDAY),
        ("fr", ["Je peux venir lundi à 9h au lieu de jeudi 22 ?"], "10-19 09:00", THURSDAY),
        ("fr", ["Je peux pas venir mardi.", "Le déplacer.", "Lundi 9h."], "10-19 09:00", TUESDAY),
        ("fr", ["J'annule mardi.", "Je préfère le déplacer.", "Lundi 9h."], "10-19 09:00", TUESDAY),
        ("en", ["Can you move my Tuesday appointment an hour later?"], "10-20 10:00", TUESDAY),
        ("fr", ["Changez un de mes rendez-vous.", "Jeudi.", "Lundi 9h."], "10-19 09:00", THURSDAY),
        ("en", ["Push my Thursday session back a week.", "3 pm."], "10-29 15:00", THURSDAY),
    ],
)
def test_moves(lang, turns, gained, lost):
    call = dial(lang)
    call.says(f"{CAMILLE_FR if lang == 'fr' else CAMILLE_EN} {turns[0]}", *turns[1:])
    call.says("Oui." if lang == "fr" else "Yes.")
    assert call.changes() == ([gained], [lost])


@pytest.mark.parametrize(
    ("turn", "gained"), [("Ah non, plutôt à 10h30.", ["10-19 10:30"]), ("Annulez-le.", [])]
)
def test_what_was_just_booked_is_changed_without_identity(turn, gained):
    call = dial(number=None)
    call.says(*BOOKING, turn, "Oui.")
    assert call.changes() == (gained, [])


def test_a_request_that_waited_is_not_about_what_was_booked_meanwhile():
    call = dial()
    call.says(BOOKING[0], "Je dois aussi annuler mon rendez-vous.", *BOOKING[1:])
    assert (len(call.used("identify")), call.used("propose_cancel")) == (1, [])


def test_two_requests_for_two_patients():
    call = dial()
    call.says("Annulez le rendez-vous de mon fils Léo et déplacez le mien de jeudi à 17 h")
    call.says("Martin", "12 juin 2015", "Oui.", CAMILLE_FR, "Oui.")
    assert call.changes() == (["10-22 17:00"], [LEOS, THURSDAY])


@pytest.mark.parametrize(
    ("lang", "turns"),
    [
        ("en", ["I need to push Thursday's appointment to next week.", CAMILLE_EN]),
        ("fr", ["Je serai en retard et je voudrais aussi déplacer jeudi.", CAMILLE_FR, CAMILLE_FR]),
    ],
)
def test_more_ways_to_ask_for_a_move(lang, turns):
    call = dial(lang)
    call.says(*turns)
    assert call.used("find_appointments")


@pytest.mark.parametrize(
    ("turns", "kept"),
    [
        (["Déplacez ma séance du 3 novembre et les suivantes.", CAMILLE_FR, "À 16 heures."], 2),
        (["Déplacez ma séance du 5 novembre à 16 heures.", CAMILLE_FR, "Les suivantes aussi."], 3),
        (["Je voudrais déplacer toutes mes séances.", CAMILLE_FR, "À 16 heures."], 0),
    ],
)
def test_moves_several_sessions_at_once(turns, kept):
    call = dial()
    call.has_sessions(*SESSIONS)
    call.says(*turns, "Oui.")
    times = ["18:00"] * kept + ["16:00"] * (len(SESSIONS) - kept)
    assert call.changes() == (list(map(" ".join, zip(SESSIONS, times, strict=True))), [])


def test_appointments_with_two_practitioners_are_cancelled_in_turn():
    call = dial()
    other = replace(call.slot("10-26", "10:00"), practitioner=call.clinic.practitioners[1])
    call.run(book_for(call.line.agenda, CAMILLE, other))
    call.says("Annulez tous mes rendez-vous.", CAMILLE_FR, "Oui.", "Oui.")
    assert call.changes() == ([], [TUESDAY, THURSDAY])


def test_and_mine_asks_the_same_for_the_caller():
    call = dial()
    call.says("C'est quand le rendez-vous de mon fils ?", "Léo Martin, 12 juin 2015")
    assert "mardi 20 octobre" in call.says("Et le mien ?", "Camille Martin, 3 mars 85")


def test_a_later_session_of_a_new_series_is_not_taken_for_its_first():
    call = dial()
    call.says("Dix séances pour le genou le mardi à 10h.", PAUL)
    assert "C'est réservé" in call.says("Oui.")
    call.says("Annulez la dernière séance.")
    assert call.used("propose_cancel") == []


def test_asking_for_ones_appointments_does_not_choose_the_whole_series():
    call = dial()
    call.has_sessions(*SESSIONS)
    call.says("Annulez ma séance du 27 octobre.", CAMILLE_FR, "Quels sont mes rendez-vous ?")
    assert [each.get("scope") for each in call.used("propose_cancel")] == [None]
