"""The console on loopback, in a real Chromium."""

from contextlib import asynccontextmanager

from decroche_app.voice.server import listen, serving
from tests.console.app import MANAGER


@asynccontextmanager
async def console_page(browser, console, email=MANAGER, **options):
    """`page.goto("agenda")` opens our clinic's. A script error or a breach of the CSP fails."""
    with listen("127.0.0.1", 0) as listener:
        origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        async with (
            serving(console.app, listener),
            await browser.new_context(base_url=f"{origin}/clinics/demo/", **options) as context,
        ):
            await context.add_cookies([{"name": "member", "value": email, "url": origin}])
            page, faults = await context.new_page(), []
            page.on("pageerror", lambda error: faults.append(error.message))
            page.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
            yield page
            assert not faults
