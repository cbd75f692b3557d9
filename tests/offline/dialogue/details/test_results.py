import pytest

from tests.offline.dialogue.calls import call_at

REQUEST = "Le genou, lundi après 15h, avec M. Morel."
SEARCH = {
    "visit_type": "knee",
    "from_day": "2026-10-19",
    "from_time": "15:00",
    "practitioner": "morel",
}
FAILURES = [{"status": "unavailable", "say": "Panne."}, {"status": "bad_arguments"}, {"error": "x"}]


def refusal(status):
    return {"status": status, "say": "REFUSED?"}


@pytest.mark.parametrize(
    ("status", "dropped"),
    [
        ("no_slots", "from_time"),
        ("unclear_time", "from_time"),
        ("past_day", "from_day"),
        ("too_far", "from_day"),
        ("unclear_day", "from_day"),
        ("not_offered", "practitioner"),
    ],
)
def test_a_refused_search_drops_the_constraint_at_fault(status, dropped):
    call = call_at("opening")
    call.next_results["find_slots"] = refusal(status)
    assert call.says(REQUEST) == "REFUSED?"
    call.says("Oui.")
    assert call.last("find_slots") == {key: SEARCH[key] for key in SEARCH if key != dropped}


def test_an_empty_agenda_leads_to_a_message():
    call = call_at("opening")
    call.next_results["find_slots"] = refusal("no_slots")
    assert "transmette votre demande" in call.says("Le genou, dès que possible.")


@pytest.mark.parametrize(
    ("status", "answer"), [("invalid_name", "Léa Roux"), ("invalid_phone", "0639985678")]
)
def test_a_refused_detail_is_asked_for_again(status, answer):
    call = call_at("phone")
    call.next_results["propose_booking"] = refusal(status)
    assert call.says("06 39 98 12 34") == "REFUSED?"
    assert call.says(answer).startswith("READ-BACK")


@pytest.mark.parametrize("status", ["not_read_back", "no_answer", "not_accepted"])
def test_the_next_yes_confirms_again_after_the_guard_refuses(status):
    call = call_at("read_back")
    call.next_results["confirm"] = refusal(status)
    assert call.says("Oui.") == "REFUSED?"
    assert call.says("Oui.").startswith("BOOKED")


def test_says_nothing_while_the_call_reads_back():
    call = call_at("read_back")
    call.next_results["confirm"] = {"status": "read_back_by_call"}
    assert call.says("Oui.") is None
    assert call.says("Oui.").startswith("BOOKED")


def test_a_taken_slot_leads_to_a_new_offer():
    call = call_at("read_back")
    call.next_results["confirm"] = {"status": "slot_taken", "say": "Déjà pris."}
    assert call.says("Oui.").startswith("Déjà pris. OFFER lundi")
    assert call.says("Le deuxième.").startswith("READ-BACK Mon 19 09:30 morel / Camille")


def test_a_lost_proposal_is_made_and_read_back_again():
    call = call_at("read_back")
    call.next_results["confirm"] = {"status": "unknown_proposal"}
    assert call.says("Oui.").startswith("READ-BACK")
    assert call.last("propose_booking") == call.tool_calls[1].args
    assert call.booked == []


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failed_write_leads_to_a_message(failure):
    call = call_at("read_back")
    call.next_results["confirm"] = failure
    assert call.says("Oui.").endswith("Voulez-vous laisser un message au cabinet ?")
    call.says("Non.", "[key 1]")
    assert call.booked == []
