"""One web caller who books, or moves, for as long as the service lets them."""

import datetime as dt

from decroche.messaging.carrier import Screen
from decroche.messaging.sending import Sender
from tests.support.clinics import FRENCH, MONDAY


async def accept(stage, proposed):
    if proposed["status"] != "proposed":
        return proposed
    await stage.assistant_says(proposed["say"])
    await stage.caller_sends(type="text", text="oui")
    return await stage.model.use_tool("confirm", proposal_id=proposed["proposal_id"])


async def book_as(stage, rank, sessions):
    """Under a number that is made up for each rank."""
    found = await stage.model.use_tool("find_slots", visit_type="knee", from_day=str(MONDAY))
    who = {"first_name": "Zoé", "last_name": "Li", "phone": f"+336399870{rank:02}"}
    slot_id = found["slots"][0]["id"]
    proposed = await stage.model.use_tool(
        "propose_booking", slot_id=slot_id, sessions=str(sessions), **who
    )
    return await accept(stage, proposed)


async def move_again_and_again(stage, appointment_id, times):
    """Yield after each move."""
    for turn in range(times):
        day = MONDAY + dt.timedelta(days=1 + turn % 2)
        about = {"appointment_id": appointment_id}
        found = await stage.model.use_tool("find_slots", from_day=str(day), **about)
        slot_id = found["slots"][0]["id"]
        yield await accept(
            stage, await stage.model.use_tool("propose_move", slot_id=slot_id, **about)
        )


async def send_texts(service):
    """Return how many left."""
    backends = service.backends
    sender = Sender(backends.store, FRENCH, Screen(lambda _: None), backends.clock)
    return (await sender.send_what_is_due()).sent
