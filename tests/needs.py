"""What a test needs from the machine. Without it the test is skipped, but in CI it fails."""

import os
import shutil
from pathlib import Path

import pytest

CACHE = Path(os.environ.get("TTT_TEST_CACHE") or Path.home() / ".cache" / "tictactoe-bot-ci")
"""Where the install scripts of the tests put their programs."""


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def chromium():
    names = (os.environ.get("TTT_TEST_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    found = [path for name in names if name and (path := shutil.which(name))]
    return found[0] if found else missing("no Chromium on PATH; install it or set TTT_TEST_CHROMIUM")
