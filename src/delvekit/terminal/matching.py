"""Working out which of several things a typed line means."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import listed

MOST_NAMED = 5


class Unclear(IllegalAction):
    """A line means nothing, or several things."""


def tidy(text: str) -> str:
    """Lower-case words, with no punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.lower().replace("'", "")))


def is_number(text: str) -> bool:
    return re.fullmatch(r"[+-]?[0-9]{1,18}", text.strip()) is not None


def plain_label(label: str) -> str:
    """A label without its bracketed figures, so that "left" never picks "Eat (2 left)"."""
    return re.sub(r" \([^)]*[ \d][^)]*\)", "", label)


def matches(line: str, things: Sequence[tuple[str, str]]) -> list[int]:
    """The positions of the best fits among ids and labels: whole, then by their start, then by any of their words."""
    typed = tidy(line)
    names = [(tidy(key), tidy(plain_label(label)), tidy(label)) for key, label in things]
    words = [" ".join(name[:2]).split() for name in names]
    tests = (
        lambda n: line.strip().lower() == things[n][0],
        lambda n: typed in names[n],
        lambda n: len(typed) > 1 and any(name.startswith(typed) for name in names[n]),
        lambda n: len(typed) > 1 and all(any(word.startswith(part) for word in words[n]) for part in typed.split()),
    )
    for test in tests if typed else ():
        if found := [n for n in range(len(things)) if test(n)]:  # type: ignore[no-untyped-call]
            return found
    return []


def pick(
    line: str, things: Sequence[tuple[str, str]], numbered: int, cure: str = "Press Enter for the choices."
) -> int:
    """The position of the one thing meant. The first `numbered` of them can be picked by number."""
    if numbered and is_number(line):
        if 1 <= int(line) <= numbered:
            return int(line) - 1
        raise Unclear(f"There is no choice {int(line)}. The choices run from 1 to {numbered}.")
    found = matches(line, things)
    if len(found) == 1:
        return found[0]
    if found:
        names = [f'{n + 1} "{things[n][1]}"' if n < numbered else f'"{things[n][1]}"' for n in found[:MOST_NAMED]]
        raise Unclear(f"Which do you mean: {listed(names, 'or')}?")
    raise Unclear(f"{quoted(line)} is not a choice just now.{suggestion(line, things, cure)}")


def suggestion(line: str, things: Sequence[tuple[str, str]], otherwise: str) -> str:
    labels: dict[str, str] = {}
    for key, label in things:
        for name in (tidy(key), tidy(plain_label(label)), *tidy(plain_label(label)).split()):
            labels.setdefault(name, plain_label(label))
    near = get_close_matches(tidy(line)[:80], list(labels), n=1, cutoff=0.72)
    return f' Did you mean "{labels[near[0]]}"?' if near else f" {otherwise}"
