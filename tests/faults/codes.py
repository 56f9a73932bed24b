"""Challenge codes that were mistyped, and ones made by hand under a good check."""

from functools import cache

from msgspec.structs import replace

import delvekit
from delvekit.core.grammar import CONTROL
from delvekit.play import codes, starts
from tests.support import position

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZoilu -_=/#\x1b\u00df\u0131\udc80"
OPTIONS = ("mode", "objective", "players", "cave", "hero", "heroes", "stragglers", "", "x" * 200)
VALUES = ("free", "referee", "3", "0", "9" * 40, "pip", "pip,pip", ",", "", "yes", "badger-hole")


@cache
def _challenge(name):
    game = delvekit.new(name, 9)
    return codes.read(codes.code_for(game._edition, replace(game._settings.recipe, adventure=game._edition.adventure)))


def mistyped(name, rng, folder):
    typed = list(codes.written(replace(_challenge(name), seed=(seed := rng.getrandbits(rng.choice([32, 64]))))))
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(typed))
        typed[at : at + rng.randint(0, 1)] = rng.choice(LETTERS) * rng.choice([0, 1, 1, 1, 2, 5000])
    try:
        game = starts.challenge("".join(typed))
    except codes.BadCode as refusal:
        assert not CONTROL.search(str(refusal)) and len(str(refusal)) < 300
        return "refused"
    assert position(game) == position(delvekit.new(name, seed)), "a typo began another game"
    return "the same game"


def crafted(name, rng, folder):
    changes = {
        "game": rng.randrange(256),
        "version": rng.randrange(4),
        "pack": rng.randrange(2**16),
        "source": "pack",
        "options": {rng.choice(OPTIONS): rng.choice(VALUES) for _ in range(rng.randint(1, 2))},
    }
    key = rng.choice([*changes, "options", "options"])
    try:
        game = starts.challenge(codes.written(replace(_challenge(name), **{key: changes[key]})))
    except delvekit.DelvekitError as refusal:
        assert not CONTROL.search(str(refusal))
        return "refused"
    game.act("quick-start")
    game.view()
    return "played"
