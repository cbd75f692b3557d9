"""The console's cookies, and the check that a change was not forged by another site.

No script can read a cookie, and over TLS no other host can set one. Each form repeats the secret
of one of them, so that instances need share no key. What the browser says of where a request came
from is checked as well.
"""

import re
import secrets
from urllib.parse import quote, unquote

from starlette.requests import Request
from starlette.responses import Response

CSRF_COOKIE = "csrf"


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


def csrf_token(request: Request) -> str:
    """Return the browser's token, or a new one for the page to give it."""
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
