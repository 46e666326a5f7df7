"""The memory of all processes together, by Linux's proportional set size."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from io import BytesIO
from random import Random
from tempfile import TemporaryDirectory

import psutil
from PIL import Image

from benchmarks.hosting import bots
from benchmarks.hosting.load import Load
from benchmarks.hosting.rows import Row, at_most
from tests.bot.playing import is_over, posted, press, settled
from tests.fakes.chat import Upload
from tests.pictures import picture_of
from tests.stress.boards import free_cells

_IDLE_SECONDS = 600


async def small_host() -> AsyncIterator[Row]:
    with TemporaryDirectory() as nothing_compiled:
        async with bots.ttt(NUMBA_CACHE_DIR=nothing_compiled) as load:
            fresh = _mebibytes(load)

            async def three_games() -> None:
                await asyncio.gather(*(_play_hard(load, Random(seed)) for seed in range(3)))

            async def photo() -> None:
                answer = await load.newcomer().command("analyze", picture=await asyncio.to_thread(_photo))
                assert "X to move" in (await answer.message()).text

            for name, work in {"three first games of hard": three_games, "then a large photo": photo}.items():
                yield at_most(f"peak MiB, {name}", await _peak(load, asyncio.create_task(work())), 450)
            await asyncio.sleep(_IDLE_SECONDS)
            yield Row("MiB after ten idle minutes", _mebibytes(load), fresh, "a fresh start", "20 MiB more")


async def _play_hard(load: Load, rng: Random) -> None:
    person = load.newcomer()
    board = await settled(await posted(person.command("play", opponent="hard", mark="o", variant="ultimate")))
    while not is_over(board):
        await settled(await press(person, board, rng.choice(free_cells(board.state))))
    assert not any("without thinking" in state.text for state in board.history)


def _photo() -> Upload:
    """Of 12 megapixels, with a camera's grain."""
    board = Image.open(BytesIO(picture_of("X___O____").data)).convert("RGB").resize((2400, 2400))
    photo = Image.new("RGB", (4000, 3000), board.getpixel((0, 0)))
    photo.paste(board, (800, 300))
    grain = Image.effect_noise(photo.size, 60).convert("RGB")
    Image.blend(photo, grain, 0.1).save(file := BytesIO(), "JPEG", quality=90)
    return Upload(file.getvalue())


async def _peak(load: Load, work: asyncio.Task[None]) -> float:
    peak = 0.0
    while not work.done():
        peak = max(peak, await asyncio.to_thread(_mebibytes, load))
        await asyncio.sleep(0.02)
    await work
    return peak


def _mebibytes(load: Load) -> float:
    total = 0
    for process in (load.process, *load.process.children(recursive=True)):
        with suppress(psutil.Error):  # it has just ended
            total += process.memory_full_info().pss
    return total / 2**20
