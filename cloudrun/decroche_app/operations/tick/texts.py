"""Reminders, and the pages and texts that the service could not send at once."""

from decroche.messaging.paging import Pager
from decroche.messaging.reminders import queue_reminders
from decroche.messaging.sending import Sender
from decroche_app.operations.tick.chore import Premises


async def page(premises: Premises) -> int:
    pager = Pager(premises.store, premises.clinic, premises.carrier, premises.running_clock)
    return await pager.page_if_due()


async def remind(premises: Premises) -> int:
    return await queue_reminders(premises.store, premises.clinic, premises.now)


async def send(premises: Premises) -> int:
    sender = Sender(premises.store, premises.clinic, premises.carrier, premises.running_clock)
    return (await sender.send_what_is_due()).sent
