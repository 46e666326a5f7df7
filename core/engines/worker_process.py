"""What runs inside a worker process."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection

MEMORY_BYTES = 1536 * 2**20
_BYTES_FOR_ANOTHER_THREAD = 128 * 2**20
_NICENESS = 5
"""A click should not wait for the processor behind a search. With more, a busy host starves the search."""
_SWITCH_SECONDS = 0.0002
"""A search needs the interpreter for a moment twice a millisecond, and must not wait long for it."""


def serve(pipes: Sequence[Connection]) -> None:
    """Until the bot ends, or kills it."""
    # A terminal or a service manager signals every process, but the bot still has moves to finish.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    sys.setswitchinterval(_SWITCH_SECONDS)
    if sys.platform != "win32":
        import resource

        os.nice(_NICENESS)
        most = MEMORY_BYTES + _BYTES_FOR_ANOTHER_THREAD * (len(pipes) - 1)
        with suppress(ValueError):  # the host has set a lower limit, or the system has none of this kind
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    for pipe in pipes:
        threading.Thread(target=_take_jobs, args=(pipe,), daemon=True).start()
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


def _take_jobs(pipe: Connection) -> None:
    try:
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))
    finally:  # the bot has gone, or could never get its answer
        os._exit(1)


def _answer(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))
