import asyncio

import pytest

from decroche.agent.sentences import Sentences
from decroche.exceptions import StoreError
from tests.agent.tool_calls import HOME, ToolCaller
from tests.support.clinics import CAMILLE, ENGLISH, FRENCH, clinic_with, slot_at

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
    ("words", "kinds"),
    [
        (["Je vais être en retard de dix minutes"], ["late"]),
        (["Je voudrais laisser un message", "Mon ordonnance est prête"], ["message"]),
        (["Bonjour, c'est pour un rendez-vous"], []),
    ],
)
async def test_a_line_that_drops_before_the_model_acts(call, words, kinds):
    for each in words:
        call.caller_types(each)
    await call.context.close()
    items = await call.inbox()
    assert [each.kind for each in items] == kinds
    assert all(words[-1] in each.text and each.phone == HOME for each in items)


@pytest.mark.parametrize(
    ("answer", "count"),
    [
        ("Oui, mon genou a gonflé depuis la séance de mardi", 1),
        ("Non, ne vous embêtez pas, je demanderai la prochaine fois", 0),
    ],
)
async def test_what_follows_an_offer_of_a_message_is_kept_unless_it_declines(call, answer, count):
    await call.use("answer_question", topic="medical")
    call.caller_types(answer)
    await call.context.close()
    assert len(await call.inbox()) == count


async def test_a_caller_whose_transfer_nobody_took_is_called_back(call):
    call.caller.rule_out_transfer()
    await call.context.close()
    assert [(each.kind, each.phone) for each in await call.inbox()] == [("call_back", HOME)]


async def test_a_message_that_was_taken_is_no_loose_end(call):
    call.caller_types(LATE)
    await call.use("leave_message", kind="late", text=LATE, name="Camille Martin")
    call.caller_types("Non merci, au revoir")
    await call.context.close()
    assert len(await call.inbox()) == 1


async def test_a_wish_that_no_slot_met_goes_to_staff(call):
    await call.use("find_slots", visit_type="knee", from_day="dimanche", part_of_day="morning")
    await call.context.close()
    (item,) = await call.inbox()
    assert (item.kind, item.phone) == ("no_slot", HOME)
    assert "genou, dimanche 18 octobre, le matin" in item.text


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


async def test_danger_alerts_staff_at_once_and_learns_the_name_later(call):
    call.caller_types("Mon mari a du mal à parler")
    assert "le 15 ou le 112" in (await call.use("report_danger"))["say"]
    assert await call.status("report_danger") == "already_advised"
    await call.identify()
    call.seconds += 60
    assert await call.status("report_danger") == "danger"
    await call.context.close()
    (item,) = await call.inbox()
    assert (item.kind, item.name) == ("alert", "Camille Martin")
    assert "Mon mari a du mal à parler" in item.text


@pytest.mark.parametrize(
    ("clinic", "numbers"),
    [
        (FRENCH, ["3114", "le 15 ou le 112"]),
        (ENGLISH, ["116 123", "999 or 112"]),
        (clinic_with(country="CA", phone={}), ["988", "le 911."]),
        (clinic_with(emergency={"numbers": "18"}), ["3114", "le 18."]),
    ],
)
def test_the_advice_gives_the_countrys_numbers(clinic, numbers):
    assert all(each in Sentences(clinic).advice("suicide") for each in numbers)


@pytest.mark.parametrize(
    ("number", "time", "status"),
    [(HOME, "10:00", "transfer"), (HOME, "21:00", "no_transfer"), (None, "10:00", "no_transfer")],
)
async def test_a_transfer_needs_a_phone_and_someone_there(sqlite_store, number, time, status):
    call = ToolCaller(sqlite_store, number=number)
    call.clock.now = slot_at(time).start
    assert await call.status("transfer") == status


async def proposing(store, **options):
    call = ToolCaller(store, **options)
    await call.first_slot(visit_type="knee")
    return call, await call.use("propose_booking", slot_id="S1", **CAMILLE)


async def test_a_store_that_is_down_leaves_a_call_back_elsewhere(sqlite_store, monkeypatch):
    async def fail(writes):
        raise StoreError("down")

    kept = asyncio.Queue()
    call, proposed = await proposing(sqlite_store, keep_elsewhere=kept.put)
    monkeypatch.setattr(sqlite_store, "commit", fail)
    assert (await call.accept(proposed))["status"] == "unavailable"
    item = await kept.get()
    assert (item.kind, item.name, item.phone) == ("call_back", "Camille Martin", HOME)
    assert await call.status("leave_message", text="Rappelez-moi") == "message_saved"


async def test_a_message_that_is_kept_nowhere_is_not_called_saved(sqlite_store, monkeypatch):
    async def fail(writes):
        raise StoreError("down")

    monkeypatch.setattr(sqlite_store, "commit", fail)
    assert await ToolCaller(sqlite_store).status("leave_message", text=LATE) == "unavailable"


async def test_a_slow_commit_is_not_called_booked_until_it_is(sqlite_store, monkeypatch):
    commit, released = sqlite_store.commit, asyncio.Event()

    async def slowly(writes):
        if any("/days/" in each.path for each in writes):
            await released.wait()
        await commit(writes)

    call, proposed = await proposing(sqlite_store)
    monkeypatch.setattr(sqlite_store, "commit", slowly)
    monkeypatch.setattr(call.context, "_timeout", 0.05)
    assert (await call.accept(proposed))["status"] == "unavailable"
    assert await call.status("propose_booking", slot_id="S2", **CAMILLE) == "unavailable"
    assert await call.status("answer_question", topic="fees") == "ok"
    released.set()
    await call.context.close()
    assert (len(await call.starts()), len(call.ledger.proposals)) == (1, 1)
    assert "À vérifier" in (await call.inbox())[0].text


async def test_an_alert_quotes_the_turn_that_led_up_to_it(call):
    call.caller_types("Bonjour, c'est pour un renseignement")
    call.seconds += 60
    call.caller_types("Mon mari a une douleur")
    call.caller_types("dans la poitrine")
    await call.context.alert("emergency", "dans la poitrine")
    (item,) = await call.inbox()
    assert item.text.endswith(". « Mon mari a une douleur » « dans la poitrine »")
