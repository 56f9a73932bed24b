"""Planning a simulation, playing it, and keeping one of its games."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from delvekit.core.dice import checked_seed
from delvekit.core.errors import DelvekitError
from delvekit.lab.batch import Batch, Plan, Row, Variant, opened, play_batch, played_out, player
from delvekit.lab.driver import Driver
from delvekit.lab.tally import Tally
from delvekit.play.catalogue import Edition, edition_of
from delvekit.play.game import begin, checked_pace
from delvekit.play.library import SUFFIX


def plan(
    chosen: Edition, label: str, bot: str, seed: int, games: int, move_limit: int, options: dict[str, str], pace: str
) -> Plan:
    """With one variant. A bad bot, seed or option is refused here, before any worker starts."""
    player(chosen.game.name, bot, checked_seed(seed))
    begin(chosen, seed, options)
    variants = (Variant(label, chosen.files),)
    return Plan(chosen.game.name, bot, seed, games, move_limit, options, variants, checked_pace(pace))


def of_characters(plan: Plan) -> Plan:
    chosen = edition_of(plan.game, plan.variants[0].files)
    ready = [action.id for action in begin(chosen, plan.seed, plan.options).actions() if action.id.startswith("ready:")]
    if not ready:
        raise DelvekitError(f"{chosen.game.title} has no ready characters.")
    return plan._replace(variants=tuple(Variant(key.removeprefix("ready:"), chosen.files, key) for key in ready))


def against(plan: Plan, other: Edition, label: str) -> Plan:
    begin(other, plan.seed, plan.options)
    first = plan.variants[0]
    return plan._replace(variants=(first, Variant(f"{label} again" if label == first.label else label, other.files)))


def run(plan: Plan, driver: Driver, each_row: Callable[[Row], None] = lambda _: None, title: str = "Playing") -> Tally:
    """If the driver is stopped, it has the games that had finished."""
    tally = Tally(plan)

    def batch(numbers: range) -> Batch:
        return Batch(numbers, None if tally.unseen is None else frozenset(tally.unseen))

    for played in driver.run(title, plan.games, partial(play_batch, plan), batch):
        tally.add(played)
        for row in played.rows:
            each_row(row)
    tally.is_interrupted = driver.stopped_by is not None
    return tally


def keep(plan: Plan, seed: int, first: Path | None) -> Iterator[tuple[Row, Path]]:
    """Play one seed's game for each variant, and save it. The later files are numbered, and none replaces another."""
    first = first or Path(f"{plan.game}-{checked_seed(seed)}{SUFFIX}")
    paths = [first, *(first.parent / f"{first.stem}-{n}{first.suffix}" for n in range(2, len(plan.variants) + 1))]
    for path in filter(Path.exists, paths):
        raise DelvekitError(f"{path} exists already, and is left as it is. Name another file with --save.")
    for variant, path in zip(plan.variants, paths, strict=True):
        game = opened(plan, edition_of(plan.game, variant.files), variant.start, checked_seed(seed))
        ending = played_out(plan, game, seed)
        game.save(path, overwrite=False)
        yield Row(seed, variant.label, game.outcome or "unfinished", game.moves, *ending), path
