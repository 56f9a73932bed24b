"""What the first screen offers: each game, its adventures, and any that a designer has published beside them."""

from collections.abc import Mapping
from dataclasses import replace

from delvekit.core.actions import Choice
from delvekit.core.rules import DIFFICULTIES, GameType, PackFiles
from delvekit.packs.files import from_texts, game_of
from delvekit.play import codes, starts
from delvekit.play.catalogue import (
    Adventure,
    Edition,
    checked_edition,
    described,
    edition,
    edition_of,
    game_type,
    shelf_of,
)
from delvekit.play.game import Game, begin
from delvekit.web import messages as m
from delvekit.web import progress

Published = Mapping[str, PackFiles]
"""Packs that are already checked and extended, by id."""


def game_info(game: GameType, published: Published) -> m.GameInfo:
    own = [
        replace(described(game.title, files), id=id) for id, files in published.items() if game_of(files) == game.name
    ]
    shelf = [_offered(each, False) for each in shelf_of(game.name)] + [_offered(each, True) for each in own]
    return m.GameInfo(
        name=game.name,
        title=game.title,
        blurb=game.blurb,
        duration=game.duration,
        guide=game.guide,
        hints=bool(game.hint),
        has_dice=game.has_dice,
        hero_files=bool(game.keepsake),
        referee=dict(game.referee or {}),
        new_quests=DIFFICULTIES if game.generate else (),
        carries=game.carries,
        look=game.look,
        has_pace=bool(game.pace),
        adventures=shelf,
        generates=game.generates if game.generate else "",
    )


def _offered(adventure: Adventure, is_published: bool) -> m.AdventureInfo:
    return m.AdventureInfo(
        adventure.id, adventure.name, adventure.blurb, adventure.duration, adventure.difficulty, is_published
    )


def tailoring(name: str) -> list[Choice]:
    game = game_type(name)
    return list(game.tailoring(edition(name).rules)) if game.tailoring else []


def new_game(wanted: m.NewGame, seed: int, carry: Game | None, published: Published) -> Game:
    if wanted.new_quest and not wanted.pack:
        return starts.generated(
            wanted.game, wanted.new_quest, seed, wanted.options,
            carry=carry, ironman=wanted.ironman, pace=wanted.pace, progress=progress.report,
        )  # fmt: skip
    return begin(_edition(wanted, published), seed, wanted.options, carry, wanted.ironman, wanted.pace)


def challenge(wanted: m.NewChallenge, published: Published) -> Game:
    """A code for a designer's adventure finds it among those published here, unless the pack comes with it."""
    code, name = codes.read(wanted.code), starts.game_of_code(wanted.code).name
    pack = checked_edition(name, from_texts(wanted.pack)) if wanted.pack else None
    if pack is None and code.source == "pack":
        packs = (edition_of(name, files) for files in published.values() if game_of(files) == name)
        pack = next((each for each in packs if codes.pack_mark(each.files) == code.pack), None)
    return starts.challenge(wanted.code, name, pack, progress=progress.report)


def _edition(wanted: m.NewGame, published: Published) -> Edition:
    if wanted.pack:
        return checked_edition(wanted.game, from_texts(wanted.pack))
    files = published.get(wanted.adventure)
    if files and game_of(files) == wanted.game:
        return edition_of(wanted.game, files)
    return edition(wanted.game, adventure=wanted.adventure or None)
