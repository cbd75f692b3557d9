"""What may be a patient's, and what the manager ticked of it, for an erasure or an export."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Form

from decroche.call.leftovers import recover_items
from decroche.messaging.inbox import Inbox
from decroche.messaging.recovery import recover_texts
from decroche.privacy.patient_data import Footprint, find_footprint, find_possible
from decroche.privacy.possible_matches import Choices, PossibleMatch
from decroche.records.patient import Patient
from decroche_app.console.request_context import Visit


def _choices(
    listed: Annotated[str, Form()] = "", ticked: Annotated[list[str] | None, Form()] = None
) -> Choices:
    """A box that is not ticked sends nothing, so the form also says which it had."""
    return {each: each in (ticked or ()) for each in listed.split()}


SentChoices = Annotated[Choices, Depends(_choices)]


@dataclass(frozen=True)
class Review:
    found: Footprint
    """With what is ticked."""
    possible: list[PossibleMatch]
    ticked: set[str]


async def review(visit: Visit, patient: Patient, sent: Choices) -> Review:
    await _take_up_stranded(visit)
    store, clinic_id = visit.store, visit.clinic.id
    found = await find_footprint(store, visit.search, clinic_id, patient)
    possible = await find_possible(store, visit.archives.journals, clinic_id, found)
    choices = {each.key: sent.get(each.key, each.is_likely) for each in possible}
    if any(choices[each.key] != each.is_likely for each in possible):
        found = await find_footprint(store, visit.search, clinic_id, patient, choices)
    return Review(found, possible, set(filter(choices.get, choices)))


async def _take_up_stranded(visit: Visit) -> None:
    """An item that waits in the archive would be missed. Filing it is not this member's act."""
    store, journals = visit.request.app.state.backends.store, visit.archives.journals
    await recover_texts(journals, store)
    await recover_items(journals, visit.clinic.id, Inbox(store, visit.clinic.id))
