"""What every request passes before any route sees it: a sign-in, a size limit, strict headers."""

import re
from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.middleware.errors import ServerErrorMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from decroche_app.console.problems import Problem, problem_page
from decroche_app.console.sign_in import SIGN_IN_PATH, Access

_MAX_FORM_BYTES = 1024 * 1024
_UPLOAD_PATH = re.compile(r"/clinics/[^/]+/import(/.*)?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class AccessMiddleware:
    def __init__(self, app: ASGIApp, access: Access, max_upload_bytes: int) -> None:
        # Starlette's own runs outside this one, where its page would get no headers.
        self._app = ServerErrorMiddleware(app, handler=problem_page)
        self._access = access
        self._max_upload_bytes = max_upload_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        request, path = Request(scope), scope["path"]
        send = _with_headers(send, is_asset=path.startswith("/static/"))
        limit = self._max_upload_bytes if _UPLOAD_PATH.fullmatch(path) else _MAX_FORM_BYTES
        try:
            await self._admit(request, limit)
        except Problem as problem:
            await problem_page(request, problem)(scope, receive, send)
        else:
            await self._app(scope, _bounded(receive, limit), send)

    async def _admit(self, request: Request, limit: int) -> None:
        if not _is_public(request.scope["path"]):
            request.state.person = await self._access.identify(request)
            if request.state.person is None:
                name = "signed_out" if self._access.is_https else "signed_out_locally"
                raise Problem(HTTPStatus.UNAUTHORIZED, name)
        declared = request.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            raise _too_large()


def _is_public(path: str) -> bool:
    return path in ("/health", SIGN_IN_PATH) or path.startswith("/static/")


def _too_large() -> Problem:
    return Problem(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large")


def _bounded(receive: Receive, limit: int) -> Receive:
    """A body that is sent in chunks declares no length."""
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise _too_large()
        return message

    return receive_within_limit


def _with_headers(send: Send, *, is_asset: bool) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            caching = {"Cache-Control": "no-cache" if is_asset else "no-store"}
            MutableHeaders(scope=message).update(_HEADERS | caching)
        await send(message)

    return send_with_headers
