"""Reads a board drawn in rows: drops what is drawn around the cells, and squares up the rest."""

import re
from collections.abc import Sequence

from core.reading.errors import BoardError
from core.reading.runs import GAP, Run, cells_of, has_mark, symbols_of

_HEADINGS = {"123", "012", "abc", "1234", "0123", "abcd"}
_LABELS = {"123", "012", "321", "210", "abc", "cba"}
_SIGN_OFFS = {"x", "xx", "xoxo", "xoxox", "xoxoxo"}
_MARGIN = re.compile(r" *+\|? *+([^\sxo|,;_])[.,]?")
_WIDE_GAP = re.compile(r" {2,}+|\t")
_FRAMED = re.compile(r" *+\|([^|]{3,9})\| *+")
_CELL_COLUMNS = {3: slice(None), 5: slice(0, None, 2), 7: slice(1, None, 2), 9: slice(1, None, 3)}


def rows_of(block: Sequence[Run]) -> list[Run]:
    """The runs that are rows, without headings, padding, dividers and stray remarks."""
    rows = list(block)
    if len(rows) <= 3:
        return rows
    for first, step in ((1, 3), (0, 2), (1, 2)):
        kept, dropped = rows[first::step], [row for at, row in enumerate(rows) if at % step != first]
        if len(rows) == first * 2 + step * 2 + 1 and _are_dividers(dropped, kept):
            return kept
    if len(rows) <= 7:
        for edge in (0, -1, 0, -1):
            rest = rows[1:] if edge == 0 else rows[:-1]
            if len(rest) >= 3 and _is_stray(rows[edge], rest):
                return rows_of(rest)
    return rows[2:] if len(rows) == 5 and rows[0].cells.isspace() and rows[1].cells.strip() == "---" else rows


def _are_dividers(runs: list[Run], rows: list[Run]) -> bool:
    return not any(run.cells.strip("-_ ") for run in runs) and all(len(row.cells) >= 3 for row in rows)


def _style(run: Run) -> frozenset[str]:
    return frozenset(run.text.strip(" ,")).intersection(" \t|,;")


def _is_stray(run: Run, rows: list[Run]) -> bool:
    """Whether a run at the top or bottom is written unlike the rows next to it."""
    symbols = symbols_of(run.text)
    if symbols in _HEADINGS:
        return True
    marked = [row for row in rows if has_mark(row.cells)] or rows
    is_tabular = any("\t" in row.text.strip() or "," in row.text for row in rows)
    unlike = all(_style(row) != _style(run) for row in marked)
    if has_mark(symbols):
        is_misfit = len(run.cells) != 3 and {len(row.cells) for row in rows} == {3}
        return (unlike and not is_tabular) or (is_misfit and (bool(run.neighbours) or symbols in _SIGN_OFFS))
    if not symbols:
        # A Markdown table has an empty heading, and a rule between it and the rows.
        return unlike or (run.start < rows[0].start and rows[0].under_rule and not rows[1].under_rule)
    return unlike or set(symbols).isdisjoint("".join([row.cells for row in rows]))


def panels(rows: Sequence[Run]) -> list[str]:
    """The cells of each of several boards that are drawn side by side."""
    pieces = [[cells_of(piece) for piece in _WIDE_GAP.split(row.text.strip())] for row in rows]
    if len(rows) != 3 or len({len(row) for row in pieces}) > 1 or len(pieces[0]) < 2:
        return []
    boards = list(zip(*pieces, strict=True))
    return ["".join(board) for board in boards] if all(len(row) == 3 for b in boards for row in b) else []


def grid_cells(rows: Sequence[Run]) -> str:
    """The nine cells of three rows."""
    texts = [row.text for row in rows]
    if len(rows) == 3:
        if cells := _by_column(texts):
            return cells
        if (inside := _without_margin(texts)) and (cells := _by_column(inside) or _squared(inside, rows)):
            return cells
        if cells := _squared(texts, rows):
            return cells
    table = [row.cells for row in rows]
    if all(len(row) > 3 and row[0] == row[-1] == GAP for row in table):
        table = [row[1:-1] for row in table]
    if len({len(row) for row in table}) > 1 or (len(rows) == 3 and len(table[0]) < 3):
        raise BoardError("ragged")
    raise BoardError("size", rows=len(table), columns=len(table[0]))


