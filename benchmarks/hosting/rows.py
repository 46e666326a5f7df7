"""What every measure yields."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    ours: float
    other: float
    against: str
    target: str = ""


def at_most(measure: str, ours: float, most: float) -> Row:
    """For a figure that has a target of its own, and no rival."""
    return Row(measure, ours, most, "the target", "1 or less")
