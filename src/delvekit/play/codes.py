"""Challenge codes: all that begins a game, in a few letters and digits that survive being read aloud or retyped.

The bytes are a byte of flags, a mark of the game, its rules' version, a mark of the pack, the seed, any options, and a
CRC-16, which catches every wrong letter and every swap of neighbours. They are written in Crockford's base 32.
"""

import base64
import binascii
import re
import string
import zlib
from collections.abc import Mapping
from textwrap import wrap

from msgspec import Struct

from delvekit.core.errors import DelvekitError, quoted
from delvekit.core.pace import PaceName
from delvekit.core.rules import DIFFICULTIES, PackFiles
from delvekit.play.catalogue import Edition
from delvekit.play.runs import Recipe

FORMAT = 0
SOURCES = ("bundled", "pack", *DIFFICULTIES)
LONGEST_OPTIONS = 80
LONGEST_TYPED = 500
GROUP = 5
LINK = "#/challenge/"

_OURS, _USUAL = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", string.ascii_uppercase + "234567"
_WRITE, _READ = str.maketrans(_USUAL, _OURS), str.maketrans(_OURS + "OIL", _USUAL + "ABB")
_OPTION_LETTERS = string.ascii_letters + string.digits + "-,=;"
_CHOSEN_FROM_A_LIST = re.compile(r"[A-Za-z0-9,-]+")
_BRISK, _LONG_SEED = 0b1000, 0b10000


class BadCode(DelvekitError):
    """A code is mistyped, or its game cannot be begun here."""


class Challenge(Struct, frozen=True):
    """What a code holds. The game and the pack are only marks, to be looked for among those that are here."""

    game: int
    version: int
    source: str
    pack: int
    seed: int
    options: dict[str, str]
    pace: PaceName


def game_mark(name: str) -> int:
    return zlib.crc32(name.encode()) & 0xFF


def adventure_mark(adventure: str) -> int:
    """By id, so that a code outlasts a bundled adventure's rewording, and the arrival of others."""
    return zlib.crc32(adventure.encode()) & 0xFFFF


def pack_mark(files: PackFiles) -> int:
    """By what the files say, whatever they are called and however their lines end."""
    texts = sorted("\n".join(text.strip().splitlines()) for _, text in files)
    return zlib.crc32("\0".join(texts).encode()) & 0xFFFF


def why_no_code(recipe: Recipe | None) -> str:
    """Nothing, if there can be one."""
    if recipe is None:
        return "This game was begun by an older Delvekit, which did not keep its seed."
    if recipe.is_carried:
        return "This game began with what another had won, which no code can hold."
    for name, value in recipe.options.items():
        if not (_CHOSEN_FROM_A_LIST.fullmatch(name) and _CHOSEN_FROM_A_LIST.fullmatch(value)):
            return f"This game's option {quoted(name)} is text of your own, which no code can hold."
    return "This game's options are too long for a code." if len(_as_text(recipe.options)) > LONGEST_OPTIONS else ""


def code_for(edition: Edition, recipe: Recipe | None) -> str | None:
    if recipe is None or why_no_code(recipe):
        return None
    source = recipe.difficulty or ("bundled" if recipe.adventure else "pack")
    pack = adventure_mark(recipe.adventure) if source == "bundled" else pack_mark(edition.files)
    game = game_mark(edition.game.name)
    return written(Challenge(game, recipe.version & 0xFF, source, pack, recipe.seed, recipe.options, recipe.pace))


def link_for(code: str, site: str) -> str:
    return f"{site.partition('#')[0]}{LINK}{code}"


def written(challenge: Challenge) -> str:
    is_long = challenge.seed >= 2**32
    flags = FORMAT << 5 | _LONG_SEED * is_long | _BRISK * (challenge.pace == "brisk") | SOURCES.index(challenge.source)
    body = bytes((flags, challenge.game, challenge.version)) + challenge.pack.to_bytes(2)
    body += challenge.seed.to_bytes(8 if is_long else 4) + _packed(challenge.options)
    return "-".join(wrap(_letters(body + _check(body)).translate(_WRITE), GROUP))


def read(typed: str) -> Challenge:
    """From a code or a link that ends in one. Letter case, spaces and hyphens do not matter, nor O for 0 or I for 1."""
    text = re.sub(r"[\s\-\u2010-\u2015\ufeff]", "", typed[:LONGEST_TYPED].rpartition(LINK)[2]).upper()
    if stray := re.search(f"[^{_OURS}OIL]", text):
        raise BadCode(f"{quoted(typed)} is not a challenge code: no code has {quoted(stray[0])} in it.")
    mistyped = BadCode(f"The challenge code {quoted(typed)} has a typo in it, or a part missing. Check it again.")
    letters = text.translate(_READ)
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
    except binascii.Error:
        raise mistyped from None
    body = data[:-2]
    if len(body) < 9 or data[-2:] != _check(body) or _letters(data) != letters:
        raise mistyped
    flags, game, version = body[:3]
    if flags >> 5 != FORMAT or flags & 0b111 >= len(SOURCES):
        raise BadCode("That challenge code was made by a newer Delvekit. Upgrade Delvekit to play it.")
    end = 13 if flags & _LONG_SEED else 9
    return Challenge(
        game, version, SOURCES[flags & 0b111], int.from_bytes(body[3:5]), int.from_bytes(body[5:end]),
        _unpacked(body[end:]), "brisk" if flags & _BRISK else "full",
    )  # fmt: skip


def _letters(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def _check(body: bytes) -> bytes:
    return binascii.crc_hqx(body, 0xFFFF).to_bytes(2)


def _as_text(options: Mapping[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in sorted(options.items()))


def _packed(options: Mapping[str, str]) -> bytes:
    """Their text as one number, each letter a digit counted from 1."""
    number = 0
    for letter in reversed(_as_text(options)):
        number = number * len(_OPTION_LETTERS) + _OPTION_LETTERS.index(letter) + 1
    return number.to_bytes((number.bit_length() + 7) // 8)


def _unpacked(data: bytes) -> dict[str, str]:
    number, text = int.from_bytes(data), ""
    while number:
        number, digit = divmod(number - 1, len(_OPTION_LETTERS))
        text += _OPTION_LETTERS[digit]
    return {name: value for name, _, value in (pair.partition("=") for pair in text.split(";") if pair)}
