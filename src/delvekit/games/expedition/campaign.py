"""The campaign, where the program is the referee: what the party may do in town, wilderness and dungeon."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from delvekit.core.actions import Action, Text
from delvekit.core.grammar import capital, counted
from delvekit.core.grid import COMPASS, SIDES
from delvekit.games.expedition import combat, members, muster, procedures, world
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.members import Turn
from delvekit.games.expedition.procedures import DAY, FUEL, HOUR
from delvekit.games.expedition.state import TOWN, Member, Site, State
from delvekit.games.expedition.world import HEX_WAYS

STALE_TRAIL, PRIZE_FINDS, ALMS = 3, 4, 3
TRY = Action("try", "Try something (takes time)", "Here", fields=(Text("what", "What do you try?", "Look about", 80),))
Answers = Mapping[str, Any]


def name_of(book: Book, state: State, site: Site) -> str:
    area = state.areas.get(site)
    if area is None or site == TOWN:
        return book.content.town.name if area else "dark" if site[0] else "unknown"
    if not site[0] and site[1:] in state.entrances:
        return book.dungeons[state.entrances[site[1:]]].name
    return (
        book.places[area.place].name
        if area.place
        else "road"
        if site[1:] in state.roads
        else book.terrains[area.kind].name
    )


def description(book: Book, state: State) -> str:
    """What the light touches, and nothing beyond it."""
    if state.lost_since or (state.indoors and not state.lit):
        return "The party cannot tell where it is." if state.lost_since else "It is too dark to see."
    area, (dungeon, x, y) = state.area, state.at
    if state.at == TOWN or (not dungeon and (x, y) in state.entrances):
        return book.dungeons[state.entrances[x, y]].text if state.at != TOWN else book.content.town.text
    if area.place:
        return book.places[area.place].text + (f" {book.secrets[area.secret].clue}" if area.secret else "")
    texts = book.terrains[area.kind].text
    return texts[(x * 3 + y * 5) % len(texts)]


def _is_safe_way(state: State, there: Site) -> bool:
    return there == TOWN or there[1:] in state.roads or (there in state.areas and state.areas[there].visited)


def ways(book: Book, state: State) -> Iterator[Action]:
    if not state.indoors:
        for side, way in enumerate(HEX_WAYS):
            there = world.beside(state.at, side)
            if state.lost_since:
                yield Action(way, capital(way), "Go")
            elif world.on_map(book, there):
                risk = (
                    ", by road" * (there[1:] in state.roads and bool(state.areas[there].place))
                    if _is_safe_way(state, there)
                    else f" (Check {book.terrains[state.areas[there].kind].difficulty})"
                )
                yield Action(way, f"{capital(way)}: {name_of(book, state, there)}{risk}", "Go")
    elif state.lost_since:
        yield Action("grope", "Grope along the wall", "Go")
    else:
        for side in SIDES:
            door, there = state.area.doors[side], world.beside(state.at, side)
            seen = there in state.areas and state.areas[there].visited
            if door == "L" and state.lit:
                check = "" if _picker(book, state) else " and a Check"
                yield Action(
                    f"force:{COMPASS[side]}",
                    f"{capital(COMPASS[side])}: open the locked door (a Round{check})",
                    "Go",
                )
            elif door == "O" and (state.lit or seen):
                note = ", unexplored" * (not seen) + " (Check, in the dark)" * (not state.lit)
                yield Action(
                    COMPASS[side],
                    f"{capital(COMPASS[side])}: {name_of(book, state, there)}{note}",
                    "Go",
                )


def actions(book: Book, state: State) -> Iterator[Action]:
    if state.phase == "trap":
        yield from (
            Action("careful", "Pick a way past (a Round)"),
            Action("hurry", "Hurry past (a Check, with advantage)"),
        )
        return
    yield from ways(book, state)
    found, area = not state.lost_since, state.areas[state.lost_since or state.at]
    if found and (state.at[1:] == (0, 0) if state.indoors else state.at[1:] in state.entrances):
        yield (
            Action("leave", "Go out to the open air", "Go")
            if state.indoors
            else Action(
                "enter",
                f"Go down into {name_of(book, state, state.at)}"
                + ", with no light" * (not procedures.best_light(state)),
                "Go",
            )
        )
    if found and area.trail:
        age = state.minute // DAY - area.trail[1]
        yield Action(
            "track",
            f"Follow a trail {HEX_WAYS[area.trail[0]]}, "
            + (f"{counted(age, 'day')} old" if age else "made today")
            + " (Check)" * (age >= STALE_TRAIL),
            "Go",
        )
    if (
        found
        and area.place
        and (state.lit if state.indoors else not procedures.benighted(state) or procedures.best_light(state))
        and state.at[1:] not in (() if state.indoors else state.entrances)
    ):
        if left := book.places[area.place].search - area.searched:
            dark = ", burning a light" * procedures.benighted(state)
            yield Action("search", f"Search ({counted(left, procedures.unit(state))} to go{dark})", "Here")
        yield TRY
    if found and state.at == TOWN:
        yield from _town(book, state)
    else:
        yield from _resting(state)
    if state.indoors:
        yield from lights(state)
    yield from combat.powers(book, state, ("mend", "feast", "glow" * state.indoors))
    yield from (muster.order_action(state), muster.NOTE)


def lights(state: State) -> Iterator[Action]:
    for light, fuel in FUEL.items():
        if (light != state.light or (state.tracker and state.have(fuel))) and procedures.can_light(state, light):
            yield Action(
                f"light:{light}",
                f"Light {'the' if light == 'lantern' else 'a'} {light} ({state.have(fuel)} spare)",
                "Light",
            )
    if state.light == "lantern":
        yield Action("shutter", "Open the lantern" if state.shuttered else "Shutter the lantern", "Light")


def _resting(state: State) -> Iterator[Action]:
    camped, equipped = state.at[1:] in state.camps and not state.lost_since, state.have("camp") >= len(state.party)
    stale, gear = camped and procedures.safe_hours(state, state.at[1:]) <= 0, counted(len(state.party), "Camp item")
    if state.indoors:
        cost = " (a lasting -1)" * (state.rests >= state.house.whole_rests)
    elif camped:
        cost = " in the old camp (risks a catastrophe)" if stale else " in camp"
    else:
        cost = f" in a new camp ({gear})" if equipped and not state.lost_since else " rough (risks a catastrophe)"
    yield Action("rest", f"Rest for {counted(state.house.rest_length, procedures.unit(state))}{cost}", "Rest")
    if not state.indoors:
        yield Action("sleep", f"Sleep for {counted(procedures.night_length(state) // HOUR, 'hour')}{cost}", "Rest")
        if stale and equipped:
            yield Action("camp", f"Set up a fresh camp ({gear})", "Rest")


def _town(book: Book, state: State) -> Iterator[Action]:
    if state.rumours < len(book.dungeons):
        yield Action("rumour", "Listen for a rumour", "Town")
    yield Action("restock", "Buy the usual supplies, then armour", "Town")
    yield muster.shop(book, state)
    if any(state.supplies.values()):
        yield muster.unloading(book, state)
    if state.treasure:
        yield Action("carouse", f"Spend all {state.treasure} treasure, for experience", "Town")
    yield Action("sleep", "Sleep at the inn", "Town")
    yield from muster.recruits(book, state) if len(state.party) < state.started_with else ()


def play(turn: Turn, action: str, values: Answers) -> None:
    book, state = turn.book, turn.state
    verb, _, key = action.partition(":")
    if action in HEX_WAYS and not state.indoors:
        _march(turn, HEX_WAYS.index(action), guided=False)
    elif action in COMPASS or action == "grope":
        _walk(turn, action)
    elif verb in ("rest", "sleep"):
        _rest(turn, overnight=verb == "sleep")
    elif verb in ("heal", "cast"):
        who, _, spell = key.partition(":")
        combat.use_power(turn, next(member for member in state.party if member.id == who), spell)
        if spell:
            _look_about(turn)
            _spend_time(turn)
    elif verb in ("search", "try") and procedures.benighted(state):
        procedures.kindle(turn, procedures.best_light(state))
        VERBS[verb](turn, values.get("what", ""))
        state.light = ""
    elif verb in ("light", "shutter"):
        tend_light(turn, key)
        _look_about(turn)
    elif verb in ("shop", "restock"):
        muster.buy(turn, values or muster.usual_kit(book, state))
    elif verb == "unload":
        muster.unload(turn, values)
    elif verb == "carouse":
        turn.say("The town will talk of it for years.")
        muster.spend(turn, state.treasure)
    else:
        VERBS[verb](turn, key or values.get("what", ""))


def tend_light(turn: Turn, light: str) -> None:
    if light:
        procedures.kindle(turn, light)  # type: ignore[arg-type]
    else:
        turn.state.shuttered = not turn.state.shuttered
        turn.say("The lantern is {}.", "shuttered" if turn.state.shuttered else "opened")


def _vanguard(state: State) -> Member:
    return min(state.up, key=lambda who: list(muster.POSTS).index(who.post))


def _march(turn: Turn, side: int, *, guided: bool) -> None:
    """Off a road, a trail or known ground, a failed Check loses the party until it meets a place that it knows."""
    book, state = turn.book, turn.state
    there = world.beside(state.at, side)
    sure = guided or state.lost_since or _is_safe_way(state, there)
    if (
        sure
        or turn.check(
            _vanguard(state), None, "a Check to keep the way", book.terrains[state.areas[there].kind].difficulty
        ).passed
    ):
        if state.lost_since and (_is_safe_way(state, there) or there[1:] in state.entrances):
            state.lost_since = None
            turn.say("The party knows this place.", tone="good")
    else:
        there = world.beside(state.at, (side + 2 * turn.dice.secret(2) - 3) % 6)
        state.lost_since = None if _is_safe_way(state, there) else state.at
        turn.say(
            "The party strays to one side of {}."
            + " It is lost until it meets a road or a place that it knows." * bool(state.lost_since),
            HEX_WAYS[side],
            tone="note",
        )
    if world.on_map(book, there):
        state.came_from, state.at = state.at, there
    if state.lost_since:
        turn.say("An hour passes, in country that nobody knows.", tone="place")
    procedures.explore(turn)
    _arrive(turn)


def _walk(turn: Turn, action: str) -> None:
    state = turn.state
    there = state.at if action == "grope" else world.beside(state.at, COMPASS.index(action))
    if action == "grope" or not (state.lit or turn.check(_vanguard(state), None, "a Check to keep the way").passed):
        known = [
            to
            for side in SIDES
            if state.area.doors[side] == "O"
            and (to := world.beside(state.at, side)) in state.areas
            and state.areas[to].visited
        ]
        state.lost_since, there = (
            state.lost_since or state.at,
            known[turn.dice.secret(len(known)) - 1] if known else state.at,
        )
        turn.say("The party blunders on in the dark.", tone="note")
    state.came_from, state.at = state.at, there
    if there[1:] == (0, 0):
        state.lost_since = None
    _arrive(turn, spending=True)


def _look_about(turn: Turn) -> None:
    """A torch or a lantern shows what the next rooms are. A candle shows only this one."""
    state = turn.state
    if state.indoors and state.lit:
        state.lost_since = None
        for side in SIDES if state.light != "candle" else ():
            if state.area.doors[side] == "O":
                world.glimpse(turn, world.beside(state.at, side))


def _arrive(turn: Turn, *, spending: bool = False) -> None:
    book, state = turn.book, turn.state
    new = not state.lost_since and not (state.at in state.areas and state.area.visited)
    if new:
        world.furnish(turn, state.at)
    if not state.lost_since:
        turn.say("{}.", name_of(book, state, state.at), tone="place")
        if not state.indoors:
            world.survey(turn, state.at)
        if new or state.indoors:
            turn.say("{}", description(book, state), tone="story" if new else "place")
    _look_about(turn)
    if spending:
        procedures.explore(turn)
    if state.at == TOWN:
        _come_home(turn)
    elif state.indoors and (dwellers := state.area.dwellers):
        combat.meet(turn, dwellers, wandering=False)
    elif state.indoors and state.area.trap:
        _trap(turn)
    else:
        _wanderers(turn)


def _wanderers(turn: Turn) -> None:
    state = turn.state
    if state.at == TOWN or _lingered(turn):
        return
    if state.phase == "roaming" and procedures.wanderers(
        turn, on_road=not state.lost_since and state.at[1:] in state.roads
    ):
        combat.meet(turn, combat.roll_band(turn), wandering=True)


def _lingered(turn: Turn) -> bool:
    """Dwellers who were left in the room have a fresh chance to notice a party that spends time there."""
    state = turn.state
    if state.indoors and (dwellers := state.area.dwellers) and procedures.noticed(turn):
        combat.meet(turn, dwellers, wandering=False, seen=True)
        return True
    return False


def _come_home(turn: Turn) -> None:
    members.revive(turn)
    if turn.state.prize:
        turn.end("won", turn.book.content.town.ending)


def _trap(turn: Turn) -> None:
    """Scouts are warned in time. Without them, the warning comes with the first step."""
    trap = turn.book.traps[turn.state.area.trap]
    turn.say("{}", trap.warning, tone="note")
    if any(who.post == "flank" for who in turn.state.up):
        turn.state.phase = "trap"
    else:
        _cross(turn, 0)


def _cross(turn: Turn, edge: int | None) -> None:
    state, trap = turn.state, turn.book.traps[turn.state.area.trap]
    state.phase, state.areas[state.at], leader = "roaming", replace(state.area, trap=""), _vanguard(state)
    if edge is None:
        turn.say("The party finds the {}, and marks a safe way.", trap.name, tone="good")
        _spend_time(turn)
    elif not turn.check(
        leader, "proportion", "a Check to pass the trap", trap.difficulty, edge, bool(state.have("rope"))
    ).passed:
        turn.say("{}", trap.sprung, tone="bad")
        members.hurt(turn, leader, turn.throw(trap.damage, "the trap's damage"))


def _spend_time(turn: Turn) -> None:
    procedures.explore(turn)
    _wanderers(turn)


def _picker(book: Book, state: State) -> bool:
    return bool(state.have("lockpicks")) and any(book.classes[who.calling].talent == "locks" for who in state.up)


def _force(turn: Turn, way: str) -> None:
    state = turn.state
    if (
        _picker(turn.book, state)
        or turn.check(
            _vanguard(state), "proportion", "a Check to force the door", 15, bool(state.have("crowbar"))
        ).passed
    ):
        world.set_door(state, state.at, COMPASS.index(way), "O")
        turn.say("The door opens.", tone="good")
        _look_about(turn)
    _spend_time(turn)


def _threshold(turn: Turn, _: str) -> None:
    """A penalty carries across it."""
    state = turn.state
    state.indoors = not state.indoors
    if state.indoors:
        state.at = state.came_from = (state.entrances[state.at[1:]], 0, 0)
        if light := procedures.best_light(state):
            tend_light(turn, light)
        _arrive(turn, spending=True)
    else:
        state.at = state.came_from = ("", *next(cell for cell, key in state.entrances.items() if key == state.at[0]))
        state.light, state.shuttered = "", False
        turn.say("The party comes out under the sky.", tone="place")


def _treasure(turn: Turn, finds: int = 1) -> None:
    dungeon = turn.book.dungeons.get(turn.state.at[0], turn.book.content.dungeons[0])
    worth = turn.throw(dungeon.treasure, "the treasure") * finds
    turn.state.treasure += worth
    turn.say("It is worth {} gold.", worth, tone="good")


def _search(turn: Turn, _: str) -> None:
    """Never rolled: it succeeds after the place's number of Rounds or Turns."""
    book, state, area = turn.book, turn.state, turn.state.area
    place, state.areas[state.at] = book.places[area.place], replace(area, searched=area.searched + 1)
    if area.searched + 1 < place.search:
        turn.say("The party searches, and is not done yet.")
    else:
        turn.say("{}", place.found or "There is nothing here.")
        muster.gather(turn, place.supplies)
        if place.treasure:
            _treasure(turn)
    _spend_time(turn)


