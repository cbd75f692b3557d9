"""Reading a webhook's form, within bounds: a request takes the place of a call on its instance."""

import asyncio
from http import HTTPStatus
from urllib.parse import parse_qsl

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

_MAX_BYTES = 32_768
_SECONDS_TO_ARRIVE = 5


async def read_form(request: Request) -> list[tuple[str, str]]:
    body = b""
    try:
        async with asyncio.timeout(_SECONDS_TO_ARRIVE):
            async for chunk in request.stream():
                body += chunk
                if len(body) > _MAX_BYTES:
                    raise HTTPException(413, f"A webhook holds at most {_MAX_BYTES} bytes.")
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(HTTPStatus.REQUEST_TIMEOUT, "The body did not arrive.") from None
    return parse_qsl(body.decode(errors="replace"), keep_blank_values=True)
