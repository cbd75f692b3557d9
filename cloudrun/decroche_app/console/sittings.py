"""One reading or playback is many requests, and one entry of the audit trail."""

import datetime as dt

from decroche_app.console.request_context import Visit

_ONE_SITTING = dt.timedelta(minutes=10)


class Sittings:
    """One for each process."""

    def __init__(self) -> None:
        self._began_at: dict[tuple[str, ...], dt.datetime] = {}

    async def audit(self, visit: Visit, action: str, subject: str) -> None:
        now, sitting = visit.clock(), (visit.clinic.id, visit.member.email, action, subject)
        self._began_at = {e: at for e, at in self._began_at.items() if now - at < _ONE_SITTING}
        if sitting not in self._began_at:
            await visit.audit(action, subject)
            self._began_at[sitting] = now


async def audit_once(visit: Visit, action: str, subject: str) -> None:
    sittings: Sittings = visit.request.app.state.sittings
    await sittings.audit(visit, action, subject)
