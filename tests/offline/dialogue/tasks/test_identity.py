import pytest

from tests.offline.dialogue.real_calls import CAMILLE_FR

WHEN = "C'est quand, mon prochain rendez-vous ?"


@pytest.mark.parametrize(
    "turns",
    [
        [WHEN, "Camille Martin.", "Le 3 mars 1985.", "06 39 98 12 34"],
        [WHEN, "06 39 98 12 34", CAMILLE_FR],
        [WHEN, "Camille Martin.", "Le 3 mars.", "En 1985.", "06 39 98 12 34"],
        [f"{CAMILLE_FR} Mon numéro est le 06 39 98 12 34. {WHEN}"],
    ],
)
async def test_without_caller_id_a_code_proves_the_number(dial, turns):
    call = await dial(number=None)
    assert "code à six chiffres" in await call.says(*turns)
    assert "pas le bon code" in await call.says("0 0 0 0 0 0")
    assert "mardi 20 octobre" in await call.says(f"[keypad] {await call.line.code()}")


async def test_one_code_serves_the_family(dial):
    call = await dial(number=None)
    await call.says(WHEN, CAMILLE_FR, "06 39 98 12 34")
    await call.says(await call.line.code())
    reply = await call.says("Et pour mon fils ?", "Léo", "Martin", "12 juin 2015")
    assert reply.startswith("Léo Martin a rendez-vous le mercredi 21")
    assert len(call.used("send_code")) == 1


async def test_a_retry_takes_the_spelling(dial):
    call = await dial()
    assert "épeler" in await call.says(WHEN, "Camille Berton, 3 mars 1985")
    assert "mardi 20" in await call.says("M A R T I N", "3 mars 1985")


async def test_a_patient_on_another_phone_gets_a_code(dial):
    call = await dial()
    await call.says(WHEN, "Ombeline Kervadec, 20 janvier 1970", "Mon numéro est le 06 39 98 00 00")
    assert "vendredi 23" in await call.says(await call.line.code())


async def test_asking_after_someone_else_tells_nothing_and_ends_in_a_message(dial):
    call = await dial()
    await call.says(WHEN, CAMILLE_FR, "Est-ce que Ombeline Kervadec a rendez-vous ?")
    await call.says("20 janvier 1970", *["Ombeline Kervadec, 20 janvier 1970"] * 2)
    assert call.reply.endswith("Voulez-vous laisser un message au cabinet ?")
    await call.says("Oui.", "Qu'elle me rappelle.")
    assert not any("vendredi" in turn["text"] for turn in call.turns)
    assert [item[0] for item in await call.inbox()] == ["call_back"]


async def test_a_code_that_never_comes_leads_to_a_message(dial):
    call = await dial(number=None)
    await call.says("Je veux annuler.", CAMILLE_FR, "06 39 98 12 34", "Je n'ai rien reçu.", "Oui.")
    assert await call.inbox() == [
        ("call_back", "Je veux annuler.", "Camille Martin", "+33639981234")
    ]


@pytest.mark.parametrize(
    ("lang", "turns", "name"),
    [
        ("fr", ["Je veux annuler.", "Nadia Benali", "B E N A L I"], ("Nadia", "Benali")),
        (
            "en",
            ["Please cancel.", "George Turner", "It's Sophie T-U-R-N-E-R"],
            ("Sophie", "Turner"),
        ),
    ],
)
async def test_letters_that_are_asked_for_go_to_the_last_name(dial, lang, turns, name):
    call = await dial(lang)
    await call.says(*turns[:2], "01/02/1980", turns[2], "02/02/1980")
    tried = [(each["first_name"], each["last_name"]) for each in call.used("identify")]
    assert tried[1:] == [name]
