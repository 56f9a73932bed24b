"""The next plain move of each errand, or None. The menu asks before it offers one, and an errand at each step."""

from delvekit.games.expedition.pace.orders import blow_of
from delvekit.games.expedition.pace.sight import Sight, recalled
from delvekit.games.expedition.rules import arrival, camps, clock, doors, lights, outfit, places, rests, routes
from delvekit.games.expedition.state import Site, State, Stint

LAST_STOCK = "last stock"
TAKE_NO_TIME = ("leave", "camp", "rest", "sleep")


def safe_stay(sight: Sight, stay: str) -> str | None:
    """Towards a "rest" or a "sleep" that risks no catastrophe, no lasting penalty and no dwellers in the room."""
    state = sight.known
    if not sight.can(stay):
        return None
    if state.indoors:
        return stay if state.rests < state.house.whole_rests and not arrival.wary_dwellers(state) else None
    camp = camps.here(state)
    if camp is None:
        return stay if camps.has_gear(state) else None
    minutes = clock.night_minutes(state) if stay == "sleep" else clock.rest_minutes(state)
    if not camps.days_at_risk(state, camp, minutes):
        return stay
    return "camp" if sight.can("camp") else None


def ordered_rest(sight: Sight) -> str | None:
    """What an errand does before it spends another Round or Turn."""
    is_due = rests.before_rest(sight.known) <= 0
    return safe_stay(sight, "rest") if is_due and sight.orders["rest"] == "due" else None


def towards(sight: Sight, goal: Site) -> str | None:
    return next(iter(routes.walks(sight.book, sight.known).get(goal, ())), None)


def outward(sight: Sight) -> str | None:
    book, state = sight.book, sight.known
    steps = routes.steps_out(book, state, routes.walks(book, state)) if state.indoors else None
    return None if steps is None else (*steps, "leave")[0]


def onward(sight: Sight) -> str | None:
    return routes.onward(sight.book, sight.known, routes.walks(sight.book, sight.known))


def through(sight: Sight, way: str) -> str:
    """The move that goes by this exit, or that tries to open it."""
    exits = doors.of_room(sight.book, sight.known, sight.known.at)
    return next(doors.move_through(each, stands) for each, stands in exits if each.way == way)


def ordered_search(sight: Sight) -> str | None:
    """Never under the eyes of dwellers."""
    book, state, order = sight.book, sight.known, sight.orders["search"]
    if not places.awaits_search(book, state.area) or arrival.wary_dwellers(state) or not lights.is_lit(state):
        return None
    is_quick = book.places[state.area.place].search == 1
    return "search" if order == "all" or (order == "quick" and is_quick) else None


def blow(sight: Sight) -> str:
    """One power can be used in a Bout, so it is the first usual one that is on offer."""
    usual = (str(sight.orders.get(blow_of(who), "")) for who in sight.known.up)
    return next((casting for casting in usual if sight.can(casting)), "bout")


def cure(sight: Sight) -> str | None:
    """A healer's hands, and then a safe Rest if it would heal. Spells can be lost, so they are left to the player."""
    state = sight.known
    if not any(who.wounds for who in state.up) or state.in_town:
        return None
    if healer := next((who for who in state.up if sight.can(f"heal:{who.id}")), None):
        return f"heal:{healer.id}"
    return safe_stay(sight, "rest") if state.may_heal else None


def as_last_time(sight: Sight) -> dict[str, int]:
    """What to buy, so as to have the supplies with which the party last left town."""
    noted = (entry.partition("=") for entry in recalled(sight, LAST_STOCK))
    stock = {supply: int(count) for supply, _, count in noted}
    order = outfit.usual_kit(sight.book, sight.known, stock) if stock else {}
    return {ware: min(count, outfit.MOST_BOUGHT) for ware, count in order.items()}


def is_worn(state: State) -> bool:
    """Whether a night in a camp or a town would restore anything to anyone."""
    return any(who.wounds or who.lost_spells or who.armour_left < who.armour for who in state.party)


def town_chores(sight: Sight) -> list[str]:
    """Those that are still to do after a homecoming. The inn also feeds the hungry, and gives a light to the poor."""
    state = sight.known
    is_tired = state.delving != Stint() or state.journeying != Stint()
    needs_the_inn = is_tired or is_worn(state) or any(who.hunger for who in state.party) or not lights.best(state)
    wanted = {"shop": bool(as_last_time(sight)), "carouse": True, "sleep": needs_the_inn}
    return [chore for chore, is_wanted in wanted.items() if is_wanted and sight.can(chore)]
