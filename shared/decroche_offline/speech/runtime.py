"""ONNX Runtime, set up to share a small machine with the voice service."""

import os
from pathlib import Path

import onnxruntime

from decroche_offline.speech.hub import loading

# These models gain little from more.
THREADS = min(4, os.cpu_count() or 1)

_ERRORS_ONLY = 3


def open_model(path: Path, *, threads: int = THREADS) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = _ERRORS_ONLY
    # By default, idle workers spin, and take a core from whoever has real work.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    with loading(path):
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
