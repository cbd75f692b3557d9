"""A test that takes `page` is marked `pytest.mark.asyncio(loop_scope="session")`."""

import pytest
import pytest_asyncio

from decroche.messaging.inbox import Inbox
from tests.console.app import STAFF, open_console
from tests.console.chromium import console_page
from tests.page.browser import open_browser


@pytest.fixture
async def console(tmp_path):
    async with open_console(tmp_path) as opened:
        yield opened


@pytest.fixture
async def manager(console):
    async with console.client() as client:
        yield client


@pytest.fixture
async def staff(console):
    async with console.client(STAFF) as client:
        yield client


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser(chromium):
    async with open_browser(chromium) as opened:
        yield opened


@pytest_asyncio.fixture(loop_scope="session")
async def page(browser, console):
    async with console_page(browser, console) as opened:
        yield opened


@pytest_asyncio.fixture(loop_scope="session")
async def colleague(browser, console):
    """A second member's page, in a browser context of its own."""
    async with console_page(browser, console, STAFF) as opened:
        yield opened


@pytest.fixture
def inbox(console):
    return Inbox(console.store, "demo")
