"""Model files, fetched from Hugging Face once, then found on disk and opened with no network.

Whatever has its final name in the models folder is whole: it is built under another name and
renamed. That alone makes an interruption, or a second process, harmless.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
import huggingface_hub
import onnxruntime
from huggingface_hub.constants import HF_HUB_ETAG_TIMEOUT
from huggingface_hub.utils.tqdm import tqdm

from decroche.exceptions import SpeechModelError

# Why each file could not be had, so that this process does not ask for it again.
_failures: dict[tuple[str, str], str] = {}

# These models gain little from more.
THREADS = min(4, os.cpu_count() or 1)

_ERRORS_ONLY = 3


def fetch(repo: str, name: str, target: Path) -> Path:
    """Return `target`, after filling it from the hub if it is missing."""
    if not target.exists():
        source = download(repo, name, target)
        with staged(target) as draft:
            shutil.copyfile(source, draft)
    return target


def download(repo: str, name: str, target: Path) -> Path:
    """Return the file's place in the hub's own cache. `target` is what it is needed for."""
    cached = huggingface_hub.try_to_load_from_cache(repo, name)
    if isinstance(cached, str):
        return Path(cached)
    if (repo, name) not in _failures:
        try:
            return _download(repo, name)
        except (OSError, httpx.HTTPError) as error:
            _failures[repo, name] = _reason(error)
    raise SpeechModelError(
        f"Could not download {name} from {repo} on Hugging Face ({_failures[repo, name]}). "
        f"Check the connection and start again, or copy {target} from a machine that has it."
    )


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a path at which to build a file or a folder, which then becomes `target` at once."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=target.parent) as scratch:
            draft = Path(scratch) / target.name
            yield draft
            _publish(draft, target)
    except OSError as error:
        raise SpeechModelError(
            f"Could not write {target} ({error.strerror or error}). "
            "Free some space, or set DECROCHE_MODELS to a folder that you can write to."
        ) from error


@contextmanager
def loading(path: Path) -> Iterator[None]:
    """Turn whatever a runtime raises about a damaged model into advice."""
    try:
        yield
    except Exception as error:  # The errors of ONNX Runtime and tokenizers have no other base.
        raise SpeechModelError(
            f"Could not load {path} ({error}). Delete it, and it will be downloaded again."
        ) from error


def _download(repo: str, name: str) -> Path:
    # With no network, a download retries for half a minute; this fails at once.
    url = huggingface_hub.hf_hub_url(repo, name)
    huggingface_hub.get_hf_file_metadata(url, timeout=HF_HUB_ETAG_TIMEOUT)
    return Path(huggingface_hub.hf_hub_download(repo, name, tqdm_class=_ProgressBar))


def _reason(error: Exception) -> str:
    response = getattr(error, "response", None)
    return f"HTTP {response.status_code}" if response else str(error) or type(error).__name__


def _publish(draft: Path, target: Path) -> None:
    try:
        draft.replace(target)
    except OSError:
        if not target.exists():  # Otherwise another process finished the same work first.
            raise


class _ProgressBar(tqdm):
    """The hub's bar hides when stderr is a pipe, and a long download then looks like a hang."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{**options, "disable": False})  # type: ignore[no-untyped-call]


def open_model(path: Path, *, threads: int = THREADS) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = _ERRORS_ONLY
    # By default, idle workers spin, and take a core from whoever has real work.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    with loading(path):
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
