"""Reduces normalized text to an outline in which every cell is one character.

Each word becomes `WORD`. Whatever else ends a run of cells, such as a bracket or a colon, becomes `WALL`.
A ruled line becomes `RULE`. What is left is cells and the separators between them.
"""

import re

from core.reading.turns import FLAGS

WORD = "W"
WALL = "!"
RULE = "R"
NULL = "∅"
MINUS_ONE = "M"

_NULLS = {"null", "none", "nil", "nan", "na", "n/a", "undefined", "empty", "blank", "nothing", "nullptr"}
_KEY_ORDERS = re.compile("012345678|123456789|789456123|tttmmm(?:lll|bbb)")

_CODE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"```(?:[a-z]{4,12}+(?=\n))?|\"\"\"|'''", WALL),
        (r"(?<=[\]})'\",;]) {1,40}+(?:#|//) (?![ ,])[^\n]*+|  (?:#|//) (?=[a-z]{2})[^\n]*+", None),
        (
            r"\b[a-z]{3,20}+(?:\.|::|_| )(?=(?:x|o|empty|none|blank)\)?(?:, ?[a-z]{3,20}+[.:_]|,?\s?[\]}]))",
            None,
        ),
        (r"\bsome\(([^()\n]{1,20}+)\)", r"\1"),
        (r"(?<=[\[, ]):(?=[xo_]\b|empty)", ""),
        (r"\b\d{1,2}:\d\d(?::\d\d)?|\b\d{4}-\d\d-\d\d", "time"),
        (r"(?<![\w.-])-1(?!\d)", MINUS_ONE),
        (r"(?<![\w.-])\+(?=1\b)", ""),
        (r"(?<=[\[ ,])-?([01M])\.0*+(?=[,\]]| {1,3}-?[01M]\.)", r"\1"),
    ]
]
_OBJECT = re.compile(r"\{[^{}\[\]]*+\}")
_ENTRY = re.compile(r"\s*+[\"']?(\w)[\w -]{0,20}+[\"']? ?:([^:]*+)")

_RULED_LINE = re.compile(r"^[-—=+|:_ \t#*~/]{3,}+$", re.MULTILINE)
_RULE_SIGN = re.compile(r"[+=]|[-—:]-\s?\||\|\s?[-—:]-|—\s?\|\s?—{2}|^[ |]*+(?:[-—~*] ?){4}|_{10}")
_INLINE_RULE = re.compile(r"(?<![-+])(?=-{0,12}\+)[-+]{5,}+|(?<= )(?:-{10,}+|\|?-{3}\|-{3}\|-{3}\|?)(?= )")

_WORD = re.compile(r"n/a|[a-z]++(?:'[a-z]++)?")
_CELL_WORD = re.compile(r"[xo]+|[a-e]|[xob]{9}|[xoe]{9}")
_NUMBER = re.compile(r"\d{2,}+")
# Punctuation that clings to a word is part of it, as in "hmm...", "board[3][3]" and "well, ".
_PHRASE = re.compile(
    rf"[@$#]?W(?:W|[_.-]?\d++|[_.'-](?=W)|(?:\[\d?\])++|\(\)|(?:[.?,;—]++|-)(?= |$)| (?=W))*+", re.MULTILINE
)
_FLAG_STOP = re.compile(rf"(?<=[{FLAGS}])[.,;?](?= |$)", re.MULTILINE)

_STRING = re.compile(r"([\"'`])([^\"'`\n]*+)\1")
_SPACED_CELLS = re.compile(r"[xo ]{3}|(?!(?:. ){4})[xo ]{9}")
_BRACKETED_CELL = re.compile(r"\[ {0,3}([^\s\[\]W]?) {0,3}\]|\((?: {0,3}([xo._\d-]) {0,3}| {1,3})\)")
_LIST = re.compile(r"[\[{(][^\[\]{}()]*+[\]})]")
_LIST_BREAK = re.compile(r"(?<=[,\[{(])\s*+|\n\s*+(?=[\]})])")
_ARROW = re.compile(r"(?<!\S)(?:--?|=|—)>")
_BOUNDARY = re.compile(r":(?![xo._-])|(?<=[W\d]):|[\[\]{}()=<>$%@^]|<-")
_LEFTOVERS = str.maketrans({**dict.fromkeys("\"'`"), ":": ",", "\\": "/", "&": "|"})


def outline(text: str) -> str:
    for pattern, replacement in _CODE:
        text = pattern.sub(replacement or _flags_only, text)
    text = _OBJECT.sub(_values, text)
    text = _RULED_LINE.sub(_rule, text)
    text = _INLINE_RULE.sub(WALL, text)
    text = _WORD.sub(_word, text).replace("X", "x").replace("O", "o")
    text = _FLAG_STOP.sub("", _PHRASE.sub(WORD, _NUMBER.sub(_number, text)))
    text = _STRING.sub(_string, text)
    text = _BRACKETED_CELL.sub(lambda cell: cell[1] or cell[2] or "_", text)
    text = _LIST.sub(lambda items: _LIST_BREAK.sub("", items[0]), text)
    return _BOUNDARY.sub(WALL, _ARROW.sub("   ", text.replace(" <-", WALL))).translate(_LEFTOVERS)


def _flags_only(dropped: re.Match[str]) -> str:
    return "".join([flag for flag in FLAGS if flag in dropped[0]])


def _values(mapping: re.Match[str]) -> str:
    """An object whose keys name the nine cells in order, as a list."""
    entries = [_ENTRY.fullmatch(entry) for entry in mapping[0][1:-1].rstrip(", \n").split(",")]
    pairs = [entry.groups() for entry in entries if entry]
    if _KEY_ORDERS.fullmatch("".join([key for key, _ in pairs])):
        return f"[{','.join([value for _, value in pairs])}]"
    return mapping[0]


def _rule(line: re.Match[str]) -> str:
    return RULE if _RULE_SIGN.search(line[0]) and "/-" not in line[0] else line[0]


def _word(word: re.Match[str]) -> str:
    return NULL if word[0] in _NULLS else word[0] if _CELL_WORD.fullmatch(word[0]) else WORD


def _number(number: re.Match[str]) -> str:
    """Digits side by side are cells only if they count up or stand for O."""
    return number[0] if number[0] in "0123456789" or not number[0].strip("0") else WORD


def _string(string: re.Match[str]) -> str:
    content = string[2]
    if _SPACED_CELLS.fullmatch(content) and (string[1] != "`" or len(content) == 9):
        content = content.replace(" ", "_")
    if not content.strip():
        return "_"
    return f"{WALL}{content}{WALL}" if len(content) >= 7 else content
