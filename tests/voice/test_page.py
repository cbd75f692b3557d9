"""The pages as the server sends them. tests/page has what a browser does with them."""

import httpx
import pytest
from fastapi import FastAPI

from decroche.clinic.changes import save_clinic
from decroche.language.lang import LANGS
from decroche.storage.sqlite import SqliteStore
from decroche_app.demo.seeding import add_demo_clinics
from decroche_app.voice import refusals
from decroche_app.voice.page import WORDING, add_call_page
from tests.support.clinics import clinic_with


@pytest.fixture
async def store(tmp_path):
    opened = SqliteStore(tmp_path / "agenda.sqlite")
    await add_demo_clinics(opened)
    yield opened
    await opened.close()


async def get(store, path, engine_name="offline", home_clinic=None):
    app = FastAPI()
    add_call_page(app, store, engine_name, home_clinic)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
        return await client.get(f"http://voice{path}")


def keys_of(table):
    return {key: isinstance(value, dict) and keys_of(value) for key, value in table.items()}


def test_all_languages_word_the_same_things():
    assert all(keys_of(WORDING[lang]) == keys_of(WORDING[LANGS[0]]) for lang in LANGS)


@pytest.mark.parametrize(
    ("clinic_id", "expected"),
    [
        ("demo", ['<html lang="fr">', ">Appeler</button>", "appelez le 15 ou le 112."]),
        ("demo-en", ['<html lang="en">', ">Call</button>", "call 999 or 112."]),
    ],
)
async def test_the_page_is_in_the_clinics_language(store, clinic_id, expected):
    page = await get(store, f"/clinics/{clinic_id}")

    assert [each for each in expected if each in page.text] == expected
    assert page.headers["content-security-policy"].startswith("default-src 'none'; ")


@pytest.mark.parametrize(
    ("engine_name", "sentence"),
    [
        ("offline", "The local offline engine answers, not Gemini."),
        ("gemini", "Gemini Live answers."),
        ("vertex", "Gemini Live answers, on Vertex AI."),
    ],
)
async def test_the_page_says_which_engine_answers(store, engine_name, sentence):
    assert f"<li>{sentence}</li>" in (await get(store, "/clinics/demo-en", engine_name)).text


async def test_the_page_says_what_is_kept_and_how_to_object(store):
    page = " ".join((await get(store, "/clinics/demo-en")).text.split())

    assert "Its sound is kept for 30 days, and a written transcript for 90 days." in page
    assert "To object, say or type so" in page


async def test_a_real_clinic_that_does_not_record_shows_only_what_is_true_of_it(store):
    await save_clinic(store, clinic_with(id="real", recording=False, journal_retention_days=1))

    page = (await get(store, "/clinics/real")).text

    assert "<li>Vous parlerez à une intelligence artificielle.</li>" in page
    assert "Une transcription écrite de l’appel est conservée 1\xa0jour. Pour vous y opp" in page
    assert "Le son est conservé" not in page
    assert 'class="example"' not in page


async def test_the_root_shows_the_home_clinic(store):
    assert "<h1>Linden Physiotherapy</h1>" in (await get(store, "/", home_clinic="demo-en")).text


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/", "Page not found"),
        ("/clinics/nowhere", "Practice not found"),
        ("/clinics/Not an id", "Cabinet introuvable"),
        ("/static/nothing.js", "Not Found"),
    ],
)
async def test_what_does_not_exist_is_a_404(store, path, expected):
    page = await get(store, path)

    assert page.status_code == 404
    assert expected in page.text


async def test_a_store_that_is_down_is_a_503(tmp_path):
    broken = SqliteStore(tmp_path)

    page = await get(broken, "/clinics/demo")
    await broken.close()

    assert page.status_code == 503
    assert "Service unavailable" in page.text
    assert str(tmp_path) not in page.text


async def test_scripts_are_revalidated(store):
    script = await get(store, "/static/main.js")

    assert (script.status_code, script.headers["cache-control"]) == (200, "no-cache")


@pytest.mark.parametrize("lang", LANGS)
def test_every_refusal_is_worded(lang):
    codes = {each.code for each in vars(refusals).values() if isinstance(each, refusals.Refusal)}
    assert {"busy", "idle"} < codes <= WORDING[lang]["notices"].keys()
