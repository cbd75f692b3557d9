"""Deletes what is past a clinic's retention, and whoever was erased and is back by mistake."""

from decroche.privacy import retention
from decroche.privacy.erasure import compare_with_notes
from decroche.records.collections import OF_A_CLINIC, Collection, Retention
from decroche.records.journal import purge_journals
from decroche.records.recording import purge_recordings
from decroche_app.operations.tick.chore import Chore, Premises


async def purge_old_recordings(premises: Premises) -> int:
    before = premises.days_ago(premises.clinic.recording_retention_days)
    return await purge_recordings(premises.archives.recordings, premises.clinic.id, before)


async def purge_old_journals(premises: Premises) -> int:
    before = premises.days_ago(premises.clinic.journal_retention_days)
    return await purge_journals(premises.archives.journals, premises.clinic.id, before)


async def purge_expired(premises: Premises) -> int:
    return await retention.purge_expired(premises.store, premises.clinic.id, premises.now)


async def erase_again_after_a_rollback(premises: Premises) -> int:
    store, archives = premises.store, premises.archives
    return await compare_with_notes(store, archives, premises.clinic, premises.running_clock)


def declared_purges() -> dict[str, Chore]:
    """One for each collection whose retention is a setting, by the name of its count."""
    return {
        each.retention.count: _purge_of(each, each.retention)
        for each in OF_A_CLINIC
        if isinstance(each.retention, Retention)
    }


def _purge_of(collection: Collection, rule: Retention) -> Chore:
    async def purge(premises: Premises) -> int:
        store, clinic = premises.store, premises.clinic
        return await retention.purge_old(store, clinic, collection, rule, premises.now)

    purge.__name__ = f"purge_old_{collection.name}"  # Which a failure quotes.
    return purge
