"""Whether the model is served, and which fields of our setup it accepts.

A server refuses a setup as a whole, often without saying why. Adding the fields back one at a time
names the culprit, and leaves a setup on which the other checks can still run.
"""

from copy import deepcopy
from typing import Any

from decroche.live.engine import Engine
from decroche_app.operations.doctor.findings import Check, Finding, Patience
from decroche_app.operations.doctor.wire import LiveSetup, connect

LIVE_MODEL = Check(
    "live model",
    "Check the key or credentials, the quota, and that DECROCHE_LIVE_MODEL names a current Live "
    "model. On Vertex AI, set DECROCHE_MODEL_LOCATION to a location that serves it.",
)
SETUP = Check("setup", "The service may be busy, or near its quota. Run this again.")

_ESSENTIAL = ("response_modalities", "system_instruction")
_Field = tuple[str, ...]


async def check_live_model(engine: Engine, setup: LiveSetup, patience: Patience) -> Finding:
    return await LIVE_MODEL.run(_open(engine, _only(setup, [])), patience.answer)


async def check_fields(
    engine: Engine, setup: LiveSetup, patience: Patience
) -> tuple[list[Finding], LiveSetup]:
    """Also return the setup, less what was refused."""
    fields = _fields(setup)
    whole = await SETUP.run(_open(engine, setup), patience.answer)
    if whole.status == "passed":
        return [_check(field).passed("Accepted.") for field in fields], setup
    findings: list[Finding] = []
    accepted: list[_Field] = []
    for field in fields:
        if len(field) > 1 and field[:1] not in accepted:
            findings.append(_check(field).not_run(f"{field[0]} was refused."))
            continue
        trial = _open(engine, _only(setup, [*accepted, field]))
        finding = await _check(field).run(trial, patience.answer)
        if finding.status == "passed":
            accepted.append(field)
            finding = _check(field).passed("Accepted.")
        findings.append(finding)
    if accepted == fields:
        findings.append(SETUP.failed(f"Refused once, then accepted field by field. {whole.detail}"))
    return findings, _only(setup, accepted)


def _check(field: _Field) -> Check:
    source = "agent/receptionist.py" if field[0] == "tools" else "live/session.py"
    return Check(
        f"setup: {'.'.join(field)}",
        f"Change or drop this field in decroche/{source}, or set DECROCHE_LIVE_MODEL to a model "
        "that takes it. The checks below ran without it.",
    )


async def _open(engine: Engine, setup: LiveSetup) -> str:
    async with connect(engine, setup, []):
        return "A session opened, with the instruction and audio replies."


def _fields(setup: LiveSetup) -> list[_Field]:
    """Read from the setup itself, so that a field added to the product is checked too."""
    fields: list[_Field] = []
    for name, value in setup.items():
        if name not in _ESSENTIAL:
            parts = ["behavior"] if name == "tools" else value if isinstance(value, dict) else []
            fields += [(name,), *((name, part) for part in parts)]
    return fields


def _only(setup: LiveSetup, fields: list[_Field]) -> LiveSetup:
    reduced = deepcopy(setup)
    for field in reversed(_fields(setup)):
        if field not in fields:
            for holder in _holders(reduced, field):
                holder.pop(field[-1], None)
    return reduced


def _holders(setup: LiveSetup, field: _Field) -> list[dict[str, Any]]:
    if field == ("tools", "behavior"):
        return [each for tool in setup["tools"] for each in tool["function_declarations"]]
    return [setup[field[0]] if len(field) > 1 else setup]
