import pytest

from decroche.language.written_names import written_name


@pytest.mark.parametrize(
    ("lang", "said", "written"),
    [
        ("fr", "D-U-B-O-I-S", "Dubois"),
        ("fr", "Duboi, ça s'écrit D U B O I S", "Dubois"),
        ("fr", "D comme Daniel, U, R, A, N, D", "Durand"),
        ("fr", "Durand, D comme Daniel", "Durand"),
        ("fr", "Vilard, deux L", "Villard"),
        ("fr", "Dupont avec un D", "Dupond"),
        ("fr", "Lefèvre, L E F E V R E", "Lefèvre"),
        ("fr", "Martine, M A R T I N", "Martin"),
        ("fr", "Renault, R E N O", "Reno"),
        ("fr", "De Sousa, D E S O U Z A", "De Souza"),
        ("fr", "Martin-Duran, D U R A N D", "Martin-Durand"),
        ("fr", "Pierre Louis Marcel", "Pierre Louis Marcel"),
        ("fr", "Leroi avec un i grec", "Leroy"),
        ("fr", "Roux comme la couleur", "Roux"),
        ("fr", "Bernard, P comme Pierre", None),
        ("fr", "Duboit, B O I S", None),
        ("en", "Bell, B, E, double L", "Bell"),
        ("en", "Clark with an E at the end", "Clarke"),
        ("en", "Catherine with a K", "Katherine"),
        ("en", "Chivonne, that's S I O B H A N", "Siobhan"),
        ("en", "McDonald, M C D O N A L D", "McDonald"),
        ("en", "Um", "Um"),
    ],
)
def test_one_name(lang, said, written):
    assert written_name(said, lang=lang) == written


@pytest.mark.parametrize("said", ["Marie Duboi, D-U-B-O-I-S", "Marie D-U-B-O-I-S", "Marie Dubois"])
def test_a_full_name(said):
    assert written_name(said, lang="fr", is_one_name=False) == "Marie Dubois"
