import os
import time

import pytest
from hypothesis import settings

from core.engines.ultimate.machine_code import compile_unless_kept
from core.service.service import Service
from core.service.workers import Workers
from core.store.database import Store
from tests.fakes.model import FakeModel
from tests.postgres import Postgres

# As in the bot's workers. On a busy machine NumPy's threads spend most of their time waiting for each other.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Compiles the engine once, so that no test's first move has to wait for that."""
    if not hasattr(config, "workerinput"):
        compile_unless_kept()


class Clock:
    """Time that runs as ever, and that a test can put forward.

    It begins on a Wednesday at noon, when the daily puzzle is none of the boards that the tests analyze.
    """

    def __init__(self):
        week = 7 * 86_400
        self._ahead = (6.5 * 86_400 - time.time()) % week  # 1970 began on a Thursday

    def __call__(self):
        return time.time() + self._ahead

    def skip(self, seconds):
        self._ahead += seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/ttt.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(database_url):
    with Store(database_url) as opened:
        yield opened


@pytest.fixture
async def workers():
    with Workers() as pools:
        yield pools


@pytest.fixture
def service(store, workers, clock):
    return Service(store, workers, clock=clock)


@pytest.fixture
async def model():
    async with FakeModel() as server:
        yield server
