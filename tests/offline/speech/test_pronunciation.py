import pytest

from decroche_offline.speech.pronunciation import pieces, spoken_form


@pytest.mark.parametrize(
    "cut",
    [
        "To recap: |knee session, |Tuesday 20 October at 9:30 am, for Alice Turner. |Shall I?",
        "Je peux vous proposer lundi 19 octobre à 8 h 30, |à 9 h 30 ou à 10 h 30.",
        "Très bien, merci. |Je peux vous proposer lundi à 8 h 30, ou bien mardi à 10 h 30.",
        "Le code que vous avez donné est 7, 2, 9, 41, 15, |et le nom D, U, M, A, S.",
    ],
)
def test_only_a_long_opening_sentence_is_cut_at_its_clauses(cut):
    assert pieces(cut.replace("|", "")) == cut.split("|")


def test_no_text_has_no_pieces():
    assert pieces("") == []


def test_a_language_with_no_rules_is_read_as_it_is_written():
    assert spoken_form("Um 8 Uhr,  D-U-M-A-S", "de") == "Um 8 Uhr, D, U, M, A, S"
