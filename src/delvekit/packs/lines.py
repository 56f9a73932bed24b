"""Which line of a TOML file a key or an entry stands on. A parser forgets this, so the text is skimmed again."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

Steps = tuple[str | int, ...]
"""The keys and list positions that lead from the top of a file to a value."""

TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"'''  # basic strings
    r"""|'''.*?'{3,5}|'[^']*'"""  # literal strings
    r"""|#[^\n]*|[\[\]{}=,\n]|[^\s\[\]{}=,#"']+""",
    re.DOTALL,
)
CITATION = re.compile(r"line (\d+) of (.+?\.toml)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Origin:
    """Where something was written. The line is only looked for when there is something to say about it.

    For an entry of a top-level list, `among` is how many that list has in this file.
    """

    file: str
    text: str
    steps: Steps
    among: int = 0

    def line(self, inner: Steps = ()) -> int:
        """Of the part that `inner` leads to, or else of the nearest thing around it that is written out."""
        text, steps, before = self.text, (*self.steps, *inner), 0
        if self.among and len(blocks := _blocks(text, str(steps[0]))) == self.among:
            (before, text), steps = blocks[int(steps[1])], (steps[0], 0, *inner)
            if not inner:
                return before + 1
        known = _lines(text)
        return before + next((known[steps[:end]] for end in range(len(steps), 0, -1) if steps[:end] in known), 1)

    def covers(self, line: int, inner: Steps = ()) -> bool:
        """Whether a part, or anything inside it, begins on this line."""
        steps = (*self.steps, *inner)
        return any(found[: len(steps)] == steps for found in _by_line(self.text).get(line, ()))

    def cite(self, inner: Steps = ()) -> str:
        return f"line {self.line(inner)} of {self.file}"


def cited(message: str) -> tuple[str, int] | None:
    """The file and line that a fault or a warning is about."""
    found = CITATION.search(message)
    return (found[2], int(found[1])) if found else None


@lru_cache(maxsize=16)
def _blocks(text: str, key: str) -> list[tuple[int, str]]:
    """The text from each [[key]] to the next, after how many lines, so that a long file need not all be skimmed.

    It finds too many if a string holds such a line, and none if the list is written in another way.
    """
    blocks = re.split(rf"\n(?=[ \t]*\[\[{re.escape(key)}\]\])", f"\n{text}")
    ends = accumulate((block.count("\n") + 1 for block in blocks[1:]), initial=blocks[0].count("\n"))
    return list(zip(ends, blocks[1:], strict=False))


@lru_cache(maxsize=16)
def _by_line(text: str) -> dict[int, list[Steps]]:
    found: dict[int, list[Steps]] = {}
    for steps, line in _lines(text).items():
        found.setdefault(line, []).append(steps)
    return found


@lru_cache(maxsize=16)
def _lines(text: str) -> dict[Steps, int]:
    """The text must be valid TOML."""
    found: dict[Steps, int] = {}
    lengths: Counter[Steps] = Counter()
    table: Steps = ()
    value: Steps | None = None  # where the next value goes, or None while a key is being read
    inside: list[tuple[str, Steps]] = []  # the open brackets of inline lists and tables
    key: list[str] = []
    header, line = 0, 1

    def reach(steps: Steps) -> Steps:
        for end in range(1, len(steps) + 1):
            found.setdefault(steps[:end], line)
        return steps

    for token in TOKEN.findall(text):
        if token == "\n" and not inside:
            value, key, header = None, [], 0
        elif token == "\n" or token.startswith("#"):
            pass
        elif token == "[" and value is None and not inside:
            header += 1
        elif token == "]" and header:
            if key:
                table, key = reach(_header(key, header == 2, lengths)), []
        elif token == "=":
            value, key = reach((*(inside[-1][1] if inside else table), *key)), []
        elif token == ",":
            bracket, holder = inside[-1]
            lengths[holder] += 1
            value = (*holder, lengths[holder]) if bracket == "[" else None
        elif token in ("]", "}"):
            value = inside.pop()[1]
        elif value is None:
            key += [token[1:-1]] if token[0] in "\"'" else filter(None, token.split("."))
        else:
            reach(value)
            if token in ("[", "{"):
                inside.append((token, value))
                value = (*value, 0) if token == "[" else None
        line += token.count("\n")
    return found


def _header(keys: list[str], is_entry: bool, lengths: Counter[Steps]) -> Steps:
    """A header such as [[caves.rooms]] speaks of the latest entry of each list that it passes through."""
    steps: Steps = ()
    for position, key in enumerate(keys, 1):
        steps = (*steps, key)
        if is_entry and position == len(keys):
            lengths[steps] += 1
        if lengths[steps]:
            steps = (*steps, lengths[steps] - 1)
    return steps
