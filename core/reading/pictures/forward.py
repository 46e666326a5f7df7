"""The network of `training/pictures/layers.py`, run in NumPy. Arrays go by row, column and channel.

A runtime for networks would be somewhat quicker, but those come months late for each new Python.
"""

from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

WEIGHTS = {size: Path(__file__).with_name(f"{size}.npz") for size in ("classic", "ultimate")}
"""Each size has its own. Weights that were trained for both read classic boards less surely."""

Features = NDArray[np.float32]

_NEIGHBOURHOOD = 7
_BAND = 32


def forward(pixels: Features, file: Path) -> tuple[Features, Features, Features]:
    """The locations of boards, and for a close view each cell's symbol and what holds for the whole."""
    layer = partial(_layer, file)
    convolve = partial(_convolve, file)
    features = layer("trunk.1", _edges(convolve("trunk.0", pixels - 128, stride=4)))
    for first, residuals in ((2, 2), (5, 4)):
        features = layer(f"trunk.{first}", features, stride=2)
        for number in range(first + 1, first + 1 + residuals):
            features += layer(f"trunk.{number}.step", features)
    cells = layer("cells", features, stride=2, padding=0)
    return (
        convolve("places.1", layer("places.0", features)),
        convolve("symbols", cells),
        convolve("fit.1", layer("fit.0", cells, padding=0)),
    )


def _edges(patterns: Features) -> Features:
    strength = np.pad(np.abs(patterns), ((0, 1), (0, 1), (0, 0)))
    level = strength.mean(axis=2)
    level = _sums_around(level) / _sums_around(np.ones_like(level))
    return np.asarray(strength / (level[:, :, None] + 4))


def _sums_around(plane: Features) -> Features:
    plane = np.pad(plane, _NEIGHBOURHOOD // 2)
    for axis in (0, 1):
        plane = sliding_window_view(plane, _NEIGHBOURHOOD, axis).sum(axis=-1)
    return plane


def _layer(file: Path, name: str, features: Features, stride: int = 1, padding: int = 1) -> Features:
    padded = np.pad(features, ((padding, padding), (padding, padding), (0, 0)))
    return np.maximum(_convolve(file, name, padded, stride), np.float32(0))


def _convolve(file: Path, name: str, features: Features, stride: int = 1) -> Features:
    kernel = _weights(file)[f"{name}.kernel"]
    bias = _weights(file)[f"{name}.bias"]
    patches = sliding_window_view(features, kernel.shape[:3])[::stride, ::stride, 0]
    # NumPy copies the patches that it multiplies, so it gets a few rows at a time.
    bands = (patches[row : row + _BAND] for row in range(0, len(patches), _BAND))
    return np.concatenate([np.tensordot(band, kernel, axes=3) + bias for band in bands])


@cache
def _weights(file: Path) -> dict[str, Features]:
    with np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
