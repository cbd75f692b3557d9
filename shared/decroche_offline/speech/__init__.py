"""The offline engine's ears and mouth: turn detection, recognition and voices, on the CPU."""

import os

# Both libraries report their use by default, and read these switches as they are imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
