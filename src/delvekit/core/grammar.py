"""Articles, plurals and lists, in one place."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol

CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Characters, a newline aside, that could drive a terminal or turn text around. No name or pack may hold one."""

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Noun(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def plural(self) -> str: ...
    @property
    def article(self) -> str | None: ...


def a(noun: Noun) -> str:
    if noun.article == "none":
        return noun.name
    return f"{noun.article or ('an' if noun.name.lower().startswith(tuple('aeiou')) else 'a')} {noun.name}"


def the(noun: Noun) -> str:
    return noun.name if noun.article == "none" else f"the {noun.name}"


@lru_cache(maxsize=256)
def plural(word: str) -> str:
    if word.endswith(("s", "x", "ch", "sh")):
        return f"{word}es"
    return f"{word[:-1]}ies" if re.search("[^aeiou]y$", word) else f"{word}s"


def many(noun: Noun) -> str:
    return noun.plural or plural(noun.name)


def number_word(count: int) -> str:
    """As in "four", and in figures past ten."""
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def some(count: int, noun: Noun) -> str:
    """As in "an axe" and "three torches"."""
    return a(noun) if count == 1 else f"{number_word(count)} {many(noun)}"


def counted(count: int, word: str) -> str:
    """As in "1 round" and "3 rounds"."""
    return f"{count} {word if count == 1 else plural(word)}"


def listed(words: Iterable[str], last: str = "and") -> str:
    rest = list(words)
    final = rest.pop() if rest else ""
    return f"{', '.join(rest)} {last} {final}" if rest else final


def capital(text: str) -> str:
    """Raise the first letter and, unlike `str.capitalize`, leave the others."""
    return text[:1].upper() + text[1:]


def sentence(words: str) -> str:
    """With a full stop, unless it ends in a mark of its own."""
    return words if words.endswith((".", "?", "!")) else f"{words}."


def has_control(value: object) -> bool:
    """Whether any text inside decoded data holds one of the `CONTROL` characters."""
    todo = [value]
    while todo:
        part = todo.pop()
        if isinstance(part, str):
            if not part.isprintable() and CONTROL.search(part):
                return True
        elif isinstance(part, dict):
            todo += part.items()
        elif isinstance(part, list | tuple):
            todo += part
    return False


def harmless(text: object) -> str:
    """For what cannot be refused, such as the name of a file."""
    return CONTROL.sub("?", str(text))


def in_a_sentence(name: str) -> str:
    return f"the {name[4:]}" if name.startswith("The ") else name
