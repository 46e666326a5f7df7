"""Each test runs a copy of the package in new processes, as an install would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from core.engines import ultimate
from tests.signals import until

PROGRAM = """
from core.engines.ultimate import position
moves = position.legal_moves(position.position_after([]))
print(len(moves), "loaded" if position._list_moves.stats.cache_hits else "compiled")
"""


@pytest.fixture
def package(tmp_path):
    folder = tmp_path / "core/engines/ultimate"
    shutil.copytree(Path(ultimate.__file__).parent, folder, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "core/__init__.py").touch()
    return folder


def start(package, program=PROGRAM):
    root = package.parents[2]
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("NUMBA_", "XDG_"))}
    environment = kept | {"HOME": str(root / "home")}
    return subprocess.Popen(
        [sys.executable, "-c", program], cwd=root, env=environment, stdout=subprocess.PIPE, text=True
    )


def output(process):
    printed, _ = process.communicate()
    assert process.returncode == 0
    return printed.strip()


def make_unwritable(package):
    """A file in the cache folder's place stops even the superuser, whom permissions do not."""
    (package / "__pycache__").touch()


def test_two_may_compile_at_once_and_the_cache_lasts_until_any_source_changes(package):
    for process in [start(package), start(package)]:
        assert output(process).startswith("81")
    assert output(start(package)) == "81 loaded"
    grids = package / "grids.py"
    grids.write_text(grids.read_text().replace("FULL = 0b111_111_111", "FULL = 0b111_111_111 + 0"))
    assert output(start(package)) == "81 compiled"


async def test_the_process_that_searches_leaves_compiling_to_another(package):
    source = Path(ultimate.__file__).parents[2]
    shutil.copytree(
        source, package.parents[1], dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__")
    )
    program = f"from core.engines.ultimate.engine import warm_up; warm_up()\n{PROGRAM}"
    killed = start(package, program)
    [compiler] = await until(psutil.Process(killed.pid).children)
    killed.kill()
    await until(lambda: not compiler.is_running() or compiler.status() == psutil.STATUS_ZOMBIE, 120)
    killed.communicate()
    assert not list(package.rglob("complete"))  # it has ended with its parent, and not with its work
    assert output(start(package, program)) == "81 loaded"


def test_a_read_only_install_keeps_its_cache_in_the_home_folder(package, tmp_path):
    make_unwritable(package)
    (tmp_path / "home").mkdir()
    assert [output(start(package)) for _ in range(2)] == ["81 compiled", "81 loaded"]


def test_with_nowhere_to_write_it_compiles_without_a_cache(package, tmp_path):
    make_unwritable(package)
    assert output(start(package)) == "81 compiled"
    assert not list(tmp_path.rglob("*.nbi"))


def test_the_engine_and_its_results_can_be_imported_without_numpy():
    program = "import sys, core.engines.ultimate.engine; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
