"""The demo's stand-in for a patient's phone. It shows codes, so no real service may add it."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from decroche.clock import Clock, system_clock
from decroche.messaging.outbox import Text, texts_in_state
from decroche.records.base import load
from decroche.records.queries import all_clinics
from decroche.storage.documents import Store

_MOST_TEXTS = 30
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}


def add_outbox_page(app: FastAPI, store: Store, *, clock: Clock = system_clock) -> None:
    @app.get("/demo/outbox")
    async def outbox_page() -> HTMLResponse:
        shown = [text for text in await _shown(store) if text.expires_at > clock()]
        newest = sorted(shown, key=lambda text: text.created_at, reverse=True)[:_MOST_TEXTS]
        page = _TEMPLATES.get_template("outbox.html").render(texts=newest)
        return HTMLResponse(page, headers=_HEADERS)


async def _shown(store: Store) -> list[Text]:
    """Only what a demo has shown: the same store may hold a real clinic's texts."""
    return [
        load(Text, document)
        for clinic in await store.query(all_clinics())
        for document in await store.query(texts_in_state(clinic.path.split("/")[-1], "shown"))
    ]
