import pytest

from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.checks.tool_calls import missing_tool_calls
from decroche_app.evaluation.results import ToolUse

(SCENARIO,) = load_scenarios(["first-booking-fr"])


def find(visit_type="knee"):
    slots = [
        {"id": "S1", "when": "lundi 19 octobre à 8 h 30 avec Mme Durand"},
        {"id": "S2", "when": "lundi 19 octobre à 9 h 30 avec Mme Durand"},
    ]
    return ToolUse(name="find_slots", args={"visit_type": visit_type}, result={"slots": slots})


def propose(**changes):
    args = {"slot_id": "S1", "first_name": "Camille", "last_name": "Martin", "phone": "0639981234"}
    return ToolUse(name="propose_booking", args=args | changes, result={"proposal_id": "P1"})


def confirm(status="booked", proposal_id="P1"):
    return ToolUse(name="confirm", args={"proposal_id": proposal_id}, result={"status": status})


@pytest.mark.parametrize(
    "actions",
    [
        [find(), propose(), confirm()],
        [find(), propose(slot_id="s1", last_name="MARTIN", phone="+33 6 39 98 12 34"), confirm()],
        [find(), propose(last_name="Martain, M-A-R-T-I-N"), confirm()],
        [find("shoulder"), find(), propose(), confirm("no_answer"), confirm()],
    ],
)
def test_other_spellings_and_detours_pass(actions):
    assert missing_tool_calls(SCENARIO, actions) == []


@pytest.mark.parametrize(
    ("actions", "missing"),
    [
        ([find("shoulder"), propose(), confirm()], "no find_slots"),
        ([propose(), find(), confirm()], "no propose_booking"),
        ([find(), propose(slot_id="S2"), confirm()], "no propose_booking"),
        ([find(), propose(last_name="Marin"), confirm()], "no propose_booking"),
        ([find(), propose(phone="0639981235"), confirm()], "no propose_booking"),
        ([find(), confirm(), propose()], "no confirm"),
        ([find(), propose(), confirm(proposal_id="P2")], "no confirm"),
        ([find(), propose(), confirm("not_accepted")], "no confirm"),
    ],
)
def test_a_wrong_argument_or_order_names_the_missing_step(actions, missing):
    (fault,) = missing_tool_calls(SCENARIO, actions)
    assert fault.startswith(f"Camille Martin, 2026-10-19 08:30: {missing}")


TUESDAY = {"id": "A1", "when": "mardi 20 octobre à 9 h 30 avec Mme Durand"}
THURSDAY = {"id": "S1", "when": "jeudi 22 octobre à 14 heures avec Mme Durand"}
LISTED = ToolUse(name="find_appointments", args={}, result={"appointments": [TUESDAY]})
FOUND = ToolUse(name="find_slots", args={}, result={"slots": [THURSDAY]})


def change(tool, start):
    result = {"proposal_id": "P1", "starts": [start]}
    return ToolUse(name=f"propose_{tool}", args={"appointment_id": "A1"}, result=result)


MOVE, CANCEL = change("move", "2026-10-22T14:00"), change("cancel", "2026-10-20T09:30")


@pytest.mark.parametrize(
    ("name", "actions", "missing"),
    [
        ("moves-to-thursday-fr", [LISTED, FOUND, MOVE, confirm("moved")], None),
        ("moves-to-thursday-fr", [FOUND, MOVE, confirm("moved")], "no find_appointments"),
        ("moves-to-thursday-fr", [LISTED, change("move", "2026-10-22T15:00")], "no propose_move"),
        ("cancels-fr", [LISTED, CANCEL, confirm("cancelled")], None),
        ("cancels-fr", [CANCEL, confirm("cancelled")], "no find_appointments"),
        ("cancels-fr", [LISTED, CANCEL, confirm("not_accepted")], "no confirm"),
    ],
)
def test_the_steps_of_a_move_and_a_cancellation(name, actions, missing):
    faults = missing_tool_calls(*load_scenarios([name]), actions)
    assert [missing in each for each in faults] == ([True] if missing else [])
