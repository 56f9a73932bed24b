"""The short menu: the errands that have a move to make, and the plain actions that are real choices."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import capital, counted, listed
from delvekit.core.pace import errand
from delvekit.games.expedition.content.layout import Exit
from delvekit.games.expedition.pace import moves, stakes
from delvekit.games.expedition.pace.orders import ASK
from delvekit.games.expedition.pace.sight import Sight, is_under_way
from delvekit.games.expedition.rules import (
    bands,
    camps,
    clock,
    doors,
    dungeon,
    food,
    lights,
    outfit,
    places,
    rests,
    routes,
    world,
)
from delvekit.games.expedition.state import DISTANT, HOUR, KEYHOLE, MELEE, OPEN, TOWN, Site

NUMBERS = {"pass": 2, "search-out": 3}
"""The other standing choices keep their numbers by coming first."""
WITHIN_A_DETOUR = 2
CHORES = {"shop": "restock", "carouse": "spend all treasure for experience", "sleep": "sleep at the inn"}
ON_THE_WAY = "It rests by the standing orders, and stops for anything that needs you."


def menu(sight: Sight) -> Iterator[Action]:
    """The few real choices need no headings. A tracker's own asides stay as they are."""
    book, state = sight.book, sight.known
    if not is_under_way(state):
        yield from sight.actions.values()
        return
    plain = {key: stakes.in_plain_words(book, state, action) for key, action in sight.actions.items()}
    for choice in _choices(sight):
        if isinstance(choice, Action):
            yield choice
        elif choice in plain:
            yield replace(plain.pop(choice), group="")
    yield from (replace(action, aside=True) for action in plain.values())


def _choices(sight: Sight) -> Iterator[Action | str]:
    """Errands, and the ids of plain actions, which are passed over if they are not on offer."""
    state = sight.known
    if state.phase == "fight":
        yield from _in_a_fight(sight)
    elif state.phase != "roaming":
        yield from sight.actions
    elif state.in_town:
        yield from _in_town(sight)
    else:
        yield "regroup"
        yield from _underground(sight) if state.indoors else _in_the_open(sight)
        yield from _mending(sight)


def _in_a_fight(sight: Sight) -> Iterator[Action | str]:
    """A step is a real choice if it brings up someone fit, or takes back someone whose Armour is nearly gone."""
    book, state = sight.book, sight.known
    _, kind = bands.facing(book, state)
    if sight.can(usual := moves.blow(sight)):
        caster = sight.actions[usual].actor
        label = f"Fight on, with {caster} casting {book.spells[usual.split(':')[2]].name}" if caster else "Fight on"
        about = "Each strikes their usual blow, until the fight ends, a spell is lost or a blow could fell someone."
        yield errand("fight-on", label, help=about)
    yield from ("bout", "fall-back")
    yield from (key for key in sight.actions if key.startswith(("heal:", "cast:")) and key != usual)
    for who in state.up:
        if who.zone != MELEE and (who.armour_left or not who.wounds or who.zone == DISTANT):
            yield f"step:{who.id}:{who.zone - 1}"
        elif who.zone == MELEE and who.armour_left < kind.damage:
            yield f"step:{who.id}:{who.zone + 1}"


def _is_ready(sight: Sight, move: str | None) -> bool:
    return move is not None and sight.can(move)


def _in_town(sight: Sight) -> Iterator[Action | str]:
    book, state = sight.book, sight.known
    yield from (f"join:{calling}" for calling in book.classes)
    chores, again = moves.town_chores(sight), moves.as_last_time(sight)
    if len(chores) > 1:
        label = capital(listed(CHORES[chore] for chore in chores))
        yield errand("refit", label, help="Treasure that is spent is experience, and leaves you only your gold.")
    if again:
        about = "It buys back the supplies that you last left with, then armour, as far as gold and slots go."
        yield errand("restock-again", f"Restock as last time ({outfit.price(book, state, again)} gold)", help=about)
    if again != outfit.usual_kit(book, state):
        yield "restock"
    yield from (chore for chore in chores if chore == "sleep" or (chore == "carouse" and len(chores) == 1))
    yield "gossip"
    if not _dungeons_ahead(sight):
        yield "rumour"
    yield from _journeys(sight)
    yield from ("rumour", "shop", "give-up")


def _in_the_open(sight: Sight) -> Iterator[Action | str]:
    book, state = sight.book, sight.known
    if state.lost_since:
        if sight.can("retrace"):
            yield errand("find-way", "Retrace your steps until you know the way", help=ON_THE_WAY)
        yield from world.HEX_WAYS
    elif state.cell in state.entrances and places.looted(book, state, state.entrances[state.cell]):
        yield from _journeys(sight)
        yield "enter"
    else:
        yield "enter"
        yield from _journeys(sight)
    is_at_a_new_door = state.entrances.get(state.cell) in book.hidden_entrances.keys() - state.leads.keys()
    is_at_a_lead = any(lead.cell == state.cell for lead in state.leads.values())
    is_promising = bool(state.area.place) or is_at_a_new_door or is_at_a_lead
    yield from _searching(sight, is_aside=not is_promising and food.days_left(state) > 0)
    yield from ("try", "track", *_camping(sight))


def _dungeons_ahead(sight: Sight) -> list[str]:
    """Those on the map that keep their prize, from the nearest."""
    book, state = sight.book, sight.known
    return [key for key in book.dungeons if key in state.entrances.values() and not places.looted(book, state, key)]


