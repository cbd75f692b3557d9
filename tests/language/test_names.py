import pytest

from decroche.language.names import is_same_name, mentions_name, sounds_like


@pytest.mark.parametrize(
    ("lang", "a", "b", "alike"),
    [
        ("fr", "Mme Durand", "Durant", True),
        ("fr", "Lefebvre", "Le Fèvre", True),
        ("fr", "Thibault", "Tibo", True),
        ("fr", "Philippe", "Filipe", True),
        ("fr", "Martin", "Martine", False),
        ("fr", "Durand", "Dupont", False),
        ("fr", "Morel", "Moreau", False),
        ("fr", "", "", False),
        ("en", "Stephen Clarke", "Steven Clark", True),
        ("en", "Hale", "Hail", True),
        ("en", "Durand", "Durant", True),
        ("en", "Hale", "Hall", False),
    ],
)
def test_sounds_like(lang, a, b, alike):
    assert sounds_like(a, b, lang=lang) is alike
    assert sounds_like(b, a, lang=lang) is alike


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("avec madame du Rand", "Mme Durand", True),
        ("Martin, prénom Camille", "Camille Martin", True),
        ("Camille, M-A-R-T-I-N", "Camille Martin", True),
        ("C-A-M-I-L-L-E M-A-R-T-I-N", "Camille Martin", True),
        ("Camille", "Camille Martin", False),
        ("oui madame", "Mme Durand", False),
        ("Camille", "", False),
    ],
)
def test_mentions_name(text, name, expected):
    assert mentions_name(text, name, lang="fr") is expected


@pytest.mark.parametrize(
    ("lang", "said", "on_file"),
    [
        ("fr", "helene", "HÉLÈNE"),
        ("fr", "Madame Durand", "Durand"),
        ("fr", "Jean Pierre", "Jean-Pierre"),
        ("fr", "Ndiaye", "N'Diaye"),
        ("fr", "Legoff", "Le Goff"),
        ("fr", "Li", "Li"),
        ("fr", "M A R T I N", "Martin"),
        ("fr", "D comme Daniel, U, R, A, N, D", "Durand"),
        ("fr", "D de Daniel, U d'Ursule, R, A, N, T de Thérèse", "Durant"),
        ("fr", "Durant, ça s'écrit D-U-R-A-N-D", "Durand"),
        ("fr", "Turin, D U R A N D", "Durand"),
        ("fr", "Durand, D comme Daniel", "Durand"),
        ("fr", "Durand, D comme Daniel, U, R", "Durand"),
        ("fr", "Durand avec un D à la fin", "Durand"),
        ("fr", "Vallet avec deux L", "Vallet"),
        ("fr", "Vallet, deux L, E, T", "Vallet"),
        ("fr", "V, A, deux ailes, E, T", "Vallet"),
        ("fr", "M O double T E", "Motte"),
        ("fr", "dé, u, erre, a, enne, dé", "Durand"),
        ("fr", "L E accent aigu A", "Léa"),
        ("fr", "L E plus loin G O deux F", "Le Goff"),
        ("fr", "Le Goff, G O deux F", "Le Goff"),
        ("fr", "N apostrophe D I A i grec E", "N'Diaye"),
        ("fr", "Blanc comme la couleur", "Blanc"),
        ("fr", "Raoul Oscar Ursule Xavier", "Roux"),
        ("fr", "Durand, D U R A N D, D U R A N D", "Durand"),
        ("fr", "Victor", "Victor"),
        ("en", "Hotel Alpha Lima Echo", "Hale"),
        ("en", "Hall, hotel alpha double lima", "Hall"),
        ("en", "S for sugar, M for mother, I, T, H", "Smith"),
        ("en", "S as in Sam, C, O, double T", "Scott"),
        ("en", "Scott with two T's", "Scott"),
        ("en", "Clarke with an E", "Clarke"),
        ("en", "O'Neill, that's O apostrophe N E I two L's", "O'Neill"),
        ("en", "O Neill", "O'Neill"),
        ("en", "Ng, N G", "Ng"),
        ("en", "double you, A, double T", "Watt"),
    ],
)
def test_the_same_letters_are_exact(lang, said, on_file):
    assert is_same_name(said, on_file, lang=lang) == "exact"


