"""`decroche doctor`."""

import logging
import textwrap
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

from decroche_app.cli.output import notify, show, show_json
from decroche_app.operations.doctor.checks import examine
from decroche_app.operations.doctor.findings import Finding, Timeouts
from decroche_app.runtime.settings import Settings, load_settings

_LABELS = {"passed": "ok", "failed": "FAILED", "not_run": "not run"}
_MARGIN = 9
_WIDTH = 100


async def doctor(data: Path | None, as_json: bool) -> bool:
    settings = load_settings(data, "doctor")
    # ADK logs each failure of a session with a traceback; a finding says it once, with its mend.
    logging.getLogger("google_adk").setLevel(logging.CRITICAL)
    findings = []
    async for finding in examine(settings, notify, Timeouts()):
        findings.append(_without_secrets(finding, settings))
        (notify if as_json else show)(_describe(findings[-1]))
    statuses = Counter(finding.status for finding in findings)
    counts = {status: statuses[status] for status in ("passed", "failed", "not_run")}
    if as_json:
        show_json({"engine": settings.engine_name, **counts, "checks": list(map(asdict, findings))})
    else:
        show("\n{passed} passed, {failed} failed, {not_run} not run.".format(**counts))
        if settings.engine_name == "offline":
            show("This checked the offline engine, and says nothing about Gemini.")
    return not counts["failed"]


def _without_secrets(finding: Finding, settings: Settings) -> Finding:
    """A service's error may quote one, and this output gets pasted into bug reports."""
    detail = finding.detail
    for secret in filter(None, (settings.api_key, settings.twilio_auth_token)):
        detail = detail.replace(secret.get_secret_value(), "…")
    return replace(finding, detail=detail)


def _describe(finding: Finding) -> str:
    lines = _wrapped(_LABELS[finding.status], f"{finding.name}: {finding.detail}")
    if finding.mend:
        lines += _wrapped("", f"Mend: {finding.mend}")
    return "\n".join(lines)


def _wrapped(label: str, text: str) -> list[str]:
    return textwrap.wrap(
        text,
        _WIDTH,
        initial_indent=label.ljust(_MARGIN),
        subsequent_indent=" " * _MARGIN,
        break_long_words=False,
        break_on_hyphens=False,
    )