def _journeys(sight: Sight) -> Iterator[Action]:
    """The town, the dungeons that keep their prize, any signs of a way in, and the nearest landmark if it is close."""
    book, state = sight.book, sight.known
    known = {key: route for key, route in routes.known(book, state).items() if sight.can(route.steps[0])}
    doors = {dungeon: cell for cell, dungeon in state.entrances.items()}
    ahead = _dungeons_ahead(sight)
    cells = [doors[key] for key in ahead] + [state.leads[key].cell for key in ahead if key in state.leads]
    close = (route.site for route in known.values() if len(route.steps) <= WITHIN_A_DETOUR)
    landmarks = [site for site in close if places.awaits_search(book, state.areas[site])]
    away: list[Site] = [*(("", *cell) for cell in cells), *state.marked]
    goals = ([TOWN, *away] if state.treasure or state.prize else [*away, TOWN]) + landmarks[:1]
    chief = [key for key in dict.fromkeys(map(routes.key, goals)) if key in known]
    for key in (*chief, *(key for key in known if key not in chief)):
        label = f"Go to town: {known[key].label}" if key == "town" else f"Go to {known[key].label}"
        journey = errand(f"go:{key}", label, help=f"By the safest way. {ON_THE_WAY}")
        yield journey if key in chief else replace(journey, aside=True, group="Journeys")


def _camping(sight: Sight) -> Iterator[Action | str]:
    state = sight.known
    first = moves.safe_stay(sight, "sleep")
    if first is None:
        yield "sleep"
        return
    gear = "" if first == "sleep" and camps.here(state) else f", {counted(len(state.party), 'Camp item')}"
    label = f"Make camp for the night ({counted(clock.night_minutes(state) // HOUR, 'hour')}{gear})"
    camping = errand("make-camp", label, help="It restores Health, Armour and spells. An old camp is set up afresh.")
    yield replace(
        camping, aside=not (moves.is_worn(state) or state.fatigue or state.rests or clock.is_benighted(state))
    )


def _searching(sight: Sight, *, is_aside: bool = False) -> Iterator[Action]:
    if sight.can("search"):
        about = f"To the end. It finds all that is not a secret. {ON_THE_WAY}"
        yield replace(errand("search-out", sight.actions["search"].label, help=about), aside=is_aside)


def _underground(sight: Sight) -> Iterator[Action | str]:
    book, state = sight.book, sight.known
    lighting = [key for key in sight.actions if key.startswith("light:") or key == "shutter"]
    if state.lost_since or not lights.is_lit(state):
        yield from (*lighting, *(action.id for action in dungeon.ways(book, state)))
        yield from (f"cast:{who.id}:{key}" for who in state.up for key in who.spells if book.spells[key].does == "glow")
        return
    exploring = list(_exploring(sight))
    yield from exploring[:1]
    if _is_ready(sight, moves.outward(sight)):
        steps = routes.steps_out(book, state, routes.walks(book, state))
        rounds = routes.time_taken(book, state, steps or ())
        label = f"Go back to the entrance, and out ({counted(rounds, 'Round')})" if rounds else "Go out to the open air"
        yield errand("go:out", label, help=f"By the nearest way out. {ON_THE_WAY}")
    yield from _searching(sight)
    yield from exploring[1:]
    yield "try"
    if sight.orders["light"] == ASK:
        yield from lighting


def _exploring(sight: Sight) -> Iterator[Action]:
    """Onward, and by each other door of this room that leads somewhere new."""
    book, state, onward = sight.book, sight.known, moves.onward(sight)
    aim = "By the nearest untried door" if state.at[0] in book.layouts else "Towards the prize, while there is one"
    about = f"{aim}. The order for searching says if it passes a new room. {ON_THE_WAY}"
    new = {doors.move_through(way, stands): (way, stands) for way, stands in routes.untried(book, state, state.at)}
    if onward and sight.can(onward):
        yield errand(
            "explore", _by_the_door(sight, *new[onward]) if onward in new else _through_known_rooms(sight), help=about
        )
    for move, (way, stands) in new.items():
        if move != onward and sight.can(move):
            yield errand(f"explore:{way.way}", _by_the_door(sight, way, stands), help=about)


def _through_known_rooms(sight: Sight) -> str:
    book, state = sight.book, sight.known
    if routes.prize_awaits(book, state, state.at[0]):
        return "Go back to the guardian"
    if state.at[0] in book.layouts and not any(routes.untried(book, state, site) for site in routes.walks(book, state)):
        return "Search room by room for a way on"
    return "Explore on, through rooms you know"


def _by_the_door(sight: Sight, way: Exit, stands: str) -> str:
    book, state = sight.book, sight.known
    if stands == OPEN:
        return f"Explore {way.name}: {places.name_of(book, state, way.there)}"
    if stands == KEYHOLE:
        return f"Explore {way.name}, unlocking the {doors.called(way)}"
    if dungeon.can_pick_locks(book, state):
        return f"Explore {way.name}, picking a lock"
    return f"Explore {way.name}, forcing a door ({stakes.chance_to_force(state):.0%} each Round)"


def _mending(sight: Sight) -> Iterator[Action | str]:
    """A Rest is a choice when errands would not take it, or when it would bring the fallen round."""
    book, state = sight.book, sight.known
    if moves.cure(sight):
        about = "Healers do what they can, and then the party takes a safe Rest if that would heal."
        yield errand("recover", "Rest until fit", help=about)
    is_due = rests.before_rest(state) <= 0 and (state.stint.penalty > 0 or not moves.ordered_rest(sight))
    if is_due or (not state.indoors and any(who.out for who in state.party)):
        yield "rest"
    wanted = ("mend",) if food.days_left(state) else ("mend", "feast")
    yield from (f"cast:{who.id}:{key}" for who in state.up for key in who.spells if book.spells[key].does in wanted)
