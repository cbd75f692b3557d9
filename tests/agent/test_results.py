import json

import pytest

from decroche.agent.results import Result, Status
from decroche.consent.guard import Refusal


async def test_a_result_is_read_back_as_it_was_sent(call):
    sent = [
        await call.use("find_slots", visit_type="knee"),
        await call.use("find_slots", visit_type="knee", from_time="23:00"),
        await call.look_up(),
        await call.use("propose_cancel", appointment_id="A1"),
        await call.use("leave_message"),
        await call.use("report_danger", language="en"),
    ]
    assert json.dumps([Result.from_json(each).to_json() for each in sent]) == json.dumps(sent)


@pytest.mark.parametrize("from_time", ["", "23:00"])
async def test_a_search_for_no_day_says_null_of_the_day(call, from_time):
    found = await call.use("find_slots", visit_type="knee", from_time=from_time)
    assert found["requested_day_available"] is None


def test_an_error_in_adks_own_words_is_a_failure_and_no_crash():
    result = Result.from_json({"error": "Invoking `confirm()` failed."})
    assert result.status is Status.UNAVAILABLE
    assert "Invoking" in result.hint


def test_each_refusal_of_the_guard_has_a_status():
    statuses = {Status(each.status) for each in Refusal}
    assert statuses == {Status.NOT_READ_BACK, Status.NO_ANSWER, Status.NOT_ACCEPTED}
