"""Ways to begin a game: made on the spot, the day's delve, a friend's challenge, or after one that has ended."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any

from msgspec import structs

from delvekit.core.errors import DelvekitError, IllegalAction
from delvekit.core.rules import DIFFICULTIES, GameType, Progress
from delvekit.play import codes
from delvekit.play.catalogue import (
    Adventure,
    Edition,
    adventures,
    edition,
    game_names,
    game_type,
    generated_edition,
    shelf_of,
)
from delvekit.play.codes import BadCode
from delvekit.play.database import SaveError
from delvekit.play.game import Game, begin
from delvekit.play.runs import Run
from delvekit.play.session import Session, short_seed

BY_WEEKDAY = ("easy", "easy", "fair", "fair", "fair", "hard", "hard")
DAILY_TRIES = 5


def _quietly(_: str) -> None: ...


def generated(
    name: str,
    difficulty: str,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    *,
    carry: Game | None = None,
    ironman: bool = False,
    pace: str = "full",
    progress: Progress = _quietly,
) -> Game:
    """A quest or a cave made on the spot. One seed makes it and rolls its dice, so that a code can hold both."""
    seed = short_seed() if seed is None else seed
    made = generated_edition(name, seed, difficulty, options, progress)
    return _noting(begin(made, seed, options, carry, ironman, pace), difficulty=difficulty.lower())


def today() -> date:
    return datetime.now(UTC).date()


def daily(
    name: str, day: date | None = None, *, ironman: bool = False, pace: str = "brisk", progress: Progress = _quietly
) -> Game:
    """The game of a UTC date: generated if the game can be, and otherwise its first adventure, which never changes."""
    import hashlib

    kind, day = game_type(name), day or today()
    digest = hashlib.sha256(f"{kind.name} {day.isoformat()}".encode()).digest()
    *seeds, last = (int.from_bytes(digest[4 * n : 4 * n + 4]) for n in range(DAILY_TRIES))

    def made_from(seed: int) -> Game:
        if kind.generate:
            game = generated(name, BY_WEEKDAY[day.weekday()], seed, ironman=ironman, pace=pace, progress=progress)
        else:
            game = begin(edition(name), seed, ironman=ironman, pace=pace)
        game._settings = structs.replace(game._settings, run=Run(daily=day.isoformat()))
        return game

    for seed in seeds:
        with suppress(DelvekitError):  # a generator may give up on a seed, and the day must still have its game
            return made_from(seed)
    return made_from(last)


def has_tried(name: str, day: date) -> bool:
    """Whether a daily delve begun now would be practice."""
    from delvekit.play import ledger

    with suppress(SaveError):
        return ledger.has_attempted(name, day.isoformat())
    return False


def game_of_code(code: str) -> GameType:
    mark = codes.read(code).game
    for name in game_names():
        if codes.game_mark(name) == mark:
            return game_type(name)
    raise BadCode("That challenge code is for a game that is not installed here.")


def challenge(
    code: str,
    name: str | None = None,
    pack: Edition | None = None,
    *,
    ironman: bool = False,
    progress: Progress = _quietly,
) -> Game:
    """The game that a code begins, as practice if it has been finished here. A designer's needs that `pack`."""
    wanted, kind = codes.read(code), game_type(name) if name else game_of_code(code)
    if codes.game_mark(kind.name) != wanted.game:
        raise BadCode(f"That challenge code is for {game_of_code(code).title}, not for {kind.title}.")
    if wanted.version != (here := (kind.version or 0) & 0xFF):
        raise BadCode(
            f"That challenge code is for version {wanted.version} of {kind.title}'s rules, and this is version {here}, "
            "so it would not give the same game."
        )
    if pack and wanted.source != "pack":
        raise BadCode("That challenge code needs no pack. Leave the pack out.")
    if wanted.source in DIFFICULTIES:
        how: dict[str, Any] = {"ironman": ironman, "pace": wanted.pace, "progress": progress}
        game = generated(kind.name, wanted.source, wanted.seed, wanted.options, **how)
        if codes.pack_mark(game._edition.files) != wanted.pack:
            raise BadCode(f"That challenge code is for a {kind.generates} that another version of Delvekit made.")
    else:
        chosen = _bundled(kind, wanted.pack) if wanted.source == "bundled" else _designed(pack, wanted.pack)
        game = begin(chosen, wanted.seed, wanted.options, None, ironman, wanted.pace)
    if _is_in_the_records(codes.written(wanted)):
        game._settings = structs.replace(game._settings, run=Run(is_practice=True))
    return game


def _is_in_the_records(code: str) -> bool:
    from delvekit.play import ledger

    with suppress(SaveError):
        return any(record.challenge == code for record in ledger.read(()).records)
    return False


def _bundled(kind: GameType, mark: int) -> Edition:
    for adventure in adventures(kind.name):
        if codes.adventure_mark(adventure) == mark:
            return edition(kind.name, adventure=adventure)
    raise BadCode(f"That challenge code is for an adventure of {kind.title} that is not here. Try a newer Delvekit.")


def _designed(pack: Edition | None, mark: int) -> Edition:
    if pack is None:
        raise BadCode(
            "That challenge code is for a pack that is not here. Ask for the pack, and give it with the code."
        )
    if codes.pack_mark(pack.files) != mark:
        raise BadCode(f"That challenge code is not for {pack.title}, or is for another version of that pack.")
    return pack


def again(ended: Session, progress: Progress = _quietly) -> Session:
    """The same adventure with other dice, or another made to the same measure."""
    recipe, settings = ended.settings.recipe, ended.settings
    if not (recipe and recipe.difficulty):
        return ended.another_go()
    ended.must_be_over()
    game = generated(
        ended.game.name, recipe.difficulty, None, recipe.options,
        ironman=settings.ironman, pace=settings.pace, progress=progress,
    )  # fmt: skip
    return Session.begin(game, table_dice=settings.table_dice)


def same_dungeon(ended: Session) -> Session:
    """From the very position in which it began, with the same dice to come. It is practice."""
    ended.must_be_over()
    if ended.earliest_move:
        raise IllegalAction("This game began under older rules, so its dungeon cannot be had again.")
    game, _ = ended.look_back(0)
    game.pace = ended.settings.pace
    return ended.practise(game)


def adventure_after(ended: Session) -> Adventure | None:
    """The next on the shelf, round to the first, unless that is the one just played."""
    shelf, recipe = shelf_of(ended.game.name), ended.settings.recipe
    ids, played = [adventure.id for adventure in shelf], (recipe and recipe.adventure) or ended.game._edition.adventure
    following = shelf[(ids.index(played) + 1) % len(ids) if played in ids else 0]
    return None if following.id == played else following


def next_adventure(ended: Session) -> Session:
    ended.must_be_over()
    if (following := adventure_after(ended)) is None:
        raise IllegalAction(f"{ended.game_type.title} has no other adventure.")
    settings = ended.settings
    chosen = edition(ended.game.name, adventure=following.id)
    game = begin(chosen, short_seed(), ironman=settings.ironman, pace=settings.pace)
    return Session.begin(game, table_dice=settings.table_dice)


def _noting(game: Game, difficulty: str) -> Game:
    assert game._settings.recipe is not None
    game._settings = structs.replace(
        game._settings, recipe=structs.replace(game._settings.recipe, difficulty=difficulty)
    )
    return game
