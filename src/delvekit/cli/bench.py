"""The commands that measure an adventure. Each imports what is heavy only when it runs."""

from pathlib import Path
from signal import Signals
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from delvekit.cli.flags import PACE_HELP, AdventureId, GameName, Json, Options, Pack, app, chosen_edition, named_values
from delvekit.cli.streams import print_json
from delvekit.core.errors import DelvekitError
from delvekit.core.rules import Report
from delvekit.play.catalogue import edition

if TYPE_CHECKING:
    from delvekit.lab.driver import Driver

BotName = Annotated[str, Option(metavar="NAME", help="random, skilled, or your own as module:name.")]
FirstSeed = Annotated[int, Option(metavar="N", help="The first game's seed. Each later game has the next.")]
Jobs = Annotated[int | None, Option(min=1, max=61, metavar="N", help="Processes. By default, one a core.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")]
MaxMoves = Annotated[int, Option(min=1, metavar="N", help="A longer game counts as unfinished.")]
Page = Annotated[Path | None, Option(metavar="FILE.html", help="Write a page with plots.")]
SET_HELP = "Compare with a changed figure, such as items.dagger.cost=8, or sweep a range such as 2..10 or 2..10:2."


@app.command()
def simulate(
    game: GameName,
    games: Annotated[int, Option(min=1, metavar="N", help="How many games to play.")] = 1000,
    bot: BotName = "skilled",
    seed: FirstSeed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    pack: Pack = None,
    adventure: AdventureId = None,
    against: Annotated[Path | None, Option(metavar="PATH", help="Compare with this pack, on the same seeds.")] = None,
    characters: Annotated[bool, Option("--characters", help="Compare the ready characters.")] = False,
    changes: Annotated[list[str] | None, Option("--set", metavar="PATH=VALUE", help=SET_HELP)] = None,
    target: Annotated[str | None, Option(metavar="RATE", help="Search that range for a win rate, such as 50%.")] = None,
    keep: Annotated[int | None, Option(metavar="SEED", help="Play only this seed's game, and save it.")] = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Where to keep it. By default, GAME-SEED.delve.")] = None,
    option: Options = None,
    max_moves: MaxMoves = 5000,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write a row for each game.")] = None,
    report: Page = None,
    as_json: Json = False,
    pace: Annotated[str, Option(metavar="brisk|full", help=PACE_HELP)] = "full",
) -> None:
    """Have a bot play many games, and say why it loses."""
    from delvekit.lab import report_page, reports, simulate
    from delvekit.lab.driver import Driver
    from delvekit.lab.outputs import Outputs

    _at_most_one({"--against": against, "--characters": characters, "--set": changes or target})
    for flag, given in {"--target": target, "--csv": csv, "--report": report}.items():
        _at_most_one({"--keep": keep is not None, flag: given})
    if save and keep is None:
        raise DelvekitError("--save needs --keep SEED, to say which game to save.")
    chosen, what_if = chosen_edition(game, pack, adventure), None
    label = str(pack or adventure or "bundled")
    plan = simulate.plan(chosen, label, bot, seed, games, max_moves, named_values(option), pace)
    if characters:
        plan = simulate.of_characters(plan)
    elif against:
        plan = simulate.against(plan, chosen_edition(game, against), str(against))
    elif changes or target is not None:
        from delvekit.lab.what_if import WhatIf

        what_if = WhatIf(chosen, changes or (), target)
        plan = what_if.plan(plan)
    if keep is not None:
        kept = [row._asdict() | {"file": str(path)} for row, path in simulate.keep(plan, keep, save)]
        return _answer(Report({"kept": kept}, reports.kept(kept)), as_json)
    with Outputs(csv, report) as outputs:
        driver, run = Driver(jobs, scheduler), what_if.run if what_if else simulate.run
        tally = run(plan._replace(is_traced=bool(report)), driver, outputs.row)
        summary = tally.summary() | (what_if.summary(tally) if what_if else {})
        summary["findings"] = reports.findings(summary)
        outputs.page(lambda: report_page.of_simulation(chosen, tally, summary))
    _answer(Report(summary, reports.words(summary)), as_json)
    return _end(driver)


@app.command()
def balance(
    game: GameName,
    games: Annotated[int, Option(min=1, metavar="N", help="The games for each comparison.")] = 200,
    only: Annotated[
        list[str] | None, Option(metavar="KIND|ID", help="Weigh only these, such as item, creature or dagger.")
    ] = None,
    bot: BotName = "skilled",
    seed: FirstSeed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    pack: Pack = None,
    adventure: AdventureId = None,
    option: Options = None,
    max_moves: MaxMoves = 5000,
    report: Page = None,
    as_json: Json = False,
) -> None:
    """Say what each item, talent, spell, class, hero and creature does to the win rate."""
    from delvekit.lab import balance, report_page, simulate
    from delvekit.lab.driver import Driver
    from delvekit.lab.outputs import Outputs

    chosen = chosen_edition(game, pack, adventure)
    plan = simulate.plan(chosen, "", bot, seed, games, max_moves, named_values(option), "full")
    weighing = balance.Balance(plan, only or ())
    with Outputs(None, report) as outputs:
        driver = Driver(jobs, scheduler)
        weighing.run(driver)
        summary = weighing.summary()
        outputs.page(lambda: report_page.of_balance(chosen, summary))
    _answer(Report(summary, balance.words(summary)), as_json)
    _end(driver)


def _at_most_one(flags: dict[str, object]) -> None:
    given = [flag for flag, value in flags.items() if value]
    if len(given) > 1:
        raise DelvekitError(f"Give either {given[0]} or {given[1]}.")


def _end(driver: "Driver") -> None:
    if isinstance(driver.stopped_by, Signals):
        raise typer.Exit(128 + driver.stopped_by)
    if driver.stopped_by:
        raise driver.stopped_by


@app.command()
def odds(
    game: GameName,
    hero: Annotated[str, Option(metavar="CV/END", help="The hero's combat value and endurance.")],
    foe: Annotated[str, Option(metavar="CV/END", help="The foe's, or the id of one of the pack's creatures.")],
    talent: Annotated[list[str] | None, Option(metavar="NAME", help="Such as skin-of-the-teeth.")] = None,
    weapon: Annotated[str | None, Option(metavar="NAME", help="Such as dagger.")] = None,
    flash: Annotated[int, Option(min=0, max=9, metavar="N", help="Flash charges, thrown as soon as may be.")] = 0,
    pack: Pack = None,
    adventure: AdventureId = None,
    as_json: Json = False,
) -> None:
    """Give the exact chances of a fight."""
    chosen = chosen_edition(game, pack, adventure)
    if chosen.game.odds is None:
        raise DelvekitError(f'For {chosen.game.title}, type "odds" in a game.')
    flags = {"hero": hero, "foe": foe, "talents": talent or [], "weapon": weapon, "flash": flash}
    _answer(chosen.game.odds(chosen.rules, flags), as_json)


@app.command()
def solve(
    game: GameName,
    pack: Pack = None,
    adventure: AdventureId = None,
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
    chosen = edition(game, pack, sound=False, adventure=adventure)
    if chosen.game.solve is None:
        raise DelvekitError(f"{chosen.game.title} has dice, so it cannot be solved. Try simulate.")
    flags = {"fight": fight, "en": en, "st": st, "cave": cave, "hero": hero, "budget": budget}
    _answer(chosen.game.solve(chosen.rules, flags), as_json)


def _answer(report: Report, as_json: bool) -> None:
    if as_json:
        print_json(report.data)
    else:
        print(report.text)
