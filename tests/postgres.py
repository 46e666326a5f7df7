"""A real PostgreSQL of the tests' own, on a free loopback port."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.needs import missing
from tests.process import free_port


class Postgres:
    def __init__(self, parent_folder=None):
        self._parent_folder = parent_folder

    def __enter__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = debian[-1] if debian else shutil.which("initdb")
        if not initdb:
            missing("no PostgreSQL server is installed")
        self._programs, self._port, self._numbers = Path(initdb).parent, free_port(), count()
        self._folder = Path(tempfile.mkdtemp(prefix="ttt-postgres-", dir=self._parent_folder))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=ttt", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "--options", options)

    def stop(self):
        """As abruptly as a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @property
    def running(self):
        return (self._folder / "data" / "postmaster.pid").exists()

    def new_database(self):
        """The address of an empty schema, which is much quicker to make than a database."""
        server, name = f"postgresql://ttt@127.0.0.1:{self._port}/postgres", f"test{next(self._numbers)}"
        with psycopg.connect(server, autocommit=True) as db:
            db.execute(f"CREATE SCHEMA {name}")
        return f"{server}?options=-csearch_path%3D{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
