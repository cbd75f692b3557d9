"""A made-up booking in each language, through ADK and the tools, on a store that is thrown away.

Running the real code finds whatever is lazy in it, where a list of modules would go out of date.
"""

import tempfile
from contextlib import aclosing
from pathlib import Path

from decroche.agenda.agenda import Agenda
from decroche.agent.call_context import CallContext
from decroche.audio.pcm import CALLER_RATE, silence
from decroche.audio.speech_detection import SpeechDetector
from decroche.call.phrases import Phrase, Phrasebook
from decroche.clinic.changes import save_clinic
from decroche.consent.ledger import Ledger
from decroche.language import detect_danger, is_consent, parse_day
from decroche.language.claims import find_claims
from decroche.language.masking import mask_phones
from decroche.language.read_back import states_details, strays_from
from decroche.live.engine import Engine
from decroche.live.events import AssistantAudio, TurnComplete
from decroche.live.session import LiveSession
from decroche.messaging.text_limits import why_unreachable
from decroche.records.clinic import Clinic
from decroche.storage.sqlite import SqliteStore
from decroche_app.runtime.engines import loopback_engine
from decroche_app.runtime.settings import Settings
from decroche_app.voice.warm_up.dry_model import dry_model

# Numbers that are kept for fiction.
_CALLERS = {"fr": "+33639980000", "en": "+447700900000"}
_PLACES = {"fr": ("FR", "Europe/Paris"), "en": ("GB", "Europe/London")}
_REPLIES = {"fr": "Oui, lundi prochain.", "en": "Yes, next Monday."}
_SOUND = silence(0.1, CALLER_RATE)


async def hold_dry_calls(settings: Settings) -> None:
    SpeechDetector().feed(_SOUND, 0)
    with tempfile.TemporaryDirectory(prefix="decroche-") as name:
        store = SqliteStore(Path(name, "dry.sqlite"))
        try:
            async with dry_model(Path(name)) as (address, certificate):
                engine = loopback_engine("dry", settings, address, certificate)
                for language, number in _CALLERS.items():
                    clinic = _clinic(language)
                    await save_clinic(store, clinic)
                    desk = CallContext(Agenda(store, clinic), Ledger("dry", caller_number=number))
                    await _converse(engine, desk)
                    _check_words(desk)
                    why_unreachable(clinic, number)
                    Phrasebook(desk.sentences).speech(Phrase.NOTICE, Phrase.RECORDING_NOTICE)
        finally:
            await store.close()


def _clinic(language: str) -> Clinic:
    country, time_zone = _PLACES[language]
    return Clinic.model_validate(
        {
            "id": f"dry-{language}",
            "name": "Dry",
            "language": language,
            "country": country,
            "time_zone": time_zone,
            "visit_types": [{"id": "visit", "name": "consultation", "minutes": 30}],
            "practitioners": [{"id": "roy", "name": "Dr Roy", "hours": {"tuesday": "09:00-12:00"}}],
        }
    )


async def _converse(engine: Engine, desk: CallContext) -> None:
    session, has_spoken = LiveSession(engine, desk), False
    session.send_text("…")
    session.send_audio(_SOUND)
    async with aclosing(session.events()) as events:
        async for event in events:
            has_spoken |= isinstance(event, AssistantAudio)
            if has_spoken and isinstance(event, TurnComplete):
                return


def _check_words(desk: CallContext) -> None:
    """As the guard does. `confirm` itself would wait for the rest of the caller's transcript."""
    lang, proposal = desk.clinic.language, desk.ledger.open_proposal
    if proposal is None:
        raise RuntimeError("The dry call's tools proposed nothing.")
    read_back, details, reply = proposal.read_back, proposal.details, _REPLIES[lang]
    states_details(read_back, details, lang=lang)
    strays_from(read_back, details, lang=lang)
    find_claims(read_back, lang=lang)
    mask_phones(read_back)
    is_consent(reply, lang=lang, start=details.start, practitioner=details.practitioner)
    detect_danger(reply, lang=lang)
    parse_day(reply, lang=lang, today=details.start.date())
