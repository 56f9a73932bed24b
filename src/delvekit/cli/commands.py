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
from delvekit.packs.files import read_text, write_pack
from delvekit.play import library
from delvekit.play.catalogue import check_pack, edition, game_type, generated_edition
from delvekit.play.game import begin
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
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]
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
    heroes: Annotated[Path | None, Option(metavar="FILE", help="Heroes kept in a TOML file.")] = None,
    new_quest: Annotated[
        str | None, Option(metavar="DIFFICULTY", help="Play a quest made on the spot: easy, fair or hard.")
    ] = None,
) -> None:
    """Start a new game."""
    if pack and new_quest:
        raise DelvekitError("Give either --pack or --new-quest.")
    chosen = generated_edition(game, seed, new_quest) if new_quest else edition(game, pack)
    past = delvekit.load(library.find(carry)) if carry else None
    started = begin(chosen, seed, _options(option) | ({"heroes": read_text(heroes)} if heroes else {}), past, ironman)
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
def referee(
    context: typer.Context,
    save: Annotated[Path | None, Option(metavar="FILE", help="A new file to keep the evening in.")] = None,
    plain: Plain = False,
    dice: Annotated[DiceKind, Option(case_sensitive=False, help=DICE_HELP)] = DiceKind.auto,
) -> None:
    """Keep the clock, lights and supplies for a game at a real table."""
    game = next(game for game in map(game_type, delvekit.game_names()) if game.referee)
    session = Session.begin(delvekit.new(game.name, options=game.referee), save, table_dice=dice is DiceKind.table)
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
def heroes(file: Annotated[Path, Argument(metavar="FILE", help="A save, or its name.")]) -> None:
    """Print a save's heroes as TOML, to use again with play --heroes."""
    print(Session.resume(library.find(file)).heroes(), end="")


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
    as_json: Json = False,
) -> None:
    """Have a bot play many games from quick-start."""
    summary = Summary(game.lower(), bot.lower(), seed, max_moves)
    for played in played_games(game, games, bot, seed, pack, _options(option), max_moves):
        summary.add(played)
    print(msgspec.json.encode(summary).decode() if as_json else summary)


@app.command()
def solve(
    game: GameName,
    pack: Pack = None,
    fight: Annotated[
        str | None, Option(metavar="LIST", help='Solve one fight against a list such as "W D D C".')
    ] = None,
    en: Annotated[int | None, Option(min=1, max=100, metavar="N", help="The enemy's endurance in that fight.")] = None,
    st: Annotated[
        int | None, Option(min=1, max=100, metavar="N", help="Your stamina in that fight, or at the quest's start.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Say whether a game without dice can be won, and how."""
    chosen = edition(game, pack, sound=False)
    if chosen.game.solve is None:
        raise DelvekitError(f"{chosen.game.title} has dice, so it cannot be solved. Try simulate.")
    report = chosen.game.solve(chosen.rules, {"fight": fight, "en": en, "st": st})
    print(msgspec.json.encode(report.data).decode() if as_json else report.text)


@pack_app.command()
def generate(
    game: GameName,
    folder: Annotated[Path, Argument(metavar="DIR", help="A new folder for the pack.")],
    seed: Annotated[int | None, Option(metavar="N", help="The same seed gives the same quest.")] = None,
    difficulty: Annotated[str, Option(metavar="LEVEL", help="easy, fair or hard.")] = "fair",
) -> None:
    """Make a new quest that is proven winnable."""
    write_pack(folder, generated_edition(game, seed, difficulty).files)
    print(check_pack(folder))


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
