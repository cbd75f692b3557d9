"""Finishes what a call could not, while the store or the archive was down."""

from decroche.call.leftovers import finish_erasures, recover_items
from decroche.messaging.inbox import Inbox
from decroche_app.operations.tick.chore import Premises


async def recover_stranded_items(premises: Premises) -> int:
    inbox = Inbox(premises.store, premises.clinic.id)
    return await recover_items(premises.archives.journals, premises.clinic.id, inbox)


async def erase_refused_recordings(premises: Premises) -> int:
    return await finish_erasures(
        premises.store, premises.archives, premises.clinic.id, premises.now
    )