def _by_column(texts: list[str]) -> str | None:
    """Rows of one width whose empty cells are spaces, so that a mark's column tells its cell."""
    frames = [frame[1] for text in texts if (frame := _FRAMED.fullmatch(text))]
    rows = frames if len(frames) == 3 else texts
    width = len(rows[0])
    if width not in _CELL_COLUMNS or any(len(row) != width or row.strip("xo ") for row in rows):
        return None
    cells = "".join([row[_CELL_COLUMNS[width]] for row in rows])
    if cells.replace(GAP, "") != "".join(rows).replace(" ", ""):
        return None
    # With nothing in the middle column, bare rows may as well be two cells wide.
    return cells if rows is frames or cells[1::3].strip() else None


def _without_margin(texts: list[str]) -> list[str] | None:
    """The rows without the label, bullet or comment sign that opens each."""
    margins = [margin for text in texts if (margin := _MARGIN.match(text))]
    signs = "".join([margin[1] for margin in margins])
    if signs in _LABELS:
        if all(len(cells_of(text)) == 3 and "|" not in text for text in texts) and "0" in signs + texts[0]:
            return None
    elif signs not in ("###", "***", "---", "...") or all(len(cells_of(text)) == 3 for text in texts):
        return None
    inside = [margin.string[margin.end() :] for margin in margins]
    if signs not in _LABELS:
        return None if signs[0] in "".join(inside) else inside
    # A separator right after a label closes the label's own column.
    if all(text[:1] == "\t" for text in inside):
        return [text[1:] for text in inside]
    if all(text.rstrip(" |")[-1:] == sign for text, sign in zip(inside, signs, strict=True)):
        return [text.rstrip(" |")[:-1] for text in inside]
    return inside


def _squared(texts: list[str], runs: Sequence[Run]) -> str | None:
    rows = [_unframed(text) for text in texts]
    if all(len(row) >= 4 for row in rows[:2]):
        rows = _without_empty_column(
            rows, labelled=all(run.in_prose for run in runs) or texts[0] != runs[0].text
        )
    if max(map(len, rows)) == 3 and any("\t" in text or "," in text for text in texts):
        rows = _padded(rows, texts)
    for at, row in enumerate(rows):
        if len(row) > 3:
            rows[at] = _without_punctuation(row, "".join([other for other in rows if len(other) == 3]))
    return "".join(rows) if all(len(row) == 3 for row in rows) else None


def _unframed(text: str) -> str:
    cells = cells_of(text)
    if "|" in text and len(cells) == 5 and cells[0] == cells[-1] == GAP:
        return cells[1:-1]
    if text.rstrip().endswith((",", ";")) and len(cells) == 4 and GAP not in cells[:3]:
        return cells[:3]
    return cells


def _without_empty_column(rows: list[str], *, labelled: bool) -> list[str]:
    """Four columns are three if a separator opens each row, or closes each."""
    opened = all(len(row) == 4 and row[0] == GAP for row in rows)
    closed = all(row[3:] in ("", GAP) for row in rows)
    if opened and closed and not labelled and "".join(rows).strip():
        raise BoardError("ambiguous")
    return [row[1:] for row in rows] if opened else [row[:3] for row in rows] if closed else rows


def _padded(rows: list[str], texts: list[str]) -> list[str]:
    """Spreadsheet rows with the empty cells that were trimmed off their ends."""
    if any(len(row) < 3 and row.strip("xo ") for row in rows):
        return rows
    if any(len(row) == 2 and not {"\t", ","} & set(text) for row, text in zip(rows, texts, strict=True)):
        return rows
    first, middle, _ = rows
    if len(first) < 3 and len(middle) == 3 and first[:1] != GAP and "\t" in texts[1]:
        # Chat clients trim the start of a message too, so the first row may have lost either end.
        if GAP not in (first[-1:], middle[-1]):
            raise BoardError("ambiguous")
        return [first.rjust(3), middle, rows[2].ljust(3)]
    return [row.ljust(3) for row in rows]


def _without_punctuation(row: str, others: str) -> str:
    """A long row without the symbols at its ends that are cells nowhere else."""
    known = set("xo0" + others)
    for start in range(min(len(row) - 2, 4)):
        cells, rest = row[start : start + 3], row[:start] + row[start + 3 :]
        if known.union(cells).isdisjoint(rest) and (known.issuperset(cells) or has_mark(cells)):
            if known.issuperset(cells) or sum(cell not in "xo" for cell in {*cells}) <= 1 == len({*rest}):
                return cells
    return row
