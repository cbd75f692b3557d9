"""What each command must be given in the cloud.

The defaults suit one machine. In a container they would lose every appointment at the next
restart, or answer patients with the offline engine, so there none of them applies.
"""

from collections.abc import Iterator, Mapping

_SIGNS_OF_THE_CLOUD = ("DECROCHE_ENVIRONMENT", "K_SERVICE", "CLOUD_RUN_JOB")

_ALWAYS = ("DECROCHE_ENVIRONMENT", "GOOGLE_CLOUD_PROJECT")
_STORE = ("DECROCHE_STORE",)
_ARCHIVES = ("DECROCHE_JOURNAL_BUCKET", "DECROCHE_RECORDING_BUCKET")
_ENGINE = ("DECROCHE_ENGINE",)

REQUIRED_IN_THE_CLOUD: Mapping[str, tuple[str, ...]] = {
    "serve voice": _ALWAYS + _STORE + _ARCHIVES + _ENGINE,
    "serve console": (*_ALWAYS, *_STORE, *_ARCHIVES, "DECROCHE_IAP_AUDIENCE"),
    "tick": _ALWAYS + _STORE + _ARCHIVES,
    "scheduled-eval": (*_ALWAYS, *_ENGINE, "DECROCHE_REPORT_BUCKET"),
    "doctor": _ALWAYS + _STORE + _ARCHIVES + _ENGINE,
    "clinic apply": _ALWAYS + _STORE,
    "clinic show": _ALWAYS + _STORE,
    "agenda": _ALWAYS + _STORE,
    "inbox": _ALWAYS + _STORE,
    "import": _ALWAYS + _STORE + _ARCHIVES,  # The key of erased patients' fingerprints is there.
    "outbox": _ALWAYS + _STORE,
    "export": _ALWAYS + _STORE + _ARCHIVES,
    "restore": _ALWAYS + _STORE + _ARCHIVES,
    "journal": _ALWAYS + _ARCHIVES,
    "eval": _ALWAYS + _ENGINE,
    "simulate": _ALWAYS + _ENGINE,
}

_CHOICES = {
    "DECROCHE_ENVIRONMENT": ("dev", "prod"),
    "DECROCHE_STORE": ("firestore",),
    "DECROCHE_ENGINE": ("vertex", "gemini"),
}
# Any one of an engine's variables will do.
_NEEDED_BY_ENGINE = {
    "vertex": ("GOOGLE_CLOUD_LOCATION", "DECROCHE_MODEL_LOCATION"),
    "gemini": ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
}


def cloud_mistakes(command: str | None, variables: Mapping[str, str]) -> list[str]:
    """Return a line for each setting that `command` lacks, and none outside the cloud."""
    sign = next(filter(variables.get, _SIGNS_OF_THE_CLOUD), None)
    required = REQUIRED_IN_THE_CLOUD[command] if command else _ALWAYS
    mistakes = list(_mistakes(required, variables))
    if sign is None or not mistakes:
        return []
    return [f"{sign} is set, so this is the cloud, where nothing has a local default.", *mistakes]


def _mistakes(required: tuple[str, ...], variables: Mapping[str, str]) -> Iterator[str]:
    for name in required:
        value, choices = variables.get(name), _CHOICES.get(name)
        if choices and value not in choices:
            found = f" (found {value!r})" if value else ""
            yield f"{name}: set it to {' or '.join(choices)}{found}."
        elif not value:
            yield f"{name}: set it."
    engine = variables.get("DECROCHE_ENGINE", "") if "DECROCHE_ENGINE" in required else ""
    if (names := _NEEDED_BY_ENGINE.get(engine)) and not any(map(variables.get, names)):
        yield f"{names[0]}: set it, as DECROCHE_ENGINE is {engine}."
