import pytest

from tests.offline.dialogue.calls import call_at

MONDAY, TUESDAY = "2026-10-19", "2026-10-20"


def search(call):
    return {name: value for name, value in call.last("find_slots").items() if name != "visit_type"}


@pytest.mark.parametrize(
    ("turn", "arguments"),
    [
        ("Mardi après-midi.", {"from_day": TUESDAY, "part_of_day": "afternoon"}),
        ("Lundi à partir de 15h.", {"from_day": MONDAY, "from_time": "15:00"}),
        ("Lundi avant 10h.", {"from_day": MONDAY, "part_of_day": "morning"}),
        ("Lundi avec Madame Durant.", {"from_day": MONDAY, "practitioner": "durand"}),
        ("Lundi, mais pas avec M. Morel.", {"from_day": MONDAY, "practitioner": "durand"}),
        ("Lundi, durant la matinée.", {"from_day": MONDAY, "part_of_day": "morning"}),
        ("À partir de l'indiprochant.", {"from_day": MONDAY}),
        ("Mardi aprem.", {"from_day": TUESDAY, "part_of_day": "afternoon"}),
        ("Tôt le matin, franchement.", {"part_of_day": "morning"}),
        ("Je dis prochain.", {"from_day": "2026-10-22"}),
        ("Le plus tôt possible.", {"from_day": "2026-10-15"}),
        ("Je ne sais pas trop.", {}),
    ],
)
def test_searches_after_one_question_about_the_day(turn, arguments):
    call = call_at("opening")
    call.says("Pour le genou.", turn)
    assert search(call) == arguments


