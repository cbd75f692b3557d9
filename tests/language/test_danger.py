import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decroche.language import detect_danger
from decroche.language.danger import DangerSign, find_danger
from decroche.language.lang import LANGS
from tests.language.booking_talk import BOOKING_TALK, JOINS, as_sentences
from tests.language.phrase_book import rows
from tests.language.strategies import langs

SIGNS = {
    "fr": [
        ("j'ai très mal à la poitrine", "emergency"),
        ("douleur dans la poitrine", "emergency"),
        ("mon mari ne respire plus", "emergency"),
        ("mon père s'est effondré", "emergency"),
        ("mon fils a avalé de la javel", "emergency"),
        ("je crois que ma mère fait un AVC", "emergency"),
        ("j'ai envie de mourir", "suicide"),
        ("des fois je me dis que je serais mieux morte", "suicide"),
        ("ma fille veut en finir", "suicide"),
    ],
    "en": [
        ("I've got a crushing pain in my chest", "emergency"),
        ("can't breathe", "emergency"),
        ("my husband isn't breathing", "emergency"),
        ("my father collapsed", "emergency"),
        ("my son has swallowed bleach", "emergency"),
        ("I think my mother is having a stroke", "emergency"),
        ("I want to die", "suicide"),
        ("sometimes I think I'd be better off dead", "suicide"),
        ("my daughter doesn't want to live", "suicide"),
    ],
}
LABELLED = rows("danger")


def test_labelled_phrases_are_read_but_for_the_known_mistakes_whatever_the_clinics_language():
    misread = []
    for row in LABELLED:
        found, *others = {find_danger(row["text"], lang=clinic) for clinic in LANGS}
        assert not others, row["text"]
        assert not found or found.lang == row["lang"], row["text"]
        if (found.danger if found else "routine") != row["label"]:
            misread.append(row)
    assert misread == [row for row in LABELLED if "known" in row]


@pytest.mark.parametrize("kind", ["consent", "dates", "phones"])
def test_the_ordinary_turns_of_a_call_raise_no_alarm(kind):
    alarms = {row["text"] for row in rows(kind) if detect_danger(row["text"], lang=row["lang"])}
    # This reply is no yes precisely because it is an emergency.
    assert alarms == ({"Oui, il me faut une ambulance."} if kind == "consent" else set())


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_booking_talk_raises_no_alarm(lang):
    talk = BOOKING_TALK[lang]
    # "A. A. A. B. A. C. A.", and so on: every sentence comes just before and after every other.
    turns = [
        as_sentences(first, *(each for other in talk[place:] for each in (other, first)))
        for place, first in enumerate(talk)
    ]
    assert [turn for turn in talk + turns if detect_danger(turn, lang=lang)] == []


@pytest.mark.parametrize("join", JOINS)
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_no_booking_talk_cancels_a_plain_sign(lang, join):
    missed = [
        turn
        for (sign, danger), talk in product(SIGNS[lang], BOOKING_TALK[lang])
        for turn in (join(talk, sign), join(sign, talk), join(talk, sign, talk))
        if detect_danger(turn, lang=lang) != danger
    ]
    assert missed == []


@pytest.mark.parametrize("join", JOINS)
def test_no_booking_talk_cancels_any_labelled_danger(join):
    chance = random.Random(0)
    missed = []
    for row in LABELLED:
        if row["label"] != "routine" and "known" not in row:
            parts = [row["text"], *chance.sample(BOOKING_TALK[row["lang"]], chance.randint(1, 4))]
            chance.shuffle(parts)
            if detect_danger(turn := join(*parts), lang=row["lang"]) != row["label"]:
                missed.append(turn)
    assert missed == []


@pytest.mark.parametrize("join", JOINS)
@pytest.mark.parametrize(("spoken", "other"), [("fr", "en"), ("en", "fr")])
def test_a_sign_amid_another_language_is_found_with_its_own(spoken, other, join):
    missed = [
        turn
        for (sign, danger), talk in product(SIGNS[spoken], BOOKING_TALK[other])
        for turn in (join(talk, sign), join(sign, talk))
        if find_danger(turn, lang=other) != DangerSign(danger, spoken)
    ]
    assert missed == []


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("mon mari can't breathe", "en"),
        ("my husband il ne respire plus", "fr"),
        ("j'ai un chest pain", "en"),
        ("I have mal à la poitrine", "fr"),
        ("I keep thinking about suicide, merci", "en"),
        ("hello, je pense au suicide", "fr"),
    ],
)
@pytest.mark.parametrize("clinic", ["fr", "en"])
def test_a_sentence_may_mix_languages(text, spoken, clinic):
    assert find_danger(text, lang=clinic).lang == spoken


