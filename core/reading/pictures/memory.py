"""How much memory a picture needs, and how much there is."""

import re
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from pathlib import Path, PurePosixPath

from PIL import Image

# Where each version of Linux's control groups is, and its names for the limit, the use and the file cache.
_VERSIONS = {
    "": ("sys/fs/cgroup", "memory.max", "memory.current", "(?:in)?active_file"),
    "memory": (
        "sys/fs/cgroup/memory",
        "memory.limit_in_bytes",
        "memory.usage_in_bytes",
        "total_(?:in)?active_file",
    ),
}


def bytes_to_decode(file: Image.Image) -> float:
    """For a file of which only the header has been read. The figures are measured, and rounded up."""
    if file.format in ("JPEG", "MPO"):  # only a progressive one has to be held at its full size
        each_pixel = 1 + 2 * len(file.getbands()) if file.info.get("progressive") else 2
    else:
        each_pixel = 17 if file.format == "WEBP" else 6
    return file.width * file.height * each_pixel


def available_bytes(root: Path = Path("/")) -> float:
    """What the machine has, or the container if that is less. Only Linux tells; elsewhere it is unbounded."""
    found = [inf]
    with suppress(OSError):
        found += [1024 * each for each in _numbers("MemAvailable:", root / "proc/meminfo")]
        found += _left_in_control_groups(root)
    return min(found)


def _left_in_control_groups(root: Path) -> Iterator[int]:
    for line in (root / "proc/self/cgroup").read_text().splitlines():
        _, controller, own = line.split(":", 2)
        if controller not in _VERSIONS:
            continue
        mount, limit, use, cache = _VERSIONS[controller]
        path = PurePosixPath(own.lstrip("/"))
        for folder in (root / mount / each for each in (path, *path.parents)):
            with suppress(OSError, ValueError):  # this group is not to be seen, or its limit is "max"
                in_use = int((folder / use).read_text()) - sum(_numbers(cache, folder / "memory.stat"))
                yield int((folder / limit).read_text()) - in_use


def _numbers(name: str, file: Path) -> list[int]:
    return [int(each) for each in re.findall(rf"^{name} +(\d+)", file.read_text(), re.MULTILINE)]
