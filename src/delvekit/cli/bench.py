"""The commands that measure an adventure. Each imports what is heavy only when it runs."""

from pathlib import Path
from signal import Signals
from typing import Annotated

import typer
from typer import Option

from delvekit.cli.flags import PACE_HELP, GameName, Json, Options, Pack, app, chosen_edition, named_values
from delvekit.cli.streams import print_json
from delvekit.core.errors import DelvekitError
from delvekit.core.rules import Report
from delvekit.play.catalogue import edition


@app.command()
def simulate(
    game: GameName,
    games: Annotated[int, Option(min=1, metavar="N", help="How many games to play.")] = 1000,
    bot: Annotated[str, Option(metavar="NAME", help="random, skilled, or your own as module:name.")] = "skilled",
    seed: Annotated[int, Option(metavar="N", help="The first game's seed. Each later game has the next.")] = 0,
    jobs: Annotated[int | None, Option(min=1, max=61, metavar="N", help="Processes. By default, one a core.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    pack: Pack = None,
    against: Annotated[Path | None, Option(metavar="DIR", help="Compare with this pack, on the same seeds.")] = None,
    characters: Annotated[bool, Option("--characters", help="Compare the ready characters.")] = False,
    option: Options = None,
    max_moves: Annotated[int, Option(min=1, metavar="N", help="A longer game counts as unfinished.")] = 5000,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write a row for each game.")] = None,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Write a page with plots.")] = None,
    as_json: Json = False,
    pace: Annotated[str, Option(metavar="brisk|full", help=PACE_HELP)] = "full",
) -> None:
    """Have a bot play many games from quick-start."""
    from delvekit.lab import reports, simulate
    from delvekit.lab.outputs import Outputs

    for folder in filter(None, (pack, against)):
        chosen_edition(game, folder)
    plan = simulate.plan(game, bot, seed, games, max_moves, named_values(option), pack, against, characters, pace)
    with Outputs(csv, report) as outputs:
        tally = simulate.run(plan, jobs, scheduler, outputs.row)
        outputs.page(tally)
    _answer(Report(tally.summary(), reports.words(tally)), as_json)
    if isinstance(tally.stopped_by, Signals):
        raise typer.Exit(128 + tally.stopped_by)
    if tally.stopped_by:
        raise tally.stopped_by


@app.command()
def odds(
    game: GameName,
    hero: Annotated[str, Option(metavar="CV/END", help="The hero's combat value and endurance.")],
    foe: Annotated[str, Option(metavar="CV/END", help="The foe's, or the id of one of the pack's creatures.")],
    talent: Annotated[list[str] | None, Option(metavar="NAME", help="Such as skin-of-the-teeth.")] = None,
    weapon: Annotated[str | None, Option(metavar="NAME", help="Such as dagger.")] = None,
    flash: Annotated[int, Option(min=0, max=9, metavar="N", help="Flash charges, thrown as soon as may be.")] = 0,
    pack: Pack = None,
    as_json: Json = False,
) -> None:
    """Give the exact chances of a fight."""
    chosen = chosen_edition(game, pack)
    if chosen.game.odds is None:
        raise DelvekitError(f'For {chosen.game.title}, type "odds" in a game.')
    flags = {"hero": hero, "foe": foe, "talents": talent or [], "weapon": weapon, "flash": flash}
    _answer(chosen.game.odds(chosen.rules, flags), as_json)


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
    cave: Annotated[str | None, Option(metavar="ID", help="The cave to solve.")] = None,
    hero: Annotated[str | None, Option(metavar="ID", help="The hero to solve it for. By default, its own.")] = None,
    budget: Annotated[int | None, Option(min=1, metavar="N", help="Give up after this many positions.")] = None,
    as_json: Json = False,
) -> None:
    """Say whether a game without dice can be won, and how."""
    chosen = edition(game, pack, sound=False)
    if chosen.game.solve is None:
        raise DelvekitError(f"{chosen.game.title} has dice, so it cannot be solved. Try simulate.")
    flags = {"fight": fight, "en": en, "st": st, "cave": cave, "hero": hero, "budget": budget}
    _answer(chosen.game.solve(chosen.rules, flags), as_json)


def _answer(report: Report, as_json: bool) -> None:
    if as_json:
        print_json(report.data)
    else:
        print(report.text)
