"""One call with no line and no model: the test uses the tools as a model would."""

import datetime as dt
import re

from decroche.agenda.changes import Booking
from decroche.agent.call_context import CallContext
from decroche.agent.caller_state import CallerState
from decroche.agent.tools.registry import TOOLS
from decroche.consent.ledger import Ledger
from decroche.messaging.outbox import texts
from decroche.records.patient import Patient
from decroche.services import ClinicServices
from tests.support.clinics import EVIDENCE, FRENCH, PinnedClock

HOME = "+33639981234"
CAMILLE = Patient(
    id="camille",
    first_name="Camille",
    last_name="Martin",
    birth_name="Lefèvre",
    birth_date=dt.date(1985, 3, 3),
    phone=HOME,
)
LEO = Patient(
    id="leo", first_name="Léo", last_name="Martin", birth_date=dt.date(2015, 6, 12), phone=HOME
)
LEA = LEO.model_copy(update={"id": "lea", "first_name": "Léa"})
STRANGER = Patient(
    id="stranger",
    first_name="Ombeline",
    last_name="Kervadec",
    birth_date=dt.date(1970, 1, 20),
    phone="+33639980000",
)


class ToolCaller:
    def __init__(
        self, store, clinic=FRENCH, *, number=None, clock=None, name="call", address=None, **options
    ):
        self.store, self.clock, self.seconds = store, clock or PinnedClock(), 0.0
        self.services = ClinicServices(store, clinic, self.clock)
        self.agenda = self.services.agenda
        self.ledger = Ledger(name, is_phone=number is not None)
        self.caller = CallerState(number, address)
        self.context = CallContext(
            self.services,
            self.ledger,
            self.caller,
            now=self._now,
            sleep=self._sleep,
            timeout=60,
            **options,
        )

    async def use(self, tool, /, **args):
        self.seconds += 1
        return (await TOOLS[tool].use(self.context, args)).to_json()

    async def status(self, tool, /, **args):
        return (await self.use(tool, **args))["status"]

    async def identify(self, patient=CAMILLE, **changes):
        details = patient.model_dump(include={"first_name", "last_name", "birth_date"})
        return await self.use("identify", **details | changes)

    async def look_up(self, patient=CAMILLE):
        patient_id = (await self.identify(patient))["patient_id"]
        return await self.use("find_appointments", patient_id=patient_id)

    async def first_slot(self, **wish):
        return (await self.use("find_slots", **wish))["slots"][0]

    async def accept(self, proposed, reply="oui"):
        self.plays(proposed["say"])
        self.caller_types(reply)
        return await self.use("confirm", proposal_id=proposed["proposal_id"])

    def plays(self, text):
        self.ledger.assistant_words(text)
        self.ledger.assistant_audio(len(text) / 12, self.seconds)
        self.ledger.assistant_finished()
        self.ledger.playback.report(self.ledger.playback.sent)

    def caller_types(self, text):
        self.seconds += 1
        self.ledger.caller_entered(text, "text", self.seconds)

    async def code(self):
        sent = await texts(self.store, self.agenda.clinic.id)
        return re.search(r"\d{6}", [each for each in sent if each.kind == "code"][-1].body)[0]

    async def starts(self):
        local = self.agenda.clinic.local
        return [f"{local(each.start):%m-%d %H:%M}" for each, _ in await self.agenda.appointments()]

    async def inbox(self):
        return await self.services.inbox.items()

    def _now(self):
        return self.seconds

    async def _sleep(self, seconds):
        self.seconds += seconds


async def put_on_file(agenda, *patients):
    for patient in patients:
        await agenda.patients.add(patient)


async def book_for(agenda, patient, slot, *later):
    who = patient.first_name, patient.last_name, patient.phone
    name = f"{patient.id}{slot.start:%m%d%H%M}"
    booking = Booking(name, slot, *who, patient_id=patient.id, later=later, booked_by="staff")
    return await agenda.book(booking, EVIDENCE)
