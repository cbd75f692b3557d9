"""The warm-up's steps. It writes nothing to the service's store, and sends nothing to its model."""

import asyncio
import logging
from contextlib import suppress

from google.genai import types

from decroche.exceptions import StoreError
from decroche.live.engine import Engine
from decroche.live.sdk_patches import open_client
from decroche.records.collections import clinic_path
from decroche.storage.documents import Store
from decroche_app.runtime.settings import Settings
from decroche_app.voice.warm_up.dry_calls import hold_dry_calls

_SECONDS_FOR_THE_STORE = 2
_SECONDS_IN_ALL = 30

_log = logging.getLogger(__name__)


async def warm_up(settings: Settings, engine: Engine, store: Store) -> None:
    """A failure is only logged: a slow first call is better than no service."""
    try:
        async with asyncio.timeout(_SECONDS_IN_ALL), asyncio.TaskGroup() as steps:
            steps.create_task(_connect(store))
            steps.create_task(hold_dry_calls(settings))
        open_client(engine.live)
        _prepare_synthesis(engine)
    except Exception:
        _log.warning("The warm-up failed, so the first call may be slow.", exc_info=True)


def _prepare_synthesis(engine: Engine) -> None:
    _ = engine.live.api_client
    types.GenerateContentResponse.model_rebuild()


async def _connect(store: Store) -> None:
    """A store that is down must not keep the service from starting: calls still take messages."""
    with suppress(StoreError, TimeoutError):
        await asyncio.wait_for(store.get([clinic_path("warm-up")]), _SECONDS_FOR_THE_STORE)
