"""Where the engine's machine code is kept, and how it gets there."""

import hashlib
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryFile
from threading import Thread

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent
_COMPLETE = "complete"


def compile_unless_kept() -> None:
    """In a process of its own, since whichever has compiled holds 50 MiB more for as long as it lives.

    If that fails, the caller compiles for itself, and so meets the error.
    """
    folder = cache_folder()
    if folder and not (folder / _COMPLETE).exists():
        command = [sys.executable, "-c", f"import {__name__} as it; it._compile_for_parent()"]
        root = _PACKAGE.parents[2]
        with subprocess.Popen(command, cwd=root, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL) as compiler:
            compiler.wait()


def _compile_for_parent() -> None:
    def end_with_parent() -> None:
        os.read(0, 1)  # until the pipe closes
        os._exit(1)

    Thread(target=end_with_parent, daemon=True).start()
    from core.engines.ultimate.search import warm_up

    warm_up()
    if folder := cache_folder():
        (folder / _COMPLETE).touch()


@cache
def cache_folder() -> Path | None:
    """Named after all the sources, since Numba notices a change only in a kernel's own file."""
    sources = b"".join(path.read_bytes() for path in sorted(_PACKAGE.glob("*.py")))
    name = f"ultimate-{hashlib.sha256(sources).hexdigest()[:16]}"
    return next((parent / name for parent in _cache_parents() if _is_writable(parent / name)), None)


def _cache_parents() -> list[Path]:
    parents = [Path(os.environ.get("NUMBA_CACHE_DIR") or _PACKAGE / "__pycache__")]
    if Path(os.path.expanduser("~")).is_dir():  # noqa: PTH111 - Path.home() raises for a user with no home
        parents.append(user_cache_path("tictactoe-bot"))
    return parents


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
