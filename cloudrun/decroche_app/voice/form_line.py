"""The line of a caller who typed, then left before their WebSocket had opened.

A closing tab can still post a form. Its texts make a call that hangs up at once, so they pass the
same limits, the same checks for danger and the same journal as any others.
"""

from http import HTTPStatus

from fastapi import HTTPException, Request, Response
from fastapi.responses import JSONResponse

from decroche.call import actions as do
from decroche.call import inputs
from decroche_app.voice import frames
from decroche_app.voice.refusals import Refusal, log_refusal
from decroche_app.voice.webhook_forms import read_form

_MAX_TEXTS = 20
_STATUSES = {"unknown_clinic": HTTPStatus.NOT_FOUND, "origin_not_allowed": HTTPStatus.FORBIDDEN}


class FormLine:
    name = "browser"

    def __init__(self, texts: list[inputs.LineEvent]) -> None:
        self.response = Response(status_code=HTTPStatus.NO_CONTENT)
        self._texts = iter(texts)

    @classmethod
    async def read(cls, request: Request) -> "FormLine":
        form = await read_form(request)
        texts = [frames.held_text(value) for name, value in form if name == "text"]
        if not 0 < len(texts) <= _MAX_TEXTS or any(isinstance(e, inputs.BadFrame) for e in texts):
            wanted = f'Give "text" 1 to {_MAX_TEXTS} times, with 1 to 1,000 characters in each.'
            raise HTTPException(HTTPStatus.BAD_REQUEST, wanted)
        return cls(texts)

    async def receive(self) -> inputs.LineEvent:
        return next(self._texts, inputs.HungUp())

    async def send(self, action: do.LineAction) -> None:
        """Nobody is there."""

    async def turn_away(self, refusal: Refusal, clinic_id: str | None = None) -> None:
        log_refusal(refusal.code, clinic_id)
        status = _STATUSES.get(refusal.code, HTTPStatus.SERVICE_UNAVAILABLE)
        self.response = JSONResponse({"code": refusal.code, "message": refusal.message}, status)

    async def close(self, close_code: int, reason: str) -> None:
        """The response is the end of it."""
