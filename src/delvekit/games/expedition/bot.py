"""The skilled bot: it takes the dungeons in turn, spends each one's treasure in town, and rests when due."""

from collections.abc import Iterator, Sequence

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.core.grid import COMPASS, SIDES
from delvekit.core.rules import Strategy
from delvekit.games.expedition import lights, members, places, procedures, routes, world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.rules import Expedition
from delvekit.games.expedition.state import DAY, TOWN, Site, State

WORTH_THE_WALK, SPENT, PATIENCE = 150, 0.55, 7 * DAY


def skilled(rules: Expedition, *, rests: bool = True) -> Strategy:
    def choose(state: State, actions: Sequence[Action], dice: Dice) -> Action:
        legal = {action.id: action for action in actions}
        wishes = (
            ["begin", "close"] if state.tracker or not state.areas else _wishes(rules.book, state, list(legal), rests)
        )
        return next((legal[wish] for wish in wishes if wish in legal), actions[0])

    return choose


def restless(rules: Expedition) -> Strategy:
    """The same, but it never takes a Rest. It still sleeps."""
    return skilled(rules, rests=False)


def _strength(book: Book, state: State) -> float:
    full = sum(members.full_health(book, who) + who.armour for who in state.party)
    return sum(members.full_health(book, who) - who.wounds + who.armour - who.dented for who in state.up) / full


def _wishes(book: Book, state: State, legal: list[str], rests: bool) -> Iterator[str]:
    if state.phase == "meeting":
        yield from ("pass", "attack")
    if state.phase == "fight":
        worn = (
            who for who in state.up if not who.zone and members.health(book, state, who) + who.armour - who.dented <= 4
        )
        fresh = (
            who for who in state.up if who.zone == 1 and members.health(book, state, who) + who.armour - who.dented > 7
        )
        yield from (*(f"step:{who.id}:0" for who in fresh), *(f"step:{who.id}:1" for who in worn))
        spells = (key for key in legal if key.startswith("cast:") and book.spells[key.split(":")[2]].does == "bolt")
        yield from (*spells, "bout")
    yield "careful"
    if any(who.wounds >= 4 for who in state.up):
        yield from (
            key
            for key in legal
            if key.startswith("heal:") or (key.startswith("cast:") and book.spells[key.split(":")[2]].does == "mend")
        )
    if state.indoors and not state.lit:
        yield from ("light:lantern", "light:torch", "light:candle", "grope")
    if state.at == TOWN and not state.lost_since:
        yield from _in_town(book, state, legal)
    hurt = _strength(book, state) < SPENT or len(state.up) < len(state.party)
    if rests and procedures.before_rest(state) <= 0 and not (state.indoors and state.at[1:] == (0, 0) and hurt):
        yield "rest"
    yield from (_in_dungeon if state.indoors else _outdoors)(book, state, hurt)


def _target(book: Book, state: State) -> str:
    """Each dungeon in turn, until it is looted or has taken too long."""
    for tier, dungeon in enumerate(book.dungeons, 1):
        if not places.looted(book, state, dungeon) and state.minute < tier * PATIENCE:
            return dungeon
    return book.content.dungeons[-1].id


def _going_home(book: Book, state: State) -> bool:
    starving = min(state.have("ration"), state.have("water")) < len(state.party) and state.gold + state.treasure > 30
    unlit = not lights.best(state) and not state.light
    done = not state.indoors or places.looted(book, state, state.at[0])
    rich = state.treasure >= WORTH_THE_WALK and done and not _begun(book, state)
    return state.prize or starving or rich or unlit or len(state.party) < state.started_with - 1


def _begun(book: Book, state: State) -> bool:
    return places.visited(state, (_target(book, state), 0, 0))


def _in_town(book: Book, state: State, legal: list[str]) -> Iterator[str]:
    yield "rumour"
    yield from (key for key in legal if key.startswith("join:"))
    yield "restock"
    yield "carouse"
    if state.stint or state.stint_beyond or _strength(book, state) < 1 or not lights.best(state):
        yield "sleep"


def _outdoors(book: Book, state: State, hurt: bool) -> Iterator[str]:
    entrance = next((cell for cell, key in state.entrances.items() if key == _target(book, state)), (0, 0))
    goal = (0, 0) if _going_home(book, state) else entrance
    if hurt or (state.at[1:] == goal and _strength(book, state) < 0.85 and state.have("ration") >= len(state.party)):
        yield "sleep"
    yield "retrace"
    if state.at[1:] == goal:
        yield "enter"

    def remove(side: int) -> tuple[int, bool]:
        there = world.beside(state.at, side)
        return world.hexes_apart(there[1:], goal), not places.known_ground(state, there)

    yield from (world.HEX_WAYS[side] for side in sorted(range(6), key=remove))


def _in_dungeon(book: Book, state: State, hurt: bool) -> Iterator[str]:
    walks, last = routes.walks(book, state), world.last_room(book, state.at[0])
    if (
        hurt
        or _going_home(book, state)
        or state.at[0] != _target(book, state)
        or not state.lit
        or members.weariness(state) > 1
    ):
        yield from ("leave", *walks.get((state.at[0], 0, 0), ())[:1])
    place = book.places[state.area.place]
    if place.treasure and state.at[0] != book.content.dungeons[-1].id:
        yield "search"
    yield from walks.get(last, ())[:1]

    def promise(way: tuple[Site, int]) -> float:
        there = world.beside(*way)
        return (
            len(walks[way[0]]) / 2
            + last[1]
            - there[1]
            + last[2]
            - there[2]
            + (state.areas[way[0]].doors[way[1]] == "L") / 2
        )

    onward = [
        (site, side)
        for site in walks
        for side in SIDES
        if state.areas[site].doors[side] != "W" and world.beside(site, side) not in walks
    ]
    if onward:
        site, side = min(onward, key=promise)
        yield from (*walks[site][:1], COMPASS[side], f"force:{COMPASS[side]}")
    yield from ("leave", *walks.get((state.at[0], 0, 0), ())[:1])
