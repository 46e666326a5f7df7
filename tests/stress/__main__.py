"""Plays games against real `ttt` processes while everything fails, then checks that nothing was lost."""

import argparse
import asyncio
import gc
import pickle
import shutil
import sys
import tempfile
from pathlib import Path

from tests.stress.databases import DATABASES
from tests.stress.run import stress
from tests.stress.summary import summary


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.stress", description=__doc__)
    parser.add_argument("--database", choices=DATABASES, default="sqlite")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1, help="fixes the games and faults, not their timing")
    options = parser.parse_args()

    # The loopback platforms keep every message, and a full collection of garbage would pass for a slow bot.
    gc.set_threshold(*gc.get_threshold()[:2], 10**9)
    folder = Path(tempfile.mkdtemp(prefix="ttt-stress-"))
    print(
        f"{options.database}, seed {options.seed}; after a failure the logs and the outcome stay in {folder}",
        flush=True,
    )
    with DATABASES[options.database]() as database:
        outcome = asyncio.run(stress(folder, database, options.games, options.kills, options.seed))
    print(summary(outcome))
    if any(outcome.failures.values()):
        (folder / "outcome.pickle").write_bytes(pickle.dumps(outcome))  # the database is gone by now
        sys.exit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
