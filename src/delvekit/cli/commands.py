"""A player's commands. Each imports what is heavy only when it runs."""

from enum import StrEnum
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import delvekit
from delvekit.cli import keeping  # noqa: F401 (importing it adds its commands)
from delvekit.cli.flags import (
    DICE_HELP,
    PACE_HELP,
    AdventureId,
    GameName,
    Options,
    Pack,
    Plain,
    app,
    chosen_edition,
    named_values,
)
from delvekit.cli.streams import print_data
from delvekit.core.errors import DelvekitError
from delvekit.packs.files import read_text
from delvekit.play import library, starts
from delvekit.play.catalogue import game_types
from delvekit.play.game import begin
from delvekit.play.journal import journal as story_of
from delvekit.play.session import Session, short_seed
from delvekit.terminal import menu
from delvekit.terminal.screen import open_screen, usual_pace
from delvekit.terminal.table import Table


class DiceKind(StrEnum):
    auto = "auto"
    table = "table"


@app.callback(invoke_without_command=True)
def delvekit_command(
    context: typer.Context,
    plain: Plain = False,
    version: Annotated[bool, Option("--version", help="Print the version.")] = False,
) -> None:
    """A referee for tabletop dungeon crawls. With no command, it offers to carry on a game or start one."""
    if version:
        print(f"Delvekit {metadata.version('delvekit')}")
        raise typer.Exit
    context.obj = plain
    if context.invoked_subcommand is None:
        screen = open_screen(plain)
        if session := menu.first_menu(screen):
            Table(session, screen).play()


@app.command()
def play(
    context: typer.Context,
    game: GameName,
    seed: Annotated[int | None, Option(metavar="N", help="The same seed and choices give the same game.")] = None,
    pack: Pack = None,
    adventure: AdventureId = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="A new file to keep the game in.")] = None,
    plain: Plain = False,
    dice: Annotated[DiceKind, Option(case_sensitive=False, help=DICE_HELP)] = DiceKind.auto,
    ironman: Annotated[bool, Option("--ironman", help="No undo.")] = False,
    carry: Annotated[Path | None, Option(metavar="FILE", help="A finished game whose prizes go on.")] = None,
    option: Options = None,
    heroes: Annotated[Path | None, Option(metavar="FILE", help="Heroes kept in a TOML file.")] = None,
    new_quest: Annotated[
        str | None,
        Option(
            "--new-quest", "--new-cave", metavar="DIFFICULTY", help="Play one made on the spot: easy, fair or hard."
        ),
    ] = None,
    pace: Annotated[str | None, Option(metavar="brisk|full", help=f"{PACE_HELP} At a terminal it is brisk.")] = None,
    daily: Annotated[bool, Option("--daily", help="Today's delve, which is the same for everyone.")] = False,
    challenge: Annotated[str | None, Option(metavar="CODE", help="The game that a friend's code begins.")] = None,
) -> None:
    """Start a new game."""
    if (pack or adventure) and new_quest:
        raise DelvekitError(f"Give either {'--pack' if pack else '--adventure'} or --new-quest.")
    settled = {
        "--seed": seed, "--adventure": adventure, "--carry": carry, "--option": option or None, "--heroes": heroes,
        "--new-quest": new_quest,
    }  # fmt: skip
    past = delvekit.load(library.find(carry)) if carry else None
    options = named_values(option) | ({"heroes": read_text(heroes)} if heroes else {})
    screen = open_screen(plain or context.obj)
    progress = menu.progress_on(screen)
    if daily:
        _refuse_beside("--daily", settled | {"--pack": pack, "--challenge": challenge})
        started = starts.daily(game, ironman=ironman, pace=pace or "brisk", progress=progress)
    elif challenge is not None:
        _refuse_beside("--challenge", settled | {"--pace": pace})
        own = chosen_edition(game, pack) if pack else None
        started = starts.challenge(challenge, game, own, ironman=ironman, progress=progress)
    elif new_quest:
        started = starts.generated(
            game, new_quest, seed, options, carry=past, ironman=ironman, pace=pace or usual_pace(), progress=progress
        )
    else:
        chosen = chosen_edition(game, pack, adventure)
        started = begin(chosen, short_seed() if seed is None else seed, options, past, ironman, pace or usual_pace())
    Table(Session.begin(started, save, table_dice=dice is DiceKind.table), screen).play()


def _refuse_beside(flag: str, others: dict[str, object]) -> None:
    for other, value in others.items():
        if value is not None:
            raise DelvekitError(f"{flag} settles which game is played, so it cannot go with {other}.")


@app.command()
def resume(
    context: typer.Context,
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="A save, or its name. By default, the latest.")
    ] = None,
    plain: Plain = False,
    dice: Annotated[DiceKind | None, Option(case_sensitive=False, help=DICE_HELP)] = None,
    pace: Annotated[str | None, Option(metavar="brisk|full", help=PACE_HELP)] = None,
) -> None:
    """Carry on a saved game."""
    session = Session.resume(library.find(file) if file else library.latest())
    if dice:
        session.use_table_dice(dice is DiceKind.table)
    if pace:
        session.use_pace(pace)
    Table(session, open_screen(plain or context.obj)).play()


@app.command()
def referee(
    context: typer.Context,
    save: Annotated[Path | None, Option(metavar="FILE", help="A new file to keep the evening in.")] = None,
    pack: Pack = None,
    plain: Plain = False,
    dice: Annotated[DiceKind, Option(case_sensitive=False, help=DICE_HELP)] = DiceKind.auto,
) -> None:
    """Keep the clock, lights and supplies for a game at a real table."""
    game = next(game for game in game_types() if game.referee)
    started = begin(chosen_edition(game.name, pack), None, game.referee)
    session = Session.begin(started, save, table_dice=dice is DiceKind.table)
    Table(session, open_screen(plain or context.obj)).play()


@app.command()
def journal(file: Annotated[Path, Argument(metavar="FILE", help="A save, or its name.")]) -> None:
    """Print the story so far, in Markdown."""
    print_data(story_of(delvekit.load(library.find(file))))


@app.command()
def heroes(file: Annotated[Path, Argument(metavar="FILE", help="A save, or its name.")]) -> None:
    """Print a save's heroes as TOML, to use again with play --heroes."""
    print_data(Session.resume(library.find(file)).heroes())
