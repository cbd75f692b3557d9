"""What tests need from outside the project, and what happens when it is missing."""

import os
import shutil
from pathlib import Path

import pytest

REFERENCE_DATA = Path(__file__).parents[3] / "shared" / "data"


def missing(reason):
    """Skip on a user's machine; fail in CI, which installs everything."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(*names, install):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or missing(f"{names[0]} is not on PATH: {install}")


def reference_data(name):
    """Public files whose licence keeps them out of the repository."""
    folder = REFERENCE_DATA / name
    if not folder.is_dir():
        pytest.skip(f"the public test files are not in {folder}")
    return folder
