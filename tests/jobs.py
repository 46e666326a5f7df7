"""Jobs for a worker process, which must be able to import them."""

import os
import time


def held_until(file):
    while not file.exists():
        time.sleep(0.01)


def meet(own_file, other_file):
    """Ends only if the other job runs at the same time."""
    own_file.touch()
    held_until(other_file)
    return os.getpid()
