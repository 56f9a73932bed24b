"""Working out which of several things a typed line means."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches

from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.grammar import listed

MOST_NAMED = 5
SHORTEST_PART = 3
SMALL_WORDS = frozenset("a an and at do for in it no of on or so the to we with yes you your".split())  # noqa: SIM905
"""By themselves these mean no choice, though a label may hold one or start with its letters."""


class Unclear(IllegalAction):
    """A line means nothing, or several things."""


def tidy(text: str) -> str:
    """Lower-case words, with no punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.lower().replace("'", "")))


def is_number(text: str) -> bool:
    return re.fullmatch(r"[+-]?[0-9]{1,18}", text.strip()) is not None


def plain_label(label: str) -> str:
    """A label without its bracketed figures or its later sentences.

    So "left" never picks "Eat (2 left)", nor "dodge" "Wait. Its Dodge cannot hurt you."
    """
    name = re.split(r"(?:(?<=[a-z]{3})|(?<=\)))\. (?=[A-Z])", label, maxsplit=1)[0]
    return re.sub(r" \([^)]*[ \d][^)]*\)", "", name)


def matches(line: str, things: Sequence[tuple[str, str]], *, needs_verb: bool = False) -> list[int]:
    """The positions of the best fits among ids and labels: whole, then by their start, then by any of their words.

    Where a slip would play a move, a line `needs_verb`: only after a thing's first word may a word be cut short.
    """
    typed = tidy(line)
    names = [(tidy(key), tidy(plain_label(label)), tidy(label)) for key, label in things]
    tests: tuple[Callable[[int], bool], ...] = (
        lambda n: line.strip().lower() == things[n][0],
        lambda n: typed in names[n],
        lambda n: len(typed) > 1 and typed not in SMALL_WORDS and any(name.startswith(typed) for name in names[n]),
        lambda n: _has_words(typed.split(), *names[n][:2], needs_verb),
    )
    for test in tests if typed else ():
        if found := [n for n in range(len(things)) if test(n)]:
            return found
    return []


def _has_words(typed: list[str], key: str, label: str, needs_verb: bool) -> bool:
    if all(part in SMALL_WORDS or len(part) == 1 for part in typed):
        return False
    words = {*key.split(), *label.split()}
    may_cut = not needs_verb or any(name.startswith(typed[0]) for name in (key, label))
    return all(
        part in words or (may_cut and len(part) >= SHORTEST_PART and any(word.startswith(part) for word in words))
        for part in typed
    )


def pick(
    line: str,
    things: Sequence[tuple[str, str]],
    numbered: int,
    cure: str = "Press Enter for the choices.",
    *,
    needs_verb: bool = False,
) -> int:
    """The position of the one thing meant. The first `numbered` of them can be picked by number."""
    if numbered and is_number(line):
        if 1 <= int(line) <= numbered:
            return int(line) - 1
        raise Unclear(f"There is no choice {int(line)}. The choices run from 1 to {numbered}.")
    found = matches(line, things, needs_verb=needs_verb)
    if len(found) == 1:
        return found[0]
    if found:
        names = [f'{n + 1} "{things[n][1]}"' if n < numbered else f'"{things[n][1]}"' for n in found[:MOST_NAMED]]
        raise Unclear(f"Which do you mean: {listed(names, 'or')}?")
    raise Unclear(f"{quoted(line)} is not a choice just now.{suggestion(line, things, cure)}")


def suggestion(line: str, things: Sequence[tuple[str, str]], otherwise: str) -> str:
    """Offers only what the line could be a slip of the finger for: it starts alike, and is nearly the same."""
    typed = tidy(line)[:80]
    labels: dict[str, str] = {}
    for key, label in things:
        for name in (tidy(key), tidy(plain_label(label)), *tidy(plain_label(label)).split()):
            if name[:1] == typed[:1] and len(name) >= SHORTEST_PART and name not in SMALL_WORDS:
                labels.setdefault(name, plain_label(label))
    near = get_close_matches(typed, list(labels), n=1, cutoff=0.8) if len(typed) > SHORTEST_PART else ()
    return f' Did you mean "{labels[near[0]]}"?' if near else f" {otherwise}"
