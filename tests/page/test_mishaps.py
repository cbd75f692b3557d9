"""Calls with no microphone, and calls that end."""

import pytest
from playwright.async_api import expect

from tests.page.browser import INSECURE_HOST, MICROPHONE, REFUSED_MICROPHONE, picked_up
from tests.support.scripted_live import FOR_GOOD
from tests.support.service import eventually, voice_service


@pytest.mark.parametrize(
    ("microphone", "host", "notice"),
    [
        (REFUSED_MICROPHONE, "127.0.0.1", "Le micro est bloqué."),
        (MICROPHONE, INSECURE_HOST, "Le micro demande une page sécurisée"),
    ],
    ids=["refused", "insecure"],
)
async def test_without_a_microphone_the_call_goes_on_by_text(
    call_page, service, live, microphone, host, notice
):
    async with call_page(service.page().replace("127.0.0.1", host), microphone) as tab:
        model = await tab.greeted_call(live)
        await expect(tab.notice).to_contain_text(notice)
        await tab.type("Un rendez-vous.")

        assert await model.next_text() == "Un rendez-vous."
        await expect(tab.notice).to_be_empty()
        await expect(tab.status).to_have_text("En ligne, par écrit")


async def test_a_missing_microphone_is_told_apart_from_a_refused_one(tab):
    await tab.probe("microphoneError = 'NotFoundError'")

    await tab.button("Appeler").click()

    await expect(tab.notice).to_contain_text("Aucun micro n’a été trouvé.")
    await expect(tab.status).to_have_text("En ligne, par écrit")


async def test_typing_starts_a_call_that_never_asks_for_the_microphone(tab, live, with_notice):
    await tab.type("  Mon   genou ")
    model = await picked_up(live)
    await expect(tab.page.get_by_text("reçu pendant l’accueil")).to_be_visible()
    assert model.texts.empty()

    await model.say("Bonjour.")

    assert await model.next_text() == "Mon genou"
    await expect(tab.lines).to_contain_text(["intelligence artificielle", "Mon genou", "Bonjour."])
    await expect(tab.pending).to_have_count(0)
    assert await tab.probe("tracks.length") == 0


async def test_a_dropped_line_is_explained_and_keeps_what_did_not_arrive(call_page, tmp_path, live):
    async with call_page("about:blank") as tab:
        async with voice_service(tmp_path, live) as service:
            await tab.page.goto(service.page())
            await tab.call(live)
            await expect(tab.status).to_have_text("En ligne, micro ouvert")
            await tab.page.evaluate("() => { WebSocket.prototype.send = () => {} }")
            await tab.type("Bonjour,")
            await tab.message_box.fill("je voudrais")

        await expect(tab.notice).to_contain_text("La ligne a été coupée.")
        await expect(tab.message_box).to_have_value("Bonjour, je voudrais")
        await expect(tab.button("Appeler")).to_be_enabled()
        assert await tab.probe("tracks.map(track => track.readyState)") == ["ended"]


async def test_a_lost_engine_is_explained_and_a_typed_message_is_still_taken(tab, live, service):
    model = await tab.greeted_call(live)

    await model.socket.close(*FOR_GOOD)

    await expect(tab.notice).to_contain_text("L’assistant est indisponible.")
    await tab.type("Merci de me rappeler.")
    await expect(tab.lines.filter(has_text="Merci de me rappeler.")).to_be_visible()
    await expect(tab.status).to_have_text("En ligne, micro ouvert")


async def test_hanging_up_releases_the_microphone_and_a_new_call_starts_afresh(tab, live, service):
    first = await tab.greeted_call(live)
    await eventually(lambda: first.audio)

    await tab.button("Raccrocher").press("Enter")

    assert (await service.journal())[-1]["ended_by"] == "hang_up"
    assert await tab.probe("tracks.map(track => track.readyState)") == ["ended"]
    await expect(tab.notice).to_be_empty()

    second = await tab.call(live)
    await second.say("Rebonjour !!")

    await expect(tab.lines).to_have_text(["Rebonjour !!"])
    await eventually(lambda: second.audio and tab.played[-1] == 1000)
