"""Who is met, how they stand, and how a meeting ends."""

from string import ascii_uppercase

from msgspec.structs import replace

from delvekit.core.grammar import the
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.effects import Band
from delvekit.games.labyrinth.content.floors import Company
from delvekit.games.labyrinth.content.schema import Level
from delvekit.games.labyrinth.rules import ranks
from delvekit.games.labyrinth.rules.events.fights import ExperienceGained, Met
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import (
    ALL_QUARTERS,
    AnyTask,
    Experience,
    Fighter,
    Group,
    Loot,
    Meeting,
    Members,
    Share,
    State,
    Task,
    Where,
)


def level_of(book: Book, state: State) -> Level:
    return book.floors[state.at[0]].level


def room_has_monsters(turn: Turn) -> bool:
    return turn.d6("monsters in the room") <= turn.book.floors[turn.state.at[0]].occupied


def roll_for_monsters(turn: Turn, *, fresh_room: bool) -> None:
    """As a rule, a new room holds monsters on 1 to 3, and a corridor or a known room has wanderers on a 1."""
    floor = turn.book.floors[turn.state.at[0]]
    if room_has_monsters(turn) if fresh_room else turn.dice.roll(6, "wandering monsters") <= floor.wandering:
        meet(turn, roll_group(turn, wandering=not fresh_room), fresh_room=fresh_room)


def roll_group(turn: Turn, *, wandering: bool) -> Group:
    floor = turn.book.floors[turn.state.at[0]]
    if not (rows := floor.wanderers if wandering else floor.dwellers):
        return Group(())
    company = turn.one_from(turn.one_from(rows, "monster table row"), "monster table column")
    return Group(roll_company(turn, company), wandering)


def roll_company(turn: Turn, company: Company, *, scaled: bool = True) -> Members:
    members: Members = ()
    for band in company:
        members += roll_band(turn, band, scaled=scaled)
    return members


def roll_band(turn: Turn, band: Band, *, scaled: bool = True) -> Members:
    """The level adds to each one's ST and, if it is `scaled`, multiplies their number. A named foe comes once."""
    level, monster = turn.book.floors[turn.state.at[0]].level, turn.book.monsters[band.monster]
    count = turn.throw(band.count, f"how many: {monster.name}") * (level.count if scaled else 1)
    if monster.named:
        count = min(count, 1) if turn.has_its_turn(f"foe:{monster.id}") else 0
    return tuple([(monster.id, turn.throw(monster.st, f"ST: {monster.name}") + level.st) for _ in turn.times(count)])


def meet_any_waiting(turn: Turn) -> None:
    """A deal does not outlast the visit."""
    state, tile = turn.state, turn.state.here
    if tile.monsters:
        state.maze[state.at] = replace(tile, monsters=None)
        meet(turn, tile.monsters)


def meet(turn: Turn, group: Group, *, fresh_room: bool = False) -> None:
    """A pack's dice may come to no monsters at all."""
    if group.members:
        _face(turn, group, fresh_room)
        turn.then(Task("meeting"))


def attack_at_once(turn: Turn, group: Group) -> None:
    _face(turn, group, fresh_room=False)
    turn.then(Task("battle"))


def _face(turn: Turn, group: Group, fresh_room: bool) -> None:
    """The strongest stand in front, and the gate's lord behind them all."""
    state, book = turn.state, turn.book
    lord, plus = book.content.gate.lord, level_of(book, state).cb
    kinds = [kind for kind, _ in group.members]
    counts = {kind: kinds.count(kind) for kind in dict.fromkeys(kinds)}
    for number, (kind, st) in enumerate(sorted(group.members, key=lambda member: (member[0] == lord, -member[1]))):
        monster = book.monsters[kind]
        mark = ascii_uppercase[number] if number < len(ascii_uppercase) else number  # a digit would blur with its ST
        name = f"{monster.name} {mark}" if counts[kind] > 1 else the(monster)
        foe = Fighter(turn.fresh_id(kind), name, st, st, monster.rv, monster.cb + plus, kind)
        foe.weapons = ((monster.weapon, 0),) if monster.weapon else ()
        state.foes.append(foe)
    ranks.line_up(state.foes)
    state.meeting = Meeting(group.wandering, group.quarters, fresh_room)
    if counts:
        turn.tell(Met(tuple([(book.monsters[kind], count) for kind, count in counts.items()]), state.at))


def agree(turn: Turn, quarters: int = 0) -> None:
    """They stay where they are, and give up so many `quarters` of their gold. With all four go their jewels."""
    state, meeting = turn.state, turn.state.met
    given = min(quarters, meeting.quarters)
    members = tuple([(foe.monster, foe.st) for foe in state.foes])
    leave_group(state, Group(members, meeting.wandering, meeting.quarters - given), state.at)
    tribute = [
        Loot(kind, meeting.wandering, given, with_jewels=quarters == ALL_QUARTERS) for kind, _ in members if given
    ]
    state.foes = []
    close(turn, *tribute)
    stand_down(turn, fought=meeting.round > 0)


def leave_group(state: State, group: Group, where: Where) -> None:
    """Gold that was given up stays given up, even when two groups come to share a tile."""
    tile = state.maze[where]
    if there := tile.monsters:
        group = replace(group, members=group.members + there.members, quarters=min(group.quarters, there.quarters))
    state.maze[where] = replace(tile, monsters=group)


def break_off(state: State) -> None:
    """Drop what was left of the round, or the question of how to meet them."""
    if (last := state.place_on_agenda("round-over", "meeting")) is not None:
        state.agenda = state.agenda[last + 1 :]


def stand_down(turn: Turn, *, fought: bool) -> None:
    """After a fight, what was meant for the next one is spent. Then the fallen may be saved."""
    if fought:
        for who in turn.state.party:
            who.fight_cb = who.phases = 0
            who.free_spells = who.shielded = who.thrown = who.keeps_dagger = False
            who.order = who.aim = ""
    ranks.march(turn.state.party)
    if turn.state.fallen:
        turn.then(Task("aftermath"))


def spoils(book: Book, state: State) -> list[AnyTask]:
    """Experience and treasure for the slain, whether the fight was won or ended in a truce."""
    meeting = state.met
    xp = book.content.prices.xp_per_st * sum([st for _, st in meeting.slain]) * level_of(book, state).xp
    loot = [
        Loot(kind, meeting.wandering, meeting.quarters, with_jewels=True)
        for kind, _ in meeting.slain
        if meeting.quarters
    ]
    return [Experience(xp), *loot]


def close(turn: Turn, *gains: AnyTask, gold: int = 0) -> None:
    """The spoils and any other `gains` are shared, and then comes whatever follows from who was slain."""
    state, book = turn.state, turn.book
    if book.goal.deed == "slay":
        turn.then(Task("lord-gone"))
    if book.mourned:
        for kind in dict.fromkeys(kind for kind, _ in state.met.slain if kind in book.mourned):
            state.beaten += (kind,) if kind in book.named else ()
            turn.befall(state.leader.id, book.monsters[kind].slain, kind)
    turn.then(*spoils(book, state), *gains, Share(gold))


def share_experience(turn: Turn, task: Experience) -> None:
    """Among the survivors, rounded down."""
    if task.amount:
        free = turn.state.free
        share = task.amount // len(free)
        for who in free:
            who.xp += share
        turn.tell(ExperienceGained(share, task.amount))
