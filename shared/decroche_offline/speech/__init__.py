"""The offline engine's turn detection, speech recognition and voices, all on the CPU."""

import os

# Both libraries report their use by default, and read these switches as they are imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
