import pytest

from tests.agent.tool_calls import HOME

LATE = "J'aurai vingt minutes de retard"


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


async def test_a_message_that_was_taken_needs_no_follow_up(call):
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