def claim_prize(turn: Turn) -> None:
    """Once its guardian is gone."""
    state = turn.state
    if (
        state.indoors
        and state.phase == "roaming"
        and not state.lost_since
        and state.area.prize
        and not state.area.dwellers
    ):
        state.areas[state.at], state.prize = (
            replace(state.area, prize=False),
            state.prize or state.at[0] == turn.book.content.dungeons[-1].id,
        )
        turn.say("{}", turn.book.dungeons[state.at[0]].prize, tone="note")
        _treasure(turn, PRIZE_FINDS)


def _try(turn: Turn, what: str) -> None:
    """A secret is found only by acting on its clue."""
    state, secret = turn.state, turn.book.secrets.get(turn.state.area.secret)
    words = {
        form
        for word in re.findall("[a-z]+", what.lower())
        for form in (word, word.removesuffix("s"), word.removesuffix("es"))
    }
    if secret is None or words.isdisjoint(secret.words):
        turn.say("Nothing comes of it.")
    else:
        turn.say("{}", secret.found, tone="good")
        state.areas[state.at] = replace(state.area, secret="")
        walls = [
            s
            for s in (1, 2, 0, 3)
            if secret.gives == "way"
            and state.indoors
            and state.area.doors[s] == "W"
            and world.on_map(turn.book, world.beside(state.at, s))
        ]
        if walls:
            world.set_door(state, state.at, walls[0], "O")
            turn.say("A way opens to the {}.", COMPASS[walls[0]], tone="good")
            _look_about(turn)
        else:
            _treasure(turn, 2)
    _spend_time(turn)


