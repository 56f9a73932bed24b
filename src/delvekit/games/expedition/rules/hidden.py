"""Hidden entrances. A search finds the sign and the clue, and only acting on the clue finds the way in."""

from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import HiddenEntrance
from delvekit.games.expedition.rules import memory, world
from delvekit.games.expedition.rules.events.travels import ClueFound, EntranceFound, SignFound
from delvekit.games.expedition.rules.turn import Turn
from delvekit.games.expedition.state import FIRST_ROOM, Cell, Lead, Site, State


def _inner_end(book: Book, dungeon: str) -> Site:
    """The middle room, which is never the first or the last."""
    if keyed := book.layouts.get(dungeon):
        return keyed.inner_end(book.hidden_entrances[dungeon].room)
    width, height = book.dungeons[dungeon].size
    return dungeon, width // 2, (height - 1) // 2


def thresholds(book: Book, state: State) -> dict[Cell, Site]:
    """Each hex from which the party knows a way underground, and the room that it leads to."""
    hidden = {lead.cell: _inner_end(book, dungeon) for dungeon, lead in state.leads.items() if lead.opened}
    return hidden | {cell: (dungeon, *FIRST_ROOM) for cell, dungeon in state.entrances.items()}


def room_below(book: Book, state: State) -> Site | None:
    """The one that the party could go down to from its hex."""
    return thresholds(book, state).get(state.cell) if state.leads or state.cell in state.entrances else None


def ways_out(book: Book, state: State) -> dict[Site, Cell]:
    found = {room: cell for cell, room in thresholds(book, state).items()}
    if keyed := book.layouts.get(state.at[0]):
        door = next(cell for cell, key in state.entrances.items() if key == state.at[0])
        return dict.fromkeys(keyed.ways_out, door) | found
    return found


def is_way_out(book: Book, state: State, room: Site) -> bool:
    if room[0] and room[1:] == FIRST_ROOM:
        return True
    return bool(state.leads or book.layouts) and room in ways_out(book, state)


def _unopened_here(book: Book, state: State) -> str | None:
    """The dungeon whose clue the party has found in this hex, and has yet to act on."""
    for dungeon, lead in state.leads.items():
        is_here = state.at == ("", *lead.cell)
        if is_here and not lead.opened and state.area.searched >= book.terrains[state.area.kind].search:
            return dungeon
    return None


def clue_here(book: Book, state: State) -> HiddenEntrance | None:
    dungeon = _unopened_here(book, state)
    return book.hidden_entrances[dungeon] if dungeon else None


def signs(book: Book, state: State) -> dict[str, Cell]:
    """The hidden entrances that a search of this hex shows a sign of, by dungeon: at its door, or at the place."""
    found = {}
    for door, dungeon in state.entrances.items():
        lead = state.leads.get(dungeon)
        if dungeon in book.hidden_entrances and (cell := lead.cell if lead else world.hidden_hex(book, state, door)):
            is_news_at_the_door = state.cell == door and lead is None
            if is_news_at_the_door or state.cell == cell:
                found[dungeon] = cell
    return found


def follow_sign(turn: Turn, dungeon: str, cell: Cell) -> None:
    state, entrance = turn.state, memory.as_told(turn.book, turn.state, turn.book.hidden_entrances[dungeon])
    state.leads = state.leads | {dungeon: Lead(cell)}
    if state.cell == cell:
        turn.tell(ClueFound(entrance, cell))
    else:
        turn.tell(SignFound(entrance, world.bearing(state.cell, cell)))


def uncover(turn: Turn) -> None:
    state = turn.state
    dungeon = _unopened_here(turn.book, state)
    assert dungeon, "the clue was here"
    state.leads = state.leads | {dungeon: Lead(state.cell, opened=True)}
    turn.tell(EntranceFound(memory.as_told(turn.book, state, turn.book.hidden_entrances[dungeon]), state.cell))
