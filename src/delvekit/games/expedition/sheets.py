"""The panels: the clock and supplies, the three zones, each character, and the party's records."""

from collections.abc import Iterator

from delvekit.core.grammar import capital, counted
from delvekit.core.view import Chip, Panel, Row
from delvekit.games.expedition import lights, members, outfit, places, procedures, routes
from delvekit.games.expedition.book import Book
from delvekit.games.expedition.schema import Supply
from delvekit.games.expedition.state import POSTS, ZONES, Member, State

IN_SIGHT: dict[Supply, str] = {"ration": "Rations", "water": "Water", "torch": "Torches", "oil": "Oil", "camp": "Camp"}


def light(state: State) -> str:
    each = (
        f"{'shuttered ' * (state.shuttered and kind == 'lantern')}{kind}, {counted(rounds, 'Round')}"
        for kind, rounds in lights.alight(state)
    )
    return "; ".join(each) or "none"


def vigour(book: Book, state: State, who: Member) -> str:
    """Health, and after a + the Armour that is left."""
    armour = 0 if who.out else who.armour - who.dented
    return f"{members.health(book, state, who)}" + f"+{armour}" * (armour > 0)


def ranks(state: State) -> list[tuple[str, list[Member]]]:
    """The zones in a fight, and otherwise the marching order."""
    if state.phase == "fight":
        return [(title, [who for who in state.party if who.zone == n]) for n, title in enumerate(ZONES)]
    return [(capital(post), [who for who in state.party if who.post == post]) for post in POSTS]


def safety(state: State, camp: tuple[int, int]) -> str:
    hours = procedures.safe_hours(state, camp)
    return f"safe for {counted(hours, 'hour')}" if hours > 0 else "no longer safe"


def load(book: Book, state: State) -> str:
    return f"{outfit.slots(book, state, state.supplies)} of {outfit.SLOTS * len(state.party)}"


def panels(book: Book, state: State) -> Iterator[Panel]:
    rows = [Row("Time", procedures.clock(state)), Row("Light", light(state))]
    rows += [Row(name, str(state.have(key))) for key, name in IN_SIGHT.items()]
    yield Panel("The expedition", (*rows, *[Row("Treasure", str(state.treasure))] * (not state.tracker)), True)
    yield _order(book, state)
    yield from (_sheet(book, state, who) for who in state.party)
    rows = [*[Row("Gold", str(state.gold))] * (not state.tracker), Row("Slots", load(book, state))]
    yield Panel("Supplies", (*rows, *(Row(capital(book.gear[k].name), str(n)) for k, n in state.supplies.items() if n)))
    if records := tuple(_records(book, state)):
        yield Panel("Records", records)


def _order(book: Book, state: State) -> Panel:
    rows, board = [], []
    for title, rank in ranks(state):
        chips = [Chip(title, state="heading")]
        for who in rank:
            now, full = members.health(book, state, who), members.full_health(book, who)
            rows.append(Row(who.name, f"{now} of {full}", f"{title}; Armour {who.armour - who.dented}", (now, full)))
            chips.append(Chip(f"{who.name[:6]} {vigour(book, state, who)}", who.name, "struck" if who.out else "plain"))
        board.append(tuple(chips))
    return Panel("Zones" if state.phase == "fight" else "Marching order", tuple(rows), True, tuple(board))


def _records(book: Book, state: State) -> Iterator[Row]:
    seen = [
        places.name_of(book, state, site)
        for site, area in state.areas.items()
        if area.visited and not site[0] and (area.place or site[1:] in state.entrances)
    ]
    yield from [Row("Places", ", ".join(seen))] * bool(seen)
    yield from (Row("Met", entry) for entry in state.people)
    for cell in state.camps:
        yield Row(f"Camp {cell[0]}" if state.tracker else f"Camp at {routes.hex_id(cell)}", safety(state, cell))
    yield from (Row("Note", text) for text in state.notes)


def _sheet(book: Book, state: State, who: Member) -> Panel:
    calling, penalty = book.classes[who.calling], members.penalty(state, who)
    rows = {
        "Class": calling.name,
        "Level": str(members.level(who)),
        "Will": f"{members.will_dice(who)}d{calling.will}",
        "Experience": f"{who.xp}" + f" of {members.next_level(who)}" * (members.level(who) < members.TOP_LEVEL),
    }
    rows |= {capital(name): f"{value:+}" for name, value in who.passions.items()} | {
        "Penalty": f"-{penalty}" * bool(penalty),
        "Shield": "yes" * who.shield,
    }
    rows["Spells"] = ", ".join(book.spells[key].name + " (lost)" * (key in who.lost_spells) for key in who.spells)
    rows["Injuries"] = ", ".join(book.injuries[key].name for key in who.injuries)
    return Panel(who.name, tuple(Row(label, value) for label, value in rows.items() if value))
