"""One patient: their appointments, calls and messages, and who shares their number."""

import asyncio

from fastapi import APIRouter, Response

from decroche.messaging.opt_outs import read_opt_out
from decroche.privacy.patient_data import find_namesakes, read, read_calls
from decroche.records import queries
from decroche.records.appointment import Appointment
from decroche.records.call import CallRecord, calls_behind
from decroche.records.collections import of_patient
from decroche.records.item import Item
from decroche_app.console.calls.summaries import summarise
from decroche_app.console.patients.finding import find_patient, patients_of
from decroche_app.console.request_context import StaffVisit

router = APIRouter()


@router.get("/patients/{patient_id}")
async def show_patient(visit: StaffVisit, patient_id: str) -> Response:
    store, clinic_id, now = visit.store, visit.clinic.id, visit.clock()
    patient = await find_patient(visit, patient_id)
    appointments, items, linked, household, namesakes = await asyncio.gather(
        read(store, Appointment, queries.appointments_of_patient(clinic_id, patient_id)),
        read(store, Item, of_patient(clinic_id, "inbox", patient_id)),
        read(store, CallRecord, queries.calls_with_patient(clinic_id, patient_id)),
        patients_of(visit).household(patient),
        find_namesakes(visit.search, clinic_id, patient),
    )
    # A call's record from before format 2 names no patient.
    call_ids = {each.id for each in linked}.union(*map(calls_behind, appointments))
    appointments.sort(key=lambda each: each.start)
    return await visit.render(
        "patients/patient.html",
        patient=patient,
        coming=[each for each in appointments if each.is_coming(now)],
        past=[each for each in reversed(appointments) if not each.is_coming(now)],
        items=[each for each in items if each.state == "open"],
        calls=await summarise(visit, await read_calls(store, clinic_id, call_ids)),
        opt_outs={each: await read_opt_out(store, clinic_id, each) for each in patient.numbers},
        household=household,
        namesakes=namesakes,
    )
