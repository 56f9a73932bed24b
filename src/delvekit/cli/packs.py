"""The commands that make and check packs. Each imports what is heavy only when it runs."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from delvekit.cli.flags import AdventureId, GameName, Options, app, named_values
from delvekit.cli.streams import print_data, print_json
from delvekit.core.rules import PackFiles
from delvekit.packs.files import MANIFEST, depth_of, game_of, write_pack
from delvekit.play.catalogue import check_pack, exported, game_type, generated_edition, imported, starter
from delvekit.play.library import as_typed

pack_app = typer.Typer(help="Work with adventure packs.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(pack_app, name="pack")
NewFolder = Annotated[Path, Argument(metavar="DIR", help="A new folder for the pack.")]
PackPath = Annotated[Path, Argument(metavar="PATH", help="The pack: a folder, a .toml file or a .zip.")]


@pack_app.command()
def new(game: GameName, folder: NewFolder) -> None:
    """Write a small, commented pack that plays as it is."""
    from delvekit.packs.editors import with_schema

    _write(folder, with_schema(starter(game), game_type(game).schema))


@pack_app.command()
def export(game: GameName, folder: NewFolder, adventure: AdventureId = None) -> None:
    """Write a bundled adventure out as a pack, to read or change."""
    _write(folder, exported(game, adventure))


@pack_app.command()
def generate(
    game: GameName,
    folder: NewFolder,
    seed: Annotated[int | None, Option(metavar="N", help="The same seed gives the same pack.")] = None,
    difficulty: Annotated[str, Option(metavar="LEVEL", help="easy, fair or hard.")] = "fair",
    hero: Annotated[str | None, Option(metavar="ID", help="The hero that a cave is made for.")] = None,
    option: Options = None,
) -> None:
    """Make a new quest or cave that is proven winnable."""
    options = named_values(option) | ({"hero": hero} if hero else {})
    files = generated_edition(game, seed, difficulty, options, _show_progress).files
    _write(folder, tuple(file for file in files if not depth_of(file[0])))


@pack_app.command("import")
def import_file(
    kind: Annotated[str, Argument(metavar="KIND", help="The kind of file: one-page-dungeon.")],
    file: Annotated[Path, Argument(metavar="FILE", help="The file that the other program saved.")],
    folder: NewFolder,
    seed: Annotated[int, Option(metavar="N", help="Another seed stocks it with other creatures and treasure.")] = 0,
) -> None:
    """Make a pack from a map that another program drew."""
    _write(folder, imported(kind, file, seed))


@pack_app.command()
def check(folder: PackPath) -> None:
    """Report every fault of a pack."""
    print(check_pack(folder))


@pack_app.command()
def preview(
    path: PackPath,
    port: Annotated[int | None, Option(min=0, max=65535, metavar="N", help="By default 8420, or any free one.")] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """See the whole adventure in a browser while you write it, and play from any place in it."""
    from delvekit.web.preview import preview as run_preview

    run_preview(path, port, open_browser=not no_browser)


@pack_app.command()
def schema(game: GameName) -> None:
    """Print a JSON Schema of the game's packs, for editors."""
    from delvekit.packs.editors import editor_schema

    print_json(editor_schema(game_type(game).schema), indent=2)


@pack_app.command()
def reference(game: GameName) -> None:
    """Print every key of the game's packs and what it means, in Markdown."""
    from delvekit.packs.reference import reference as in_markdown

    kind = game_type(game)
    print_data(in_markdown(kind.title, kind.schema))


def _write(folder: Path, files: PackFiles) -> None:
    write_pack(folder, files)
    print(check_pack(folder))
    path = as_typed(str(folder))
    print(f"It begins in {folder / MANIFEST}. To see it: delvekit pack preview {path}", file=sys.stderr)
    print(f"To play it: delvekit play {game_of(files)} --pack {path}", file=sys.stderr)


def _show_progress(news: str) -> None:
    if sys.stderr.isatty():
        print(news, file=sys.stderr)
