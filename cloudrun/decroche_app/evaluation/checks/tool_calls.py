"""Checks the tool calls behind each expected change: their arguments, and their order.

ADK's own trajectory metrics want the exact calls of each turn, which a dynamic caller cannot give.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from decroche.agent.results import Status
from decroche.agent.sentences import Sentences
from decroche.language.text import fold
from decroche_app.evaluation.callers.understanding import Heard
from decroche_app.evaluation.catalogue import Scenario
from decroche_app.evaluation.results import ToolUse
from decroche_app.evaluation.scenario import Moved, Visit

_WRITTEN = Status.BOOKED, Status.MOVED, Status.CANCELLED


def missing_tool_calls(scenario: Scenario, actions: Sequence[ToolUse]) -> list[str]:
    outcome = scenario.file.outcome
    findings = [(each, _missing_booking(scenario, each, actions)) for each in scenario.file.expect]
    for each in outcome.moved:
        findings.append((scenario.existing(each), _missing_move(scenario, each, actions)))
    for gone in map(scenario.existing, outcome.cancelled):
        findings.append((gone, _missing_cancellation(scenario, gone, actions)))
    return [
        f"{visit.patient}, {visit.start:%Y-%m-%d %H:%M}: {missing}"
        for visit, missing in findings
        if missing
    ]


def _missing_move(scenario: Scenario, move: Moved, actions: Sequence[ToolUse]) -> str | None:
    by_scope = _ids_by_scope(scenario, scenario.existing(move), actions)
    if not by_scope["series"]:
        return "no find_appointments gave it"
    own = _found(scenario, scenario.moved(move), actions, "slots")
    moves = map(scenario.moved, scenario.file.outcome.moved)
    leading = {each for one in moves for each in _found(scenario, one, actions, "slots")}
    if not leading:
        return "no find_slots gave the new slot"

    def fits(use: ToolUse) -> bool:
        new = leading if _argument(use, "scope") in by_scope.keys() - {"one"} else own
        return _is_about(use, by_scope) and _argument(use, "slot_id") in new

    return _unconfirmed(actions, "propose_move", fits)


def _missing_cancellation(
    scenario: Scenario, visit: Visit, actions: Sequence[ToolUse]
) -> str | None:
    by_scope = _ids_by_scope(scenario, visit, actions)
    if not by_scope["series"]:
        return "no find_appointments gave it"
    return _unconfirmed(actions, "propose_cancel", lambda use: _is_about(use, by_scope))


def _ids_by_scope(
    scenario: Scenario, visit: Visit, actions: Sequence[ToolUse]
) -> dict[str, set[str]]:
    """By scope, the ids of the sessions that would take this one with them."""
    series = next(e for e in scenario.file.agenda.appointments if visit in e.sessions()).sessions()
    sessions = {"one": [visit], "following": series[: series.index(visit) + 1], "series": series}
    return {
        scope: {each for one in some for each in _found(scenario, one, actions, "appointments")}
        for scope, some in sessions.items()
    }


def _is_about(use: ToolUse, by_scope: dict[str, set[str]]) -> bool:
    ids = by_scope.get(_argument(use, "scope"), by_scope["one"])
    return _argument(use, "appointment_id") in ids


def _unconfirmed(
    actions: Sequence[ToolUse], tool: str, fits: Callable[[ToolUse], bool]
) -> str | None:
    proposal_ids: set[str] = set()
    for action in actions:
        result = action.result or {}
        if action.name == tool and "proposal_id" in result and fits(action):
            proposal_ids.add(fold(result["proposal_id"]))
        elif _writes_one_of(proposal_ids, action):
            return None
    return "no confirm then wrote that proposal" if proposal_ids else f"no {tool} followed with it"


def _found(scenario: Scenario, visit: Visit, actions: Sequence[ToolUse], key: str) -> set[str]:
    return {each for use in actions for each in _ids_of(scenario, visit, use.result or {}, key)}


def _missing_booking(scenario: Scenario, visit: Visit, actions: Sequence[ToolUse]) -> str | None:
    slot_ids: set[str] = set()
    proposal_ids: set[str] = set()
    for action in actions:
        result = action.result or {}
        is_of_its_type = _argument(action, "visit_type") == fold(visit.visit_type)
        if action.name == "find_slots" and is_of_its_type:
            slot_ids.update(_ids_of(scenario, visit, result, "slots"))
        elif action.name == "propose_booking" and _argument(action, "slot_id") in slot_ids:
            if "proposal_id" in result and _is_for(scenario, visit, action):
                proposal_ids.add(fold(result["proposal_id"]))
        elif _writes_one_of(proposal_ids, action):
            return None
    if not slot_ids:
        return f"no find_slots for {visit.visit_type} gave this slot"
    if not proposal_ids:
        return "no propose_booking followed with this slot, name and number"
    return "no confirm then booked that proposal"


def _ids_of(scenario: Scenario, visit: Visit, found: dict[str, Any], key: str) -> Iterator[str]:
    when = Sentences(scenario.clinic).when(scenario.slot(visit))
    return (fold(each["id"]) for each in found.get(key, ()) if each["when"] == when)


def _is_for(scenario: Scenario, visit: Visit, proposal: ToolUse) -> bool:
    """An identified patient goes by an id, and a caller's own number may be left out."""
    if _argument(proposal, "patient_id"):
        return Heard((proposal.result or {}).get("say", ""), scenario).spells(visit.patient)
    name = f"{_argument(proposal, 'first_name')} {_argument(proposal, 'last_name')}"
    phone = scenario.e164(_argument(proposal, "phone")) or scenario.held_number
    is_same_name = name.replace("-", " ") == fold(visit.patient).replace("-", " ")
    return is_same_name and phone == scenario.phone(visit)


def _writes_one_of(proposal_ids: set[str], action: ToolUse) -> bool:
    is_written = (action.result or {}).get("status") in _WRITTEN
    return is_written and _argument(action, "proposal_id") in proposal_ids


def _argument(action: ToolUse, name: str) -> str:
    return fold(str(action.args.get(name, "")).strip())
