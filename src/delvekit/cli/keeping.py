"""The commands that look back: saves, records, replays and reviews. Each imports what it needs only when it runs."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from delvekit.cli.flags import Json, Plain, app
from delvekit.cli.streams import print_data, print_json
from delvekit.core.errors import DelvekitError
from delvekit.core.grammar import counted, harmless
from delvekit.play import library
from delvekit.play.catalogue import game_type
from delvekit.play.session import Session
from delvekit.terminal.screen import open_screen
from delvekit.terminal.table import Table

Save = Annotated[Path, Argument(metavar="FILE", help="A save, or its name.")]
saves_app = typer.Typer(rich_markup_mode=None)
app.add_typer(saves_app, name="saves")


@saves_app.callback(invoke_without_command=True)
def saves(
    context: typer.Context,
    search: Annotated[str, Option(metavar="WORDS", help="Only those that have all of these words.")] = "",
    sort: Annotated[str, Option(metavar="ORDER", help="latest, name, game, hero or moves.")] = "latest",
) -> None:
    """List the saved games, the latest first. Or rename, delete or restore one."""
    if context.invoked_subcommand:
        return
    from delvekit.play import shelf
    from delvekit.terminal.lists import save_lines

    found = shelf.entries(search, sort)
    none = "No save has those words" if search else "There are no saves"
    print(f"{'Saves' if found else none} in {library.home()}{':' if found else '.'}")
    for entry in found:
        print(*save_lines(entry), sep="\n  ")


@saves_app.command()
def rename(file: Save, name: Annotated[str, Argument(metavar="NAME", help="Its new name.")]) -> None:
    """Give a save another name."""
    from delvekit.play import shelf

    print(f"Renamed. To open it: {library.resume_command(shelf.rename(library.find(file), name))}")


@saves_app.command()
def delete(name: Annotated[str, Argument(metavar="NAME", help="A save in the folder of saves.")]) -> None:
    """Delete a save. Its record stays, and for 30 days it can be restored."""
    from delvekit.play import shelf

    path = shelf.called(name)
    way_back = "To take that back: delvekit saves restore" if shelf.delete(path) else "The disk is too full to keep it."
    print(f"Deleted {library.id_of(path)}. {way_back}")


@saves_app.command()
def restore(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="By default, the last one deleted.")] = None,
) -> None:
    """Bring back a deleted save."""
    from delvekit.play import shelf

    print(f"Restored. To open it: {library.resume_command(shelf.restore(name))}")


@saves_app.command()
def purge() -> None:
    """Remove the deleted saves for good, to make room."""
    from delvekit.play import shelf

    count = len(shelf.deleted())
    shelf.empty_bin()
    print(f"Removed for good: {counted(count - len(shelf.deleted()), 'deleted save')}.")


@app.command()
def records(
    game: Annotated[str | None, Argument(metavar="[GAME]", help="Only this game's.")] = None,
    as_json: Json = False,
    every: Annotated[bool, Option("--all", help="List every game, and not only the latest.")] = False,
    book: Annotated[bool, Option("--book", help="List the creatures and places met so far.")] = False,
    export: Annotated[Path | None, Option(metavar="FILE", help="Write all records to a new file.")] = None,
    merge: Annotated[Path | None, Option(metavar="FILE", help="Add the records that another device exported.")] = None,
) -> None:
    """Show the finished games, the newest first, with bests and streaks."""
    from delvekit.play import hall, ledger
    from delvekit.terminal.lists import book_lines, hall_lines

    if (export or merge) and (game or as_json or every or book):
        raise DelvekitError("--export and --merge move all of the records, and take no other flag or game.")
    if merge:
        with merge.open("rb") as file:
            new, offered = ledger.merge(file.read(ledger.MOST_BYTES + 1), harmless(merge))
        print(f"Merged {counted(offered, 'record')}, of which {new} {'was' if new == 1 else 'were'} new.")
    if export:
        data = ledger.exported()
        with export.open("xb") as out:
            out.write(data)
        print(f"The records are in {harmless(export)}. On another device, give that file to: delvekit records --merge")
    if export or merge:
        return
    found = hall.hall(game_type(game).name if game else None)
    for problem in found.problems:
        print(problem, file=sys.stderr)
    if as_json:
        print_json(found)
    else:
        print(*(book_lines(found) if book else hall_lines(found, every=every)), sep="\n")


@app.command()
def replay(context: typer.Context, file: Save, plain: Plain = False) -> None:
    """Step through a game, and play on from any move in a new save."""
    from delvekit.play.journal import journal
    from delvekit.play.replay import reel
    from delvekit.terminal.replay import watch

    session, screen = Session.resume(library.find(file)), open_screen(plain or context.obj)
    if (moves := reel(session)).first == moves.last > 0:
        print_data(f"{journal(session.game)}\n{moves.why_no_more}\n")
    elif branch := watch(session, screen):
        Table(branch, screen).play()


@app.command()
def review(
    context: typer.Context,
    file: Save,
    seconds: Annotated[float, Option(min=0, max=86400, metavar="N", help="How long to go on refining it.")] = 15,
    plain: Plain = False,
    as_json: Json = False,
) -> None:
    """Where did it go wrong? The chance to win along a finished game, and its turning points."""
    from delvekit.terminal.review import Background, show

    work = Background(Session.resume(library.find(file)))
    findings = work.wait(seconds)
    work.stop()
    if as_json:
        print_json(findings)
    else:
        show(findings, open_screen(plain or context.obj))
