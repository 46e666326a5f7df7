"""A picture that would not fit the memory is refused from its header."""

import subprocess
import sys
from io import BytesIO
from math import inf

import pytest
from PIL import Image

from core.messages import LANGUAGES, wording
from core.reading.pictures import PictureError, read_picture
from core.reading.pictures.memory import available_bytes, bytes_to_decode
from tests.pictures import picture_of
from tests.process import ROOT

MIB = 2**20
KINDS = {
    "jpeg": ("RGB", "JPEG", {}),
    "progressive": ("CMYK", "JPEG", {"progressive": True}),
    "png": ("RGBA", "PNG", {"compress_level": 1}),
    "webp": ("RGB", "WEBP", {"method": 0}),
    "gif": ("P", "GIF", {"disposal": 2, "transparency": 0}),
}


def twelve_megapixels(kind):
    mode, file_format, options = KINDS[kind]
    board = Image.open(BytesIO(picture_of("X___O____").data)).convert(mode)
    board.resize((3464, 3464), Image.Resampling.NEAREST).save(file := BytesIO(), file_format, **options)
    return file.getvalue()


def test_what_does_not_fit_is_refused_undecoded_and_what_fits_is_read(monkeypatch):
    monkeypatch.setattr("core.reading.pictures.decoding.available_bytes", lambda: 150 * MIB)
    assert read_picture(twelve_megapixels("jpeg")).board == "X___O____"
    webp = twelve_megapixels("webp")
    monkeypatch.setattr("PIL.WebPImagePlugin.WebPImageFile.load", None)
    with pytest.raises(PictureError, match="too large for the memory") as refused:
        read_picture(webp)
    other = PictureError("bad-picture", cause="format")
    assert all(refused.value.explain(wording(each)) != other.explain(wording(each)) for each in LANGUAGES)


def test_a_screenshot_is_never_sent_back_for_a_smaller_one(monkeypatch):
    monkeypatch.setattr("core.reading.pictures.decoding.available_bytes", lambda: 0)
    assert read_picture(picture_of("X___O____").data).board == "X___O____"


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("kind", KINDS)
def test_the_estimate_covers_what_decoding_takes(kind):
    program = """if True:
        import re, sys
        from core.reading.pictures.decoding import decode
        data = sys.stdin.buffer.read()
        def peak(): return int(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1])
        before = peak()
        decode(data)
        print(1024 * (peak() - before))"""
    data = twelve_megapixels(kind)
    taken = int(subprocess.check_output([sys.executable, "-c", program], input=data, cwd=ROOT))
    assert MIB < taken < bytes_to_decode(Image.open(BytesIO(data))) + 10 * MIB


@pytest.mark.parametrize(
    ("files", "mebibytes"),
    [
        ({}, inf),
        ({"proc/meminfo": "MemFree: 1 kB\nMemAvailable:   2048 kB\n"}, 2),
        (
            {
                "proc/meminfo": "MemAvailable: 9999999 kB\n",
                "proc/self/cgroup": "0::/system.slice/ttt.service\n",
                "sys/fs/cgroup/system.slice/ttt.service/memory.max": "max\n",
                "sys/fs/cgroup/system.slice/memory.max": f"{512 * MIB}\n",
                "sys/fs/cgroup/system.slice/memory.current": f"{400 * MIB}\n",
                "sys/fs/cgroup/system.slice/memory.stat": f"file 9\nactive_file {MIB}\ninactive_file {MIB}\n",
            },
            114,
        ),
        (
            {
                "proc/meminfo": "MemAvailable: 9999999 kB\n",
                "proc/self/cgroup": "5:cpu:/docker/1\n4:memory:/docker/1\n",
                "sys/fs/cgroup/memory/memory.limit_in_bytes": f"{512 * MIB}\n",
                "sys/fs/cgroup/memory/memory.usage_in_bytes": f"{500 * MIB}\n",
                "sys/fs/cgroup/memory/memory.stat": f"active_file 7\ntotal_active_file {8 * MIB}\n",
            },
            20,
        ),
    ],
    ids=["not Linux", "a machine", "a service", "an older container"],
)
def test_the_memory_that_is_there(tmp_path, files, mebibytes):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert available_bytes(tmp_path) == mebibytes * MIB
