import pytest

from tests.agent.tool_calls import HOME, ToolCaller

LATE = "J'aurai vingt minutes de retard"


async def test_a_message_is_saved_before_it_is_complete_and_stays_one_item(web_call):
    first = await web_call.use("leave_message", kind="late", text=LATE)
    assert (first["missing"], (await web_call.inbox())[0].text) == ("name", LATE)
    assert (await web_call.use("leave_message", name="Inès Roux"))["missing"] == "phone"
    assert await web_call.status("leave_message", message_id="M1", phone="06") == "invalid_phone"
    await web_call.use("leave_message", message_id="M1", text="Désolée.", phone="06 39 98 55 55")
    (item,) = await web_call.inbox()
    assert (item.kind, item.text, item.name) == ("late", f"{LATE} Désolée.", "Inès Roux")
    assert (item.phone, item.phone_is_proved) == ("+33639985555", False)


async def test_a_caller_may_withhold_their_name_and_number(web_call):
    await web_call.use("leave_message", text=LATE, name="refused")
    assert await web_call.status("leave_message", phone="refused") == "message_saved"


async def test_a_message_takes_what_the_call_has_proved(call):
    await call.identify()
    assert await call.status("leave_message", kind="late", text=LATE) == "message_saved"
    await call.use("leave_message", kind="home_visit", text="Pour ma mère", name="Jeanne Lefèvre")
    late, visit = await call.inbox()
    assert (late.patient_id, late.phone, late.phone_is_proved) == ("camille", HOME, True)
    assert (visit.kind, visit.patient_id) == ("home_visit", None)


async def test_what_a_caller_says_stays_text_and_whole(store):
    call = ToolCaller(store, number=HOME)
    text = '=1+1 <b>{name}</b> "a.b" ' + "très long " * 200 + "fin"
    await call.use("leave_message", text=f"{text}\x00\ud800", name="../{0}")
    assert [(each.text, each.name) for each in await call.inbox()] == [(text, "../{0}")]


@pytest.mark.parametrize(
    ("topic", "start"),
    [
        ("fees", "Une séance coûte 25 euros"),
        ("medical", "Je ne peux pas donner d'avis médical."),
        ("wifi", "Je n'ai pas cette information."),
    ],
)
async def test_questions_get_the_clinics_words_or_none(call, topic, start):
    assert (await call.use("answer_question", topic=topic))["say"].startswith(start)