@pytest.mark.parametrize(
    ("lang", "said", "on_file"),
    [
        ("fr", "Durant", "Durand"),
        ("fr", "D U R A N T", "Durand"),
        ("fr", "Le Fèvre", "Lefebvre"),
        ("fr", "Gautier", "Gauthier"),
        ("fr", "Renault", "Renaud"),
        ("fr", "Mathieu", "Matthieu"),
        ("fr", "Sara", "Sarah"),
        ("fr", "Barré", "Barret"),
        ("fr", "Mayer", "Meyer"),
        ("fr", "Mohammed", "Mohamed"),
        ("fr", "Daniel", "Danielle"),
        ("fr", "Michelle", "Michel"),
        ("fr", "Latour", "de La Tour"),
        ("fr", "de Villiers", "Villiers"),
        ("fr", "Martin", "Martin-Durand"),
        ("fr", "Durant", "Martin Durand"),
        ("fr", "Le Goff", "Le Goff-Martin"),
        ("fr", "Martin-Durand", "Durand"),
        ("fr", "Saint-Pierre", "St Pierre"),
        ("en", "Steven", "Stephen"),
        ("en", "Katherine", "Catherine"),
        ("en", "Smyth", "Smith"),
        ("en", "Brown", "Browne"),
        ("en", "Ann", "Anne"),
        ("en", "Jon", "John"),
        ("en", "Reid", "Reed"),
        ("en", "Sean", "Shaun"),
        ("en", "MacDonald", "McDonald"),
        ("en", "Jones", "Lloyd-Jones"),
        ("en", "Berg", "van der Berg"),
    ],
)
def test_a_name_said_alike_or_in_part_is_a_match_by_sound(lang, said, on_file):
    assert is_same_name(said, on_file, lang=lang) == "sound"


SIBLINGS = """Léo/Léa Jean/Jeanne Louis/Louise Alexandre/Alexandra Christian/Christiane Paul/Paula
Julien/Julie Julien/Julienne Simon/Simone Denis/Denise François/Françoise Martin/Martine Noé/Zoé
Émile/Émilie Maria/Mario Maria/Marie Léa/Léna Lucas/Lucie Victor/Victoria Jean/Jean-Pierre Emma/Ella
Jean-Paul/Jean-Pierre Marie/Marie-Claire Pierre/Jean-Pierre Francesco/Francesca Eric/Erica
Oliver/Olivia Christophe/Christopher Tim/Tom Mia/Mila Julian/Julianne Joseph/Josephine Aaron/Erin
Adrien/Adrienne Clément/Clémence Laurent/Laurence Yves/Yvette Hugo/Hugues Alan/Ellen Eva/Ava"""


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_twins_and_siblings_stay_apart(lang):
    pairs = [pair.split("/") for pair in SIBLINGS.split()]
    both_ways = [*pairs, *(pair[::-1] for pair in pairs)]
    assert [pair for pair in both_ways if is_same_name(*pair, lang=lang)] == []


@pytest.mark.parametrize(
    ("said", "on_file"),
    [
        ("", "Durand"),
        ("", ""),
        ("Durand", ""),
        ("...", "Durand"),
        ("D", "Durand"),
        ("O", "Haut"),
        ("D comme Durand", "Durand"),
        ("D U R", "Durand"),
        ("madame", "Durand"),
        ("de", "de La Tour"),
        ("Le", "Le Goff"),
        ("Dupont", "Durand"),
        ("Martin Durand", "Durand"),
        ("Martin, Durand, Petit", "Durand"),
        ("Martin-Durand-Petit", "Durand"),
        ("Dupont ou Durand", "Durand"),
        ("Durand, D U P O N T", "Durand"),
        ("M A R T I N, D U R A N D", "Durand"),
        ("Martin Petit Roux Leroy D U R A N D", "Durand"),
        ("Martin-Petit", "Martin-Durand"),
        ("Louise, L O U I S E", "Louis"),
    ],
)
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_too_little_too_much_or_another_name_matches_nothing(said, on_file, lang):
    assert is_same_name(said, on_file, lang=lang) is None
