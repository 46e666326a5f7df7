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
    r"[\"']?(?: is| for| of| goes to| belongs to|,(?= [xoXO](?:[.!] [a-z]{2}|[.!]?(?:\n|$))))?"
    r"[ :=>?—-]{1,5}(?:player |\w{2,32}+ (?=\())?"
)
_TURN = r"(?:turn|move|go)\b(?! (?:was|were|before|is over|is done|ended|\d))"
_BEFORE = (
    r"(?P<before>(?:\b(?:not|after|before|was|were|then|next (?:game|round|time),?)|n't)"
    r"(?: it)? (?:player )?)?"
)

_MARK_FIRST = re.compile(
    rf"{_BEFORE}{_OPENING}{_MARK}(?:"
    r"(?P<began> (?:(?:went|goes|moved|moves|played|plays|was) first|began|begins|started|starts))"
    r"|(?P<moved> (?:has |have )?(?:just (?:moved|played|went)|(?:moved|played|went) last))"
    r"|(?:'s| is| are|,| -)? (?:to (?:move|play|go)|(?:up |playing )?next(?! to)|on (?:the )?move|on turn)"
    rf"|(?:'?s|'|[,:] your|, it's your)? {_TURN}| has the move|(?: is|'s|, you'?re) up"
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
    r"|(?:best|enter(?: a| the)?) move(?= for))"
    rf"{_LINK}{_MARK}{_CLOSING}"
)
# What programs print to the one who must move.
_PROMPT = re.compile(
    rf"^ ?(?:player )?{_MARK}[,:]?(?: ++@?(?![xo]++\b)\w{{2,32}}+ ?,?)?? ++"
    rf"(?:(?:it'?s )?your {_TURN}|(?:please )?(?:choose|enter|pick|select) (?:a|your)\b)",
    re.MULTILINE,
)
_IN_BRACKETS = re.compile(
    rf"{_BEFORE}(?:\b(?:my|your) {_TURN}|(?<=\w)'s turn)[!.]? \((?P<mark>[xoXO])\)(?=[.!?]| *+$)",
    re.MULTILINE,
)
# The catalogue's other languages. There "o" is a word too, so a mark that comes last must end its sentence.
_ABROAD_FIRST = re.compile(rf"{_OPENING}{_MARK} (?:ist (?:am zug|dran)|am zug|de jouer)\b")
_ABROAD_LAST = re.compile(
    rf"\b(?:juega|mueve|turno de|toca a|tour de|trait (?:z|aux)|vez d[eo]|am zug:) {_MARK}(?=[.!)]? *+$)",
    re.MULTILINE,
)
_SEAT = re.compile(
    r"\b(?:(?P<me>i'?m|i am|i play|(?:my (?:turn|move|go)|me) as)|you'?re|you are|you play"
    rf"|your (?:turn|move|go) as)(?: playing)?(?: as| the| with)? {_MARK}(?:'?s\b)?{_CLOSING}"
)
_SEATS_TURN = re.compile(
    r"(?P<before>(?:not|n't|after|was) )?"
    rf"\b(?:(?P<me>my|i'?m to|i am to)|your|it'?s (?:her|his|their)|opponent(?:'s| to)) {_TURN}"
)
# A question for advice makes it the asker's turn only if the counts leave that open, as who began does.
_ADVICE = re.compile(r"\b(?:(?:what|where) (?:should|do|can) i (?:do|play|go|move)|best move(?=\?))\b")
_AS_MARK = re.compile(rf"\bas {_MARK},? (?=what|where)")
_REACT_STATE = re.compile(r"\b(?P<mark>[xo])_?is_?next\"?[ :=]{1,3}(?:true|(?P<moved>false))")
_ROW_SO_FAR = re.compile(r"(?:\|[ xoXO._-]{0,3}\| ?|,,|[xoXO\t]\t)\Z")
_TOPIC = re.compile(
    "turn|mov|play|go|next|up|went|first|beg|start|wait|should|i'?m|am|re |enter|choose|pick|select"
    "|dran|jouer|juega|mueve|to[cu]|trait|vez"
)
_FLAG = re.compile(f"[{FLAGS}]")


def flag_turns(text: str) -> str:
    """Normalized text with a flag in place of each statement, whose mark is then no longer a cell."""
    if not _TOPIC.search(text):
        return text
    mine = {_mark(seat) if seat["me"] else other(_mark(seat)) for seat in _SEAT.finditer(text)}
    mine |= set(map(_mark, _AS_MARK.finditer(text)))
    text = _SEAT.sub(lambda seat: seat[0][: seat.start("mark") - seat.start()] + "me", text)
    text = _MARK_FIRST.sub(lambda said: said[0] if _ends_a_row(said) else _flag(said), text)
    for statement in (_MARK_LAST, _REACT_STATE, _PROMPT, _IN_BRACKETS, _ABROAD_FIRST, _ABROAD_LAST):
        text = statement.sub(_flag, text)
    if len(mine) == 1:
        me = mine.pop()
        text = _SEATS_TURN.sub(lambda said: _flag(said, me if said["me"] else other(me)), text)
        text = _ADVICE.sub(_BEGAN[me], _AS_MARK.sub("so ", text))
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
