import pytest

from decroche.language.phones import parse_code


@pytest.mark.parametrize(
    ("lang", "text", "code"),
    [
        ("fr", "482913", "482913"),
        ("fr", "c'est quarante-huit, vingt-neuf, treize", "482913"),
        ("fr", "quatre cent quatre-vingt-deux, neuf cent treize", "482913"),
        ("fr", "quatre cent quatre-vingt-deux mille neuf cent treize", "482913"),
        ("fr", "zéro zéro un, euh, deux un un", "001211"),
        ("fr", "le code à six chiffres, c'est 482 913", "482913"),
        ("fr", "48 29 13, non pardon, 14", "482914"),
        ("fr", "4 8 2 9 1 3, non, 4 8 2 9 1 4", "482914"),
        ("fr", "482913, 482913", "482913"),
        ("fr", "482914, pas 482913", "482914"),
        ("fr", "ce n'est pas 482913", None),
        ("fr", "48 29", None),
        ("fr", "4829131", None),
        ("fr", "06 39 98 12 34", None),
        ("fr", "je n'ai rien reçu", None),
        ("en", "oh four double two one nine", "042219"),
        ("en", "the six-digit code is four eight two, um, nine one three", "482913"),
        ("en", "forty-eight twenty-nine thirteen", "482913"),
        ("en", "482,913.", "482913"),
        ("en", "482 and then 913", "482913"),
        ("en", "one two three four five", None),
    ],
)
def test_parse_code(lang, text, code):
    assert parse_code(text, lang=lang) == code


def test_another_length():
    assert parse_code("12 34", lang="en", length=4) == "1234"
