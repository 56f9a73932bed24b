"""The commands and their flags. Each imports what is heavy only when it runs."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from typer import Argument, Option

import delvekit
from delvekit.core.errors import DelvekitError, quoted
from delvekit.lab.simulate import MOVE_LIMIT, Summary, played_games
from delvekit.play import library
from delvekit.play.catalogue import check_pack
from delvekit.play.journal import journal as story_of
from delvekit.play.session import Session
from delvekit.terminal import menu
from delvekit.terminal.screen import open_screen
from delvekit.terminal.table import Table

app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)
pack_app = typer.Typer(help="Work with adventure packs.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(pack_app, name="pack")


class DiceKind(StrEnum):
    auto = "auto"
    table = "table"


GameName = Annotated[str, Argument(metavar="GAME", help="The game's name, such as torchlight.")]
Plain = Annotated[bool, Option("--plain", help="Lines of words only, for screen readers.")]
Pack = Annotated[Path | None, Option(metavar="DIR", help="An adventure to use in place of the bundled one.")]
Options = Annotated[
    list[str] | None, Option("--option", metavar="NAME=VALUE", help="One of the game's options, such as mode=free.")
]
DICE_HELP = "With 'table', you roll real dice and type what they show."


@app.callback(invoke_without_command=True)
def delvekit_command(context: typer.Context, plain: Plain = False) -> None:
    """A referee for tabletop dungeon crawls. With no command, it offers to carry on a game or start one."""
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
    save: Annotated[Path | None, Option(metavar="FILE", help="A new file to keep the game in.")] = None,
    plain: Plain = False,
    dice: Annotated[DiceKind, Option(case_sensitive=False, help=DICE_HELP)] = DiceKind.auto,
    ironman: Annotated[bool, Option("--ironman", help="No undo.")] = False,
    carry: Annotated[Path | None, Option(metavar="FILE", help="A finished game whose prizes go on.")] = None,
    option: Options = None,
) -> None:
    """Start a new game."""
    past = delvekit.load(library.find(carry)) if carry else None
    started = delvekit.new(game, seed, pack, options=_options(option), carry=past, ironman=ironman)
    session = Session.begin(started, save, table_dice=dice is DiceKind.table)
    Table(session, open_screen(plain or context.obj)).play()


@app.command()
def resume(
    context: typer.Context,
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="A save, or its name. By default, the latest.")
    ] = None,
    plain: Plain = False,
    dice: Annotated[DiceKind | None, Option(case_sensitive=False, help=DICE_HELP)] = None,
) -> None:
    """Carry on a saved game."""
    session = Session.resume(library.find(file) if file else library.latest())
    if dice:
        session.use_table_dice(dice is DiceKind.table)
    Table(session, open_screen(plain or context.obj)).play()


@app.command()
def saves() -> None:
    """List the saved games, the latest first."""
    shelf = library.shelf()
    print(f"{'Saves' if shelf else 'There are no saves'} in {library.home()}{':' if shelf else '.'}")
    for save in shelf:
        print(menu.describe(save))


@app.command()
def journal(file: Annotated[Path, Argument(metavar="FILE", help="A save, or its name.")]) -> None:
    """Print the story so far, in Markdown."""
    print(story_of(delvekit.load(library.find(file))), end="")


@app.command()
def serve(
    port: Annotated[int | None, Option(min=0, max=65535, metavar="N", help="By default 8420, or any free one.")] = None,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Listen here. Beyond loopback, a token is made and required.")
    ] = "127.0.0.1",
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Play in a browser."""
    from delvekit.web.server import serve as run_server

    run_server(host, port, open_browser=not no_browser)


@app.command()
def simulate(
    game: GameName,
    games: Annotated[int, Option(min=1, metavar="N", help="How many games to play.")] = 1000,
    bot: Annotated[str, Option(metavar="NAME", help="random or skilled.")] = "skilled",
    seed: Annotated[int, Option(metavar="N", help="The first game's seed. Each later game has the next.")] = 0,
    pack: Pack = None,
    option: Options = None,
    max_moves: Annotated[int, Option(min=1, metavar="N", help="A longer game counts as unfinished.")] = MOVE_LIMIT,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Have a bot play many games from quick-start."""
    summary = Summary(game.lower(), bot.lower(), seed, max_moves)
    for played in played_games(game, games, bot, seed, pack, _options(option), max_moves):
        summary.add(played)
    print(msgspec.json.encode(summary).decode() if as_json else summary)


@pack_app.command()
def check(folder: Annotated[Path, Argument(metavar="DIR", help="The folder that holds pack.toml.")]) -> None:
    """Report every fault of a pack."""
    print(check_pack(folder))


def _options(pairs: list[str] | None) -> dict[str, str]:
    options = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise DelvekitError(f"--option takes NAME=VALUE, not {quoted(pair)}.")
        options[name.strip().lower()] = value.strip()
    return options