@pytest.mark.parametrize(
    ("lang", "turn", "slot"),
    [
        ("fr", "Le deuxième.", "09:30"),
        ("fr", "Le dernier, s'il vous plaît.", "10:30"),
        ("fr", "Le premier, non pardon, le troisième.", "10:30"),
        ("fr", "Pas le premier, le second.", "09:30"),
        ("fr", "Le 2.", "09:30"),
        ("en", "Is 10 free?", "10:30"),
        ("fr", "Va pour 9h30, pas plus tard.", "09:30"),
        ("fr", "Neuf heures et demie.", "09:30"),
        ("fr", "Plus tôt 9h30.", "09:30"),
        ("fr", "Lundi 19 octobre à 10 h 30 avec Mme Durand.", "10:30"),
        ("fr", "Avec Monsieur Morelle.", "09:30"),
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
    assert call.last("propose_booking")["slot_id"].startswith(f"Mon 19 {slot}")


def test_a_yes_to_several_slots_chooses_none():
    call = call_at("offer")
    assert call.says("Oui.") == "Très bien. À quelle heure ?"
    assert call.says("9 h 30.", "Léa Roux, 06 39 98 12 34.").startswith("READ-BACK Mon 19 09:30")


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
    assert search(call) == {}


def test_a_negative_question_asks_for_later():
    call = call_at("offer")
    call.says("Vous n'avez pas plus tard ?")
    assert search(call)["from_time"] == "10:45"


def test_being_busy_elsewhere_is_about_the_time():
    reply = call_at("read_back").says("Ah non, j'ai dentiste à cette heure-là.")
    assert reply == "À quelle heure souhaitez-vous venir ?"


def test_refusing_tomorrow_looks_further():
    call = call_at("opening")
    assert call.says("Le genou.", "Peu importe.", "Ah non, pas demain.").startswith("OFFER lundi")


def test_a_practitioner_may_be_asked_for_as_a_woman():
    call = call_at("offer")
    call.says("Plutôt une femme, si possible.")
    assert search(call)["practitioner"] == "durand"


def test_yes_takes_the_only_slot():
    call = call_at("opening")
    slots = [{"id": "S1", "when": "lundi 19 octobre à 8 h 30 avec Mme Durand"}]
    call.next_results["find_slots"] = {"status": "ok", "slots": slots, "say": "Cela vous va ?"}
    assert "prénom" in call.says("Le genou, lundi.", "Oui, très bien.")


@pytest.mark.parametrize(
    ("lang", "turn", "arguments"),
    [
        ("fr", "Plus tard ?", {"from_day": MONDAY, "from_time": "10:45"}),
        ("fr", "8h30, c'est trop tôt.", {"from_day": MONDAY, "from_time": "08:45"}),
        ("fr", "Rien plus tôt ?", {}),
        ("fr", "Un autre jour.", {"from_day": TUESDAY}),
        ("fr", "Aucun.", {"from_day": TUESDAY}),
        ("fr", "Non.", {"from_day": TUESDAY}),
        ("fr", "Lundi je ne peux pas.", {"from_day": TUESDAY}),
        ("fr", "Le matin je ne peux pas.", {"from_day": MONDAY, "part_of_day": "afternoon"}),
        ("fr", "Pas lundi, mercredi.", {"from_day": "2026-10-21"}),
        ("fr", "Plutôt vendredi.", {"from_day": "2026-10-23"}),
        ("fr", "La semaine d'après.", {"from_day": "2026-10-26"}),
        ("fr", "Le premier décembre.", {"from_day": "2026-12-01"}),
        ("fr", "Plutôt l'après-midi.", {"from_day": MONDAY, "part_of_day": "afternoon"}),
        ("en", "Anything later?", {"from_day": MONDAY, "from_time": "10:45"}),
        ("en", "None of those work.", {"from_day": TUESDAY}),
        ("en", "What about the next day?", {"from_day": TUESDAY}),
    ],
)
def test_searches_again(lang, turn, arguments):
    call = call_at("offer", lang)
    assert call.says(turn).startswith("OFFER")
    assert search(call) == arguments


def test_says_when_the_time_asked_for_is_not_free():
    assert call_at("offer").says("À 15h.").startswith("Cet horaire n'est pas libre. OFFER")


@pytest.mark.parametrize(
    ("lang", "turns", "slot"),
    [
        ("fr", ["Oui, mais plutôt mardi.", "Le premier."], "Tue 20 08:30"),
        ("fr", ["Non, mardi à la même heure."], "Tue 20 08:30"),
        ("fr", ["Non, à 15h30."], "Mon 19 15:30"),
        ("fr", ["Finalement, le deuxième."], "Mon 19 09:30"),
        ("fr", ["Je préfère avec M. Morel."], "Mon 19 09:30"),
        ("fr", ["Non, c'est trop tôt.", "Le premier."], "Mon 19 09:30"),
        ("fr", ["Non, pas lundi.", "Le premier."], "Tue 20 08:30"),
        ("fr", ["Non.", "Le jour.", "Mercredi.", "Le dernier."], "Wed 21 10:30"),
        ("fr", ["Je voudrais changer l'heure.", "14h30."], "Mon 19 14:30"),
        ("fr", ["Non.", "Le praticien.", "Morel.", "Le premier."], "Mon 19 09:30"),
        ("en", ["No, ten thirty."], "Mon 19 10:30"),
        ("en", ["Fine, but make it the week after.", "The first."], "Mon 26 08:30"),
    ],
)
def test_the_slot_can_change_at_the_read_back(lang, turns, slot):
    call = call_at("read_back", lang)
    assert call.says(*turns).startswith(f"READ-BACK {slot}")
    assert call.booked == []


def test_a_practitioners_name_is_not_the_patients():
    reply = call_at("read_back", "en").says("No, with Mr Okafor.")
    assert reply.startswith("READ-BACK Mon 19 09:30 okafor / Alex / Taylor")


def test_a_plain_no_asks_what_to_change():
    call = call_at("read_back")
    read_back = call.reply
    assert call.says("Non.") == "Que souhaitez-vous changer ?"
    assert call.says("Rien, c'est bon.") == read_back


@pytest.mark.parametrize(
    "turns", [["28 October.", "Wednesday 21 October."], ["Wednesday, after four."]]
)
def test_a_day_of_this_week_is_not_put_off(turns):
    call = call_at("offer", "en")
    call.says(*turns)
    assert call.last("find_slots")["from_day"] == "2026-10-21"
