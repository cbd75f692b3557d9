"""What the page shows of a conversation."""

import json

from playwright.async_api import expect

from decroche.clinic.changes import save_clinic
from tests.support.clinics import clinic_with
from tests.support.service import eventually

MARKUP = "</script><img src=x> & <b>gras</b>"


def said(role, text, final=True):
    return {"type": "transcript", "role": role, "text": text, "final": final}


def latency(kind, ms, after_tool=False):
    return {"type": "latency", "kind": kind, "ms": ms, "after_tool": after_tool}


async def replay(tab, *turns):
    """Stand in for the service, to choose the order of its messages."""
    lines = []
    await tab.page.route_web_socket("**/call", lambda line: lines.append(line))
    await tab.page.reload()
    await tab.button("Appeler").click()
    (line,) = await eventually(lambda: lines)
    for turn in turns:
        for message in [*turn, {"type": "turn_complete"}]:
            line.send(json.dumps(message))


async def test_lines_and_latencies_find_their_place_in_any_order_of_arrival(tab):
    await replay(
        tab,
        [latency("greeting", 800), said("assistant", "Bon", False), said("assistant", "Bonjour.")],
        [
            said("assistant", "Quel", False),
            latency("speech", 1250),
            said("caller", "Un rendez", False),
            said("assistant", "Quel jour ?"),
            said("caller", "Un rendez-vous."),
        ],
        [said("caller", "Lundi."), said("assistant", "À 9 h ?"), latency("speech", 2000, True)],
        [said("caller", "Oui."), latency("speech", 500)],
        [said("assistant", "Allô ?")],
    )

    await expect(tab.page.locator("#transcript .line")).to_have_text(
        [
            "Assistant IA décroché en 0,80 s Bonjour.",
            "Vous Un rendez-vous.",
            "Assistant IA réponse en 1,25 s Quel jour ?",
            "Vous Lundi.",
            "Assistant IA réponse en 2,00 s (agenda) À 9 h ?",
            "Vous Oui.",
            "Assistant IA réponse en 0,50 s",
            "Assistant IA Allô ?",
        ]
    )
    announced = await tab.page.locator("[aria-live] p").all_text_contents()
    assert announced[:3] == [
        "Assistant IA. Bonjour.",
        "Assistant IA. Quel jour ?",
        "Vous. Un rendez-vous.",
    ]


async def test_markup_stays_text_and_long_words_fit_a_phone(call_page, service, live):
    name, long_word = MARKUP + "W" * 80, "a" * 1000
    await save_clinic(service.backends.store, clinic_with(name=name))
    async with call_page(service.page(), viewport={"width": 360, "height": 640}) as tab:
        model = await tab.greeted_call(live)
        await tab.type(long_word)
        await model.next_text()
        await model.say(MARKUP)

        await expect(tab.lines).to_have_text(["Bonjour.", long_word, MARKUP])
        await expect(tab.page.get_by_role("heading", level=1)).to_have_text(name)
        await expect(tab.page.locator("img, b")).to_have_count(0)
        await expect(tab.lines.last).to_be_in_viewport()
        overflows = await tab.page.locator("html, .conversation, #scroller").evaluate_all(
            "boxes => boxes.map(box => box.scrollWidth - box.clientWidth)"
        )
        assert overflows == [0, 0, 0]
