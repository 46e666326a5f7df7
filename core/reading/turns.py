"""Finds where a text says whose turn it is, and leaves a one-character flag in that place."""

import re

from core.reading.errors import BoardError
from core.rules.board import Mark, other

_TO_MOVE: dict[Mark, str] = {"X": "\x01", "O": "\x02"}
_BEGAN: dict[Mark, str] = {"X": "\x03", "O": "\x04"}
FLAGS = "\x01\x02\x03\x04"

_OPENING = r"(?<![a-z\d_XO|/□-])(?<![xoXO._]\.)"
_MARK = r"[(\"'`]?(?P<mark>[xoXO]|cross(?:es)?|noughts?|circles?)[)\"'`]?"
# A mark that is followed by more cells opens a board, as in "next: X . O".
_CLOSING = (
    r"(?![\w'□\t/]|[.,-][.,xoXO_/-]| {0,3}\|(?! ?[a-z]{2})"
    r"|,? {1,3}(?:[xoXO._□\d]|-(?! [a-z]{2}))(?:[ ,\n]|$))"
)
_LINK = (
    r"[\"']?(?: is| for| of| goes to| belongs to|,(?= [xoXO][.!]?(?:\n|$)))?"
    r"[ :=>?—-]{1,5}(?:player |\w{2,32}+ (?=\())?"
)
_TURN = r"(?:turn|move|go)\b(?! (?:was|were|before|\d))"

_MARK_FIRST = re.compile(
    r"(?P<before>(?:\b(?:not|after|before|was|were|then)|n't)(?: it)? (?:player )?)?"
    rf"{_OPENING}{_MARK}(?:"
    r"(?P<began> (?:(?:went|goes|moved|moves|played|plays|was) first|began|begins|started|starts))"
    r"|(?P<moved> (?:has |have )?(?:just (?:moved|played|went)|(?:moved|played|went) last))"
    r"|(?:'s| is| are|,| -)? (?:to (?:move|play|go)|(?:up |playing )?next(?! to)|on (?:the )?move|on turn)"
    rf"|(?:'?s|'|[,:] your|, it's your)? {_TURN}| has the move|(?: is|'s) up"
    r"| (?:will |should |must )?(?:plays?|moves?|go(?:es)?) (?:next(?! to)|now)"
    r"| should (?:move|play|go)|(?<=should .) (?:play|do)| (?:moves|plays)(?=[.!:)]| *+$)"
    r")\b",
    re.MULTILINE,
)
_MARK_LAST = re.compile(
    r"(?<![a-z])(?:(?P<moved>last[ _]?(?:move|turn|player)(?: was)?(?: by)?)"
    r"|(?P<began>first[ _]?(?:move|turn|player)|starting[ _]?player)"
    r"|(?:whose|current|player|next)?[ _]?turn|(?:side)?[ _]?to[ _]?(?:move|play)"
    r"|(?:current|active|next)[ _]?player|next(?:[ _]?move| up)?|up next|waiting (?:for|on)"
    r"|best move(?= for))"
    rf"{_LINK}{_MARK}{_CLOSING}"
)
_SEAT = re.compile(
    r"\b(?:(?P<me>i'?m|i am|i play|(?:my (?:turn|move|go)|me) as)|you'?re|you are|you play"
    rf"|your (?:turn|move|go) as)(?: playing)?(?: as| the| with)? {_MARK}(?:'?s\b)?{_CLOSING}"
)
_SEATS_TURN = re.compile(rf"(?P<before>(?:not|n't|after|was) )?\b(?:(?P<me>my)|your) {_TURN}")
_REACT_STATE = re.compile(r"\b(?P<mark>[xo])_?is_?next\"?[ :=]{1,3}(?:true|(?P<moved>false))")
_ROW_SO_FAR = re.compile(r"(?:\|[ xoXO._-]{0,3}\| ?|,,|[xoXO\t]\t)\Z")
_TOPIC = re.compile("turn|mov|play|go|next|up|went|first|beg|start|wait|should|i'?m|am|re ")
_FLAG = re.compile(f"[{FLAGS}]")


def flag_turns(text: str) -> str:
    """Normalized text with a flag in place of each statement, whose mark is then no longer a cell."""
    if not _TOPIC.search(text):
        return text
    mine = {_mark(seat) if seat["me"] else other(_mark(seat)) for seat in _SEAT.finditer(text)}
    text = _SEAT.sub(lambda seat: seat[0][: seat.start("mark") - seat.start()] + "me", text)
    text = _MARK_FIRST.sub(lambda said: said[0] if _ends_a_row(said) else _flag(said), text)
    text = _REACT_STATE.sub(_flag, _MARK_LAST.sub(_flag, text))
    if len(mine) == 1:
        me = mine.pop()
        text = _SEATS_TURN.sub(lambda said: _flag(said, me if said["me"] else other(me)), text)
    return text


def stated_turn(text: str, board: str, start: int, earlier_end: int | None) -> Mark | None:
    """The turn that flagged text gives the board at `start`, after another that ends at `earlier_end`."""
    flags = _FLAG.findall(text, start)
    if earlier_end is None:
        flags += _FLAG.findall(text, 0, start)
    elif not flags:
        flags = _flags_between(text, earlier_end, start)
    marks = {mark for mark, flag in _TO_MOVE.items() if flag in flags}
    if not marks and board.count("X") == board.count("O"):
        marks = {mark for mark, flag in _BEGAN.items() if flag in text}
    if len(marks) > 1:
        raise BoardError("unclear-turn")
    return marks.pop() if marks else None


def _flags_between(text: str, end: int, start: int) -> list[str]:
    """The flag between two boards that heads the second, unless it is a caption of the first."""
    flags = list(_FLAG.finditer(text, end, start))
    if not flags:
        return []
    at = flags[-1].start()
    heads_all = bool(_FLAG.search(text.lstrip().partition("\n")[0][:end]))
    is_heading = heads_all or len(flags) > 1 or "\n\n" in text[end:at] or text[at + 1] == "!"
    return [flags[-1][0]] if is_heading else []


def _ends_a_row(statement: re.Match[str]) -> bool:
    """Whether the mark fills the last field of a row, as in `  |   | O next?`, and so is a cell."""
    return bool(_ROW_SO_FAR.search(statement.string, max(statement.start() - 8, 0), statement.start()))


def _mark(statement: re.Match[str]) -> Mark:
    return "X" if statement["mark"].lower().startswith(("x", "cross")) else "O"


def _flag(statement: re.Match[str], mark: Mark | None = None) -> str:
    parts, mark = statement.groupdict(), mark or _mark(statement)
    before = parts.get("before") or ""
    denied = before.startswith(("not", "n't"))
    if before and not denied:
        return "said"  # of another moment than this board's
    if denied != bool(parts.get("moved")):
        mark = other(mark)
    return (_BEGAN if parts.get("began") else _TO_MOVE)[mark]
