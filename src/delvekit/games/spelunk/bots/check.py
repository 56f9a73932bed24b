"""The check of a pack: that it is whole, and that each cave's hero can win it."""

from delvekit.core.grammar import counted
from delvekit.core.rules import PackFiles
from delvekit.games.spelunk.bots import roaming, solver
from delvekit.games.spelunk.content.book import Book, bundled
from delvekit.games.spelunk.content.check import Pack, checked
from delvekit.games.spelunk.content.schema import Cache, Cave, Content, Lair
from delvekit.packs.files import Unfair

BUDGET = 60_000
"""The positions for each cave. It is small, since a pack is checked whenever a game starts on it."""
NEAR_MISS = "pulling up onto a ledge takes 1 Run, and one who Sinks cannot jump under water even with Mid-Air"


def check(files: PackFiles) -> str:
    """A bundled cave that a pack leaves as it is needs no proof: the project's tests give it one.

    If only its dwellers or its figures have changed, the rough proof will do, so that a small patch starts quickly.
    """
    pack, book = checked(files)
    content = pack.content
    for cave in content.caves:
        if not (_is_as_bundled(content, cave) or (cave in bundled().caves and _can_be_walked(book, cave))):
            _prove(pack, book, cave)
    if pack.faults:
        raise Unfair(pack.faults)
    sizes = f"{counted(len(content.caves), 'cave')}, {counted(len(content.monsters), 'monster')}"
    return pack.verdict(f"{content.name} is sound: {sizes}.")


def _can_be_walked(book: Book, cave: Cave) -> bool:
    try:
        return not roaming.obstacle(book, cave.id, book.heroes[cave.for_hero])
    except roaming.TooMuchWork:
        return False


def _prove(pack: Pack, book: Book, cave: Cave) -> None:
    """A cave is refused only if its hero could not even walk it. That they lose it is a warning: a party may win."""
    found, hero = solver.solve(book, cave.id, cave.for_hero, BUDGET, polish=0), book.heroes[cave.for_hero]
    if found.winnable:
        return
    try:
        problem = roaming.obstacle(book, cave.id, hero)
        is_hopeless = problem and roaming.obstacle(book, cave.id, hero, lenient=True)
    except roaming.TooMuchWork:
        problem = is_hopeless = ""
    if is_hopeless:
        pack.fault(cave, f"{hero.name} {problem}.")
    elif problem:
        pack.warn(cave, f"{hero.name} {problem}, since {NEAR_MISS}.")
    elif found.winnable is None:
        longer = f"delvekit solve spelunk --pack PATH --cave {cave.id}"
        pack.warn(cave, f'the check gave up on proving that {hero.name} can win. For a longer search, run "{longer}".')
    else:
        pack.warn(cave, f"by the real rules, alone and with the monsters fighting back, {hero.name} {found.reason}.")


def _is_as_bundled(content: Content, cave: Cave) -> bool:
    return cave in bundled().caves and _rests_on(content, cave) == _rests_on(bundled(), cave)


def _rests_on(content: Content, cave: Cave) -> set[object]:
    """All beside the cave itself that its proof reads."""
    kinds = {thing.monster for thing in cave.legend if isinstance(thing, Lair)}
    monsters = [monster for monster in content.monsters if monster.id in kinds]
    keys = {thing.treasure for thing in cave.legend if isinstance(thing, Cache)} | {it.drops for it in monsters}
    items = [item for item in content.treasures if item.id in keys]
    return {
        content.hazards,
        content.house,
        *(hero for hero in content.heroes if hero.id == cave.for_hero),
        *monsters,
        *items,
    }
