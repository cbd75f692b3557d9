import pytest

from tests.offline.dialogue.calls import call_at

PASSED_ON = {"status": "too_many_bookings", "say": "PASSED ON. Autre chose ?"}


@pytest.fixture
def call():
    """Ten sessions have been asked for, and a code offered."""
    call = call_at("opening", "fr")
    call.next_results["propose_booking"] = {"status": "proof_needed", "say": "A CODE?"}
    wish = "Dix séances pour le genou, mardi et vendredi à 18 h 30."
    assert call.says(wish, "Léa Roux, 06 39 98 12 34") == "A CODE?"
    call.next_results["send_code"] = {"status": "code_sent", "say": "WHICH CODE?"}
    return call


def test_the_code_goes_with_the_proposal_until_it_is_right(call):
    assert call.says("Oui, d'accord.") == "WHICH CODE?"
    call.next_results["propose_booking"] = {"status": "wrong_code", "say": "AGAIN?"}
    assert call.says("1 2 3 4 5 6") == "AGAIN?"

    call.says("C'est le 654321.")

    assert call.last("send_code") == {"phone": "+33639981234"}
    assert [call.last("propose_booking")[key] for key in ("sessions", "code")] == ["10", "654321"]


@pytest.mark.parametrize("turns", [["Non merci."], ["Oui.", "Je n'ai rien reçu."]])
def test_with_no_code_the_wish_is_passed_on(call, turns):
    call.next_results["propose_booking"] = PASSED_ON
    assert "PASSED ON" in call.says(*turns)


def test_a_code_that_cannot_be_sent_is_no_dead_end(call):
    no_code = {"status": "no_code", "say": "NO CODE. Un message ?"}
    call.next_results |= {"send_code": no_code, "propose_booking": PASSED_ON}
    assert call.says("Oui.").startswith("NO CODE. PASSED ON.")


def test_the_caller_may_ask_for_fewer_sessions(call):
    call.says("Non, mettez six séances alors.")
    assert (call.last("propose_booking")["sessions"], call.last("send_code")) == ("6", None)
