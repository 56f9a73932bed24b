"""The panels: the clock and supplies, the three zones, each character, and the party's records."""

from collections.abc import Iterator

from delvekit.core.grammar import capital, counted
from delvekit.core.view import Chip, Panel, Row
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Supply
from delvekit.games.expedition.rules import camps, characters, goals, lights, memory, outfit, places, routes
from delvekit.games.expedition.rules.events.clock import day_and_time
from delvekit.games.expedition.state import POSTS, ZONES, Camp, Flame, Member, State
from delvekit.packs.counters import Counter

IN_SIGHT: dict[Supply, str] = {"ration": "Rations", "water": "Water", "torch": "Torches", "oil": "Oil", "camp": "Camp"}


def light(state: State) -> str:
    return "; ".join(_flame(state, flame) for flame in state.flames) or "none"


def _flame(state: State, flame: Flame) -> str:
    """Its holder is named where that can matter."""
    words = [flame.kind + ",", counted(flame.rounds, "Round")]
    if lights.is_shuttered(state, flame):
        words.insert(0, "shuttered")
    if (state.tracker or state.stragglers) and (holder := lights.holder(state, flame)):
        words.insert(0, f"{holder.name}'s")
    return " ".join(words)


def ranks(state: State) -> list[tuple[str, list[Member]]]:
    """The zones in a fight, and otherwise the marching order. Stragglers are in neither."""
    present = [who for who in state.party if not who.astray]
    if state.phase == "fight":
        found = [(title, [who for who in present if who.zone == zone]) for zone, title in enumerate(ZONES)]
    else:
        found = [(capital(post), [who for who in present if who.post == post]) for post in POSTS]
    if astray := [who for who in state.party if who.astray]:
        found.append(("Astray", astray))
    return found


def safety(state: State, camp: Camp) -> str:
    hours = camps.safe_hours(state, camp)
    return f"safe for {counted(hours, 'hour')}" if hours > 0 else "no longer safe"


def load(book: Book, state: State) -> str:
    return f"{outfit.slots_filled(book, state)} of {outfit.capacity(state)}"


def panels(book: Book, state: State) -> Iterator[Panel]:
    yield Panel("The expedition", tuple(_at_a_glance(state)), glance=True)
    yield _order(book, state)
    if book.has_story and not state.tracker:
        yield Panel("The goal", tuple(_goal(book, state)), glance=True)
    yield from (Panel(who.name, tuple(_character(book, state, who))) for who in state.party)
    yield Panel("Supplies", tuple(_supplies(book, state)))
    if records := tuple(_records(book, state)):
        yield Panel("Records", records)


def _at_a_glance(state: State) -> Iterator[Row]:
    yield Row("Time", day_and_time(state.minute))
    yield Row("Light", light(state))
    yield from (Row(name, str(state.have(key))) for key, name in IN_SIGHT.items())
    if not state.tracker:
        yield Row("Treasure", str(state.treasure))


def _goal(book: Book, state: State) -> Iterator[Row]:
    goal = goals.goal(book, state)
    yield Row("Goal", memory.worded(book, state, goal.name), memory.worded(book, state, goal.briefing))
    if state.prize:
        yield Row("Done", "Go back to town" if not state.outcome else "yes")
    if goal.days:
        yield Row("Last day", str(goal.days))
    for counter in book.content.counters:
        if counter.name and (memory.value(book, state, counter.id) or counter.start or counter.id in state.counters):
            yield counter_row(book, state, counter)


def counter_row(book: Book, state: State, counter: Counter) -> Row:
    return Row(counter.name, counter.reading(memory.value(book, state, counter.id)), counter.text)


def _order(book: Book, state: State) -> Panel:
    rows, board = [], []
    for title, rank in ranks(state):
        chips = [Chip(title, state="heading")]
        for who in rank:
            now, full = characters.health(book, state, who), characters.full_health(book, who)
            rows.append(Row(who.name, f"{now} of {full}", f"{title}; Armour {who.armour_left}", (now, full)))
            chips.append(Chip(f"{who.name[:6]} {now}", who.name, "struck" if who.out else "plain"))
        board.append(tuple(chips))
    return Panel("Zones" if state.phase == "fight" else "Marching order", tuple(rows), True, tuple(board))


def _character(book: Book, state: State, who: Member) -> Iterator[Row]:
    calling, level = book.classes[who.calling], characters.level(who)
    yield Row("Class", calling.name)
    yield Row("Level", str(level))
    yield Row("Will", f"{characters.will_dice(who)}d{calling.will}")
    yield Row(
        "Experience", f"{who.xp} of {characters.next_level(who)}" if level < characters.TOP_LEVEL else str(who.xp)
    )
    yield from (Row(capital(passion), f"{value:+}") for passion, value in who.passions.items())
    if penalty := characters.penalty(state, who):
        yield Row("Penalty", f"-{penalty}")
    if who.shield:
        yield Row("Shield", "yes")
    if who.spells:
        names = (book.spells[key].name + (" (forgotten)" if key in who.lost_spells else "") for key in who.spells)
        yield Row("Spells", ", ".join(names))
    if who.injuries:
        yield Row("Injuries", ", ".join(book.injuries[key].name for key in who.injuries))
    if who.times_out:
        yield Row("Times come round", str(who.times_out), "The third fall kills.")


def _supplies(book: Book, state: State) -> Iterator[Row]:
    if not state.tracker:
        yield Row("Gold", str(state.gold))
    yield Row("Slots", load(book, state))
    yield from (Row(capital(book.gear[key].name), str(count)) for key, count in state.supplies.items() if count)
    yield from (Row(f"Part-burnt {stub.kind}", counted(stub.rounds, "Round")) for stub in state.stubs)


def _records(book: Book, state: State) -> Iterator[Row]:
    seen = [
        places.name_of(book, state, site)
        for site, area in state.areas.items()
        if area.visited and not site[0] and (area.place or site[1:] in state.entrances)
    ]
    if seen:
        yield Row("Places", ", ".join(seen))
    yield from (Row("Met", f"{friend.name}, day {friend.day}: {friend.talk}") for friend in state.friends)
    for cell, camp in state.camps.items():
        yield Row(f"Camp {cell[0]}" if state.tracker else f"Camp at {routes.hex_id(cell)}", safety(state, camp))
    yield from (Row("Note", text) for text in state.notes)