def _track(turn: Turn, _: str) -> None:
    """A trail keeps the party from straying, and leads to whoever made it, or to what they left."""
    state, trail = turn.state, turn.state.area.trail
    assert trail is not None
    state.areas[state.at] = replace(state.area, trail=None)
    if (
        state.minute // DAY - trail[1] >= STALE_TRAIL
        and not turn.check(_vanguard(state), None, "a Check to pick up the trail").passed
    ):
        _spend_time(turn)
        return
    _march(turn, trail[0], guided=True)
    if state.phase == "roaming" and state.at != TOWN:
        if turn.chance(3, "whether its makers are there"):
            combat.meet(turn, combat.roll_band(turn), wandering=True)
        else:
            turn.say("The trail ends at a hidden cache.", tone="good")
            muster.gather(turn, {"ration": len(state.party), "water": len(state.party), "camp": len(state.party)})


def _rest(turn: Turn, *, overnight: bool) -> None:
    state, sheltered, disaster = turn.state, False, None
    if state.at == TOWN:
        procedures.sleep(turn, sheltered=True, at_inn=True)
        _alms(turn)
        return
    if not state.indoors:
        sheltered, disaster = procedures.shelter(turn, None if state.lost_since else state.at[1:])
    (procedures.sleep if overnight else procedures.rest)(turn, sheltered=sheltered)
    if disaster and disaster.attack:
        combat.meet(turn, combat.roll_band(turn), wandering=True, hostile=True)
    elif not _lingered(turn) and procedures.disturbed(turn):
        combat.meet(turn, combat.roll_band(turn), wandering=True)


def _alms(turn: Turn) -> None:
    """A party with no light, and no means to buy one, could never go underground again."""
    state, gear = turn.state, turn.book.gear
    if not procedures.best_light(state) and state.gold + state.treasure < gear["tinderbox"].cost + gear["torch"].cost:
        state.supplies["tinderbox"], state.supplies["torch"] = 1, max(state.have("torch"), ALMS)
        turn.say("The innkeeper takes pity, and finds the party a tinderbox and torches.", tone="good")


VERBS: dict[str, Callable[[Turn, str], None]] = {
    "careful": lambda turn, _: _cross(turn, None),
    "hurry": lambda turn, _: _cross(turn, 1),
    "rumour": lambda turn, _: world.hear_rumour(turn),
    "camp": lambda turn, _: procedures.set_up_camp(turn, turn.state.at[1:]),
    "force": _force,
    "enter": _threshold,
    "leave": _threshold,
    "search": _search,
    "try": _try,
    "track": _track,
}