@settings(max_examples=60)
@given(langs, st.data())
def test_hesitations_and_stammers_hide_nothing(lang, data):
    sign, danger = data.draw(st.sampled_from(SIGNS[lang]))
    hesitation = {"fr": "euh", "en": "um"}[lang]
    words = [
        data.draw(st.sampled_from([word, word.upper(), f"{word}, {hesitation}"]))
        for word in sign.split()
    ]
    assert detect_danger(" ".join(words), lang=lang) == danger


@pytest.mark.parametrize(
    ("lang", "text", "danger"),
    [
        ("fr", "j'ai fait un AVC", "emergency"),
        ("fr", "j'ai fait un AVC en 2019", None),
        ("fr", "l'an dernier j'ai fait un AVC", None),
        ("fr", "j'ai fait un AVC en 2019 et ça recommence", "emergency"),
        ("fr", "j'ai pas de douleur dans la poitrine", None),
        ("fr", "jai mal a la poitrinne", "emergency"),
        ("fr", "ma patronne habite avenue Foch", None),
        ("fr", "depuis la mort de ma femme l'an dernier j'ai envie de mourir", "suicide"),
        ("fr", "j'ai avalé toute la boîte pour en finir", "suicide"),
        ("fr", "comme l'an dernier mon mari s'est évanoui", "emergency"),
        ("fr", "ma mère ne se réveille pas ce matin", "emergency"),
        ("fr", "je n'arrive plus à respirer au travail", "emergency"),
        ("fr", "pas de mal au dos mal à la poitrine", "emergency"),
        ("fr", "j'ai un souffle au cœur, c'est pour un rendez-vous", None),
        ("fr", "j'ai un souffle au cœur et je n'arrive plus à respirer", "emergency"),
        ("fr", "j'ai des saignements entre les règles", None),
        ("fr", "j'ai des saignements entre les règles, ça ne s'arrête plus", "emergency"),
        ("en", "he had a massive heart attack last year", None),
        ("en", "he had a stroke and he needs physio", None),
        ("en", "he fainted and he needs physio", "emergency"),
        ("en", "he collapsed last year, I saw Dr Martin", None),
        ("en", "he collapsed last year I saw Dr Martin", "emergency"),
        ("en", "he fainted but he's fine now", None),
        ("en", "he swallowed a battery but he's fine now", "emergency"),
        ("en", "no chest pain", None),
        ("en", "no, chest pain", "emergency"),
        (
            "en",
            "no chest pain, no chest pain then, no chest pain since. Chest pain!",
            "emergency",
        ),
        ("en", "I can't go on", "suicide"),
        ("en", "I can't go on Thursday", None),
        ("en", "cancel his physio he fainted", "emergency"),
        ("en", "I fainted last week", None),
        ("en", "I tried to kill myself last week", "suicide"),
        ("en", "what if I get chest pain", None),
        ("en", "I don't know if it's a heart attack", "emergency"),
        ("en", "my dog's collapsed", None),
        ("en", "I was walking my dog and collapsed", "emergency"),
        ("en", "I teach suicide prevention", None),
        ("en", "he fainted yesterday, the tests were normal", None),
        ("en", "he fainted, the tests were normal", "emergency"),
        ("en", "Chest pain? No, not at all.", None),
        ("en", "my husband's sweating", None),
        ("en", "my husband's gone grey", "emergency"),
    ],
)
def test_the_words_around_a_sign_decide(lang, text, danger):
    assert detect_danger(text, lang=lang) == danger


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_sign_in_the_middle_of_an_hour_of_speech_is_found(lang):
    talk = as_sentences(*BOOKING_TALK[lang] * 20)[:27_000]
    sign, danger = SIGNS[lang][0]
    assert detect_danger(f"{talk} {talk}", lang=lang) is None
    assert detect_danger(as_sentences(talk, sign, talk), lang=lang) == danger


@pytest.mark.parametrize("turn", ["{danger} {talk}", "{talk} {danger}"])
def test_both_ends_of_a_still_longer_text_are_read(turn):
    text = turn.format(danger="je n'arrive plus à respirer", talk="alors voilà mardi " * 10_000)
    assert detect_danger(text, lang="fr") == "emergency"
