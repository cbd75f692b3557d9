"""The environment of the `adk eval` process, which alone decides where its clients connect."""

import os
from typing import TYPE_CHECKING

from decroche_app.runtime.settings import Settings

if TYPE_CHECKING:
    from decroche_offline.server import Endpoint

LOOPBACK_URL, LOOPBACK_CA_FILE = "EVAL_LOOPBACK_URL", "EVAL_LOOPBACK_CA_FILE"


def has_credentials(settings: Settings) -> bool:
    return bool(settings.api_key) or _uses_vertex(settings)


def adk_environment(settings: Settings, offline: "Endpoint | None") -> dict[str, str]:
    environment = {
        **os.environ,
        # A .env file in any folder above the report's would otherwise be obeyed.
        "ADK_DISABLE_LOAD_DOTENV": "true",
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        "DECROCHE_LIVE_MODEL": settings.live_model,
        "DECROCHE_MODELS": str(settings.models),
        **_google_service(settings),
    }
    if offline:
        environment |= {LOOPBACK_URL: offline.base_url, LOOPBACK_CA_FILE: str(offline.ca_file)}
    if offline and not has_credentials(settings):
        # Whatever client ADK may make by itself finds no way off this machine.
        environment |= {"GOOGLE_API_KEY": "loopback", "GOOGLE_GEMINI_BASE_URL": offline.base_url}
    return environment


def _google_service(settings: Settings) -> dict[str, str]:
    """ADK makes the caller's and the judge's clients itself, from these variables."""
    if not _uses_vertex(settings):
        return {"GOOGLE_GENAI_USE_ENTERPRISE": "false", "NO_GCE_CHECK": "true"}
    location = settings.model_location or settings.location or ""
    return {"GOOGLE_GENAI_USE_ENTERPRISE": "true", "GOOGLE_CLOUD_LOCATION": location}


def _uses_vertex(settings: Settings) -> bool:
    if settings.engine_name == "offline":
        return settings.use_vertex
    return settings.engine_name == "vertex"
