"""The application, and the flags that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from delvekit.core.errors import DelvekitError, quoted
from delvekit.play.catalogue import Edition, edition, game_names, pack_warnings

app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)

GameName = Annotated[
    str, Argument(metavar="GAME", help="The game's name, such as torchlight.", autocompletion=game_names)
]
Plain = Annotated[bool, Option("--plain", help="Lines of words only, for screen readers.")]
Pack = Annotated[Path | None, Option(metavar="PATH", help="A designer's adventure: a folder, .toml file or .zip.")]
AdventureId = Annotated[str | None, Option(metavar="ID", help="One of the game's bundled adventures.")]
Options = Annotated[
    list[str] | None, Option("--option", metavar="NAME=VALUE", help="One of the game's options, such as mode=free.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]
PACE_HELP = "With 'brisk', errands and standing orders do the chores. With 'full', you make every move."
DICE_HELP = "With 'table', you roll real dice and type what they show."


def named_values(pairs: list[str] | None) -> dict[str, str]:
    options = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise DelvekitError(f"--option takes NAME=VALUE, not {quoted(pair)}.")
        options[name.strip().lower()] = value.strip()
    return options


def chosen_edition(game: str, pack: Path | None, adventure: str | None = None) -> Edition:
    """The game with its pack, whose warnings go to standard error."""
    chosen = edition(game, pack, adventure=adventure)
    for warning in pack_warnings(pack) if pack else ():
        print(warning, file=sys.stderr)
    return chosen
