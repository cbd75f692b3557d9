"""The console's cookies. No script can read one, and over TLS no other host can set one.

Refuses a change that another site asked a member's browser to send.

Each form repeats the secret of a cookie that only this origin can read, so instances share no
key. The browser's own word on where a request came from is checked as well.
"""

import re
import secrets
from urllib.parse import quote, unquote

from starlette.requests import Request
from starlette.responses import Response


def read_cookie(request: Request, name: str) -> str:
    return unquote(request.cookies.get(_full_name(request, name), ""))


def set_cookie(
    request: Request, response: Response, name: str, value: str, *, seconds: int | None = None
) -> None:
    """With no `seconds` it lasts until the browser closes. Zero deletes it."""
    response.set_cookie(
        _full_name(request, name),
        quote(value, safe=""),
        max_age=seconds,
        secure=request.app.state.access.is_https,
        httponly=True,
        samesite="lax",
    )


def is_same_secret(sent: str, expected: str) -> bool:
    return secrets.compare_digest(sent.encode(errors="replace"), expected.encode())


def _full_name(request: Request, name: str) -> str:
    return f"{'__Host-' if request.app.state.access.is_https else ''}decroche-{name}"


CSRF_COOKIE = "csrf"


def csrf_token(request: Request) -> str:
    """The browser's, or a new one for the page to give it."""
    token = read_cookie(request, CSRF_COOKIE)
    return token if re.fullmatch(r"[0-9a-f]{64}", token) else secrets.token_hex(32)


async def is_forged(request: Request) -> bool:
    """Whether this is a change that does not come from one of the console's own pages."""
    if request.method in ("GET", "HEAD"):
        return False
    is_from_here = request.headers.get("sec-fetch-site", "same-origin") == "same-origin"
    sent = request.headers.get("x-csrf-token") or (await request.form()).get("csrf")
    has_the_token = isinstance(sent, str) and is_same_secret(sent, csrf_token(request))
    return not (is_from_here and has_the_token)
