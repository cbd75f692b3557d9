import pytest

from tests.offline.dialogue.calls import call_at


def first_offer(call):
    return call.tools[-1]["result"]["slots"][0]["start"][8:]


@pytest.mark.parametrize(
    ("turn", "arguments"),
    [
        ("Pas avant le 20, ni le jeudi.", {"from_day": "Pas avant le 20, ni le jeudi."}),
        ("Avec Madame Durant.", {"practitioner": "durand"}),
        ("Pas avec M. Morel.", {"practitioner": "durand"}),
        ("Durant la matinée.", {"from_day": "Durant la matinée."}),
        ("Je ne sais pas trop.", {}),
    ],
)
def test_passes_the_callers_words_after_one_question_about_the_day(turn, arguments):
    call = call_at("opening")
    call.says("Pour le genou.", turn)
    assert call.used("find_slots") == [{"visit_type": "knee", "forget": "all"} | arguments]


def test_passes_only_what_is_new():
    call = call_at("offer")
    call.says("Plutôt l'après-midi.")
    assert call.used("find_slots")[1] == {"visit_type": "knee", "from_day": "Plutôt l'après-midi."}
    assert first_offer(call).startswith("19T1")


@pytest.mark.parametrize(
    ("lang", "turn", "slot"),
    [
        ("fr", "Le deuxième.", "09:30"),
        ("fr", "Le dernier, s'il vous plaît.", "10:30"),
        ("fr", "Le premier, non pardon, le troisième.", "10:30"),
        ("fr", "Pas le premier, le second.", "09:30"),
        ("fr", "Le 2.", "09:30"),
        ("en", "Is 10 free?", "10:30"),
        ("fr", "Va pour 9h30.", "09:30"),
        ("fr", "Neuf heures et demie.", "09:30"),
        ("fr", "Plus tôt 9h30.", "09:30"),
        ("fr", "Lundi 19 octobre à 10 h 30 avec Mme Durand.", "10:30"),
        ("fr", "Peu importe.", "08:30"),
        ("fr", "Vous auriez 14h30 ?", "14:30"),
        ("en", "The last one.", "10:30"),
        ("en", "The second one, please.", "09:30"),
        ("en", "The earliest.", "08:30"),
        ("en", "Half past nine.", "09:30"),
        ("en", "I don't mind.", "08:30"),
    ],
)
def test_picks_a_slot(lang, turn, slot):
    call = call_at("offer", lang)
    call.says(turn, "Alex Taylor.", "+33 6 39 98 12 34")
    assert f"{call.proposed.start:%d %H:%M}" == f"19 {slot}"


def test_a_yes_to_several_slots_chooses_none():
    call = call_at("offer")
    assert "Dites-moi l'heure qui vous va" in call.says("Oui.")


@pytest.mark.parametrize(
    ("lang", "opening"),
    [
        ("fr", "Je me suis tordu le genou samedi dernier."),
        ("fr", "J'ai mal au genou depuis hier soir."),
        ("en", "I hurt my knee yesterday morning."),
    ],
)
def test_when_it_began_to_hurt_is_not_when_to_come(lang, opening):
    call = call_at("opening", lang)
    call.says(opening, "Bof.")
    assert "from_day" not in call.used("find_slots")[0]


@pytest.mark.parametrize(
    ("lang", "turn", "start"),
    [
        ("fr", "Vous n'avez pas plus tard ?", "19T11:00"),
        ("fr", "Non.", "20T08:30"),
        ("fr", "Lundi je ne peux pas.", "20T08:30"),
        ("fr", "Le premier décembre.", "01T08:30"),
        ("en", "What about the next day?", "20T08:30"),
    ],
)
def test_searches_again(lang, turn, start):
    call = call_at("offer", lang)
    call.says(turn)
    assert first_offer(call) == start


@pytest.mark.parametrize(
    ("lang", "turns", "slot"),
    [
        ("fr", ["Oui, mais plutôt mardi.", "Le premier."], "Tue 20 08:30"),
        ("fr", ["Non, mardi à la même heure.", "Oui."], "Tue 20 08:30"),
        ("fr", ["Non, à 15h30."], "Mon 19 15:30"),
        ("fr", ["Finalement, le deuxième."], "Mon 19 09:30"),
        ("fr", ["Je préfère avec M. Morel, à 10 h."], "Mon 19 10:00"),
        ("fr", ["Non, c'est trop tôt.", "Le premier."], "Mon 19 09:00"),
        ("fr", ["Non, pas lundi.", "Le premier."], "Tue 20 08:30"),
        ("fr", ["Non.", "Le jour.", "Mercredi.", "Le dernier."], "Wed 21 10:30"),
        ("fr", ["Je voudrais changer l'heure.", "14h30."], "Mon 19 14:30"),
        ("fr", ["Non.", "Le praticien.", "Morel.", "10 heures."], "Mon 19 10:00"),
        ("en", ["No, ten thirty."], "Mon 19 10:30"),
        ("en", ["Fine, but make it the week after.", "The first."], "Mon 26 08:30"),
    ],
)
def test_the_slot_can_change_at_the_read_back(lang, turns, slot):
    call = call_at("read_back", lang)
    call.says(*turns)
    assert f"{call.proposed.start:%a %d %H:%M}" == slot
    assert call.booked == []


def test_a_practitioners_name_is_not_the_patients():
    call = call_at("read_back", "en")
    call.says("No, with Mr Cooper.", "The first.")
    assert (call.proposed.practitioner, call.proposed.patient_name) == ("Mr Cooper", "Alex Taylor")


def test_a_plain_no_asks_what_to_change():
    call = call_at("read_back")
    read_back = call.reply
    assert call.says("Non.") == "Que souhaitez-vous changer ?"
    assert call.says("Rien, c'est bon.") == read_back
