"""A small disk of the tests' own, which can really be filled. Only root on Linux can mount one."""

import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path


class Disk:
    """Where none can be mounted, `folder` is a plain one and `can_fill` is false."""

    def __init__(self, mebibytes):
        self._size = f"size={mebibytes}m,mode=755"

    def __enter__(self):
        self.folder, self.can_fill = Path(tempfile.mkdtemp(prefix="ttt-disk-")), False
        self._ballast = self.folder / "ballast"
        with suppress(OSError, subprocess.CalledProcessError):
            command = ["mount", "-t", "tmpfs", "-o", self._size, "ttt", self.folder]
            subprocess.run(command, check=True, capture_output=True)
            self.can_fill = True
        return self

    def __exit__(self, *_):
        if self.can_fill:
            subprocess.run(["umount", "--lazy", self.folder], check=True)
        shutil.rmtree(self.folder)

    def fill(self, leaving=0):
        """Takes all the room that is free now, but for some bytes."""
        assert self.can_fill
        with self._ballast.open("ab") as ballast:
            while (free := shutil.disk_usage(self.folder).free - leaving) > 0:
                with suppress(OSError):  # somebody else has taken a part meanwhile
                    os.posix_fallocate(ballast.fileno(), ballast.seek(0, os.SEEK_END), min(free, 2**24))

    def free(self):
        self._ballast.unlink()
