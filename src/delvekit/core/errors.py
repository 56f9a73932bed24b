"""The errors that a user can cause. Each message is one that the user can act on."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from delvekit.core.grammar import harmless


class DelvekitError(Exception):
    """The base of every error that Delvekit raises on purpose."""

    def __str__(self) -> str:
        return harmless(super().__str__())


class IllegalAction(DelvekitError):
    """A move was refused, and the game is as it was."""


class Fault(IllegalAction):
    """The rules broke down, through a fault of their own or an edited save. The game is as it was."""


class Endless(IllegalAction):
    """A move passed the limit on its steps. The game is as it was."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is most likely a slip for."""
    return next(iter(get_close_matches(word[:80].lower(), list(known), n=1)), None)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append that offers the nearest known word, or nothing if none is near."""
    near = nearest(word, known)
    return "" if near is None else f' Did you mean "{near}"?'


def unknown(kind: str, word: object, known: Iterable[str]) -> str:
    """The message for a name that is not among a few known ones."""
    names = list(known)
    cure = did_you_mean(str(word), names) or (f" Choose from: {', '.join(names)}." if names else "")
    return f"no {kind} {quoted(word)}.{cure}"


def check_options(title: str, given: Iterable[str], known: Collection[str]) -> None:
    """Refuse the first option that the game does not have."""
    for name in given:
        if name not in known:
            raise DelvekitError(f"{title} has {unknown('option', name, known)}")


def quoted(value: object) -> str:
    """Someone's input, cut short and made safe to print."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:60])
    return f'"{shown}{"..." if len(text) > 60 else ""}"'
