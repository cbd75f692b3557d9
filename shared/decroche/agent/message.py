"""A caller's message as it grows over a call, and the text that staff read."""

from dataclasses import dataclass
from typing import Literal

from decroche.language.staff_notes import StaffNotes

Urgency = Literal["routine", "today", "urgent"]


@dataclass(frozen=True)
class Message:
    words: str = ""
    organisation: str = ""
    about: str = ""
    recipient: str = ""
    urgency: Urgency = "routine"
    extension: str = ""

    def text(self, notes: StaffNotes) -> str:
        """One text, so that whatever shows, exports or blots an item has all of it."""
        details = (
            (notes.from_organisation, self.organisation),
            (notes.about_patient, self.about),
            (notes.for_recipient, self.recipient),
            (notes.extension, self.extension),
        )
        urgency = {"routine": "", "today": notes.for_today, "urgent": notes.urgent}[self.urgency]
        lines = [urgency, self.words, *(line.format(value) for line, value in details if value)]
        return "\n".join(filter(None, lines))
