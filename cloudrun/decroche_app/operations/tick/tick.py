"""Every chore, for every clinic. A failure is noted, and the rest goes on."""

import datetime as dt
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from decroche.exceptions import DecrocheError, FormatError
from decroche.log_events import log_event
from decroche.messaging.carrier import Carrier
from decroche.messaging.recovery import recover_texts
from decroche.records.base import load
from decroche.records.clinic import Clinic
from decroche.records.collections import ALL_CLINICS
from decroche.storage.documents import Store
from decroche.storage.objects import Archives
from decroche_app.operations.tick import dropped_calls, leftovers, retention, texts
from decroche_app.operations.tick.chore import Chore, Premises

# By the name of each one's count. These are done for every clinic before any other is begun.
_URGENT_CHORES: dict[str, Chore] = {
    "items_recovered": leftovers.recover_stranded_items,
    "pages_sent": texts.page,
}
# What depends on Twilio comes last. Journals are purged before any is read, so that no tick reads
# what another deletes.
_CHORES: dict[str, Chore] = {
    "recordings_erased": leftovers.erase_refused_recordings,
    "patients_erased_again": retention.erase_again_after_a_rollback,
    "recordings_purged": retention.purge_old_recordings,
    "journals_purged": retention.purge_old_journals,
    **retention.declared_purges(),
    "calls_dropped": dropped_calls.close_dropped_calls,
    "expired_purged": retention.purge_expired,
    "reminders_queued": texts.remind,
    "texts_sent": texts.send,
}

_COUNTS = ("clinics", "texts_recovered", *_URGENT_CHORES, *_CHORES)

_log = logging.getLogger(__name__)


@dataclass
class Tally:
    counts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(_COUNTS, 0))
    failures: list[str] = field(default_factory=list)


async def tick(
    store: Store, archives: Archives, now: dt.datetime, *, carrier: Carrier | None = None
) -> Tally:
    tally, started = Tally(), time.monotonic()

    def clock() -> dt.datetime:
        return now + dt.timedelta(seconds=time.monotonic() - started)

    with _noting_failure(tally, "The texts that came during an outage"):
        recovered = await recover_texts(archives.journals, store)
        tally.counts["texts_recovered"] = recovered.count
        if recovered.failures:
            raise FormatError(recovered.failures[0])
    clinics = []
    with _noting_failure(tally, "The list of clinics"):
        for document in await store.query(ALL_CLINICS):
            tally.counts["clinics"] += 1
            with _noting_failure(tally, document.path):
                clinics.append(load(Clinic, document))
    for chores in (_URGENT_CHORES, _CHORES):
        for clinic in clinics:
            await _do(chores, Premises(clinic, store, archives, now, carrier, clock), tally)
    level = logging.ERROR if tally.failures else logging.INFO
    log_event("tick_done", level, **tally.counts, failures=len(tally.failures))
    return tally


async def _do(chores: dict[str, Chore], premises: Premises, tally: Tally) -> None:
    for name, chore in chores.items():
        with _noting_failure(tally, f"{premises.clinic.id}, {chore.__name__}"):
            tally.counts[name] += await chore(premises)


@contextmanager
def _noting_failure(tally: Tally, subject: str) -> Iterator[None]:
    try:
        yield
    except DecrocheError as error:
        tally.failures.append(f"{subject}: {error}")
        _log.error("%s", tally.failures[-1])
    except Exception as error:
        tally.failures.append(f"{subject}: crashed with {type(error).__name__}.")
        _log.exception("%s", tally.failures[-1])
