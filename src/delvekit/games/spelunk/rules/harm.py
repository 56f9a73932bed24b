"""What can befall anybody: wounds, death, statuses and being moved against one's will."""

from delvekit.games.spelunk.content.book import Tile
from delvekit.games.spelunk.rules import abilities, belongings, world
from delvekit.games.spelunk.rules.events import (
    NOBODY,
    Afflicted,
    Cause,
    Dropped,
    Killed,
    PrizeLost,
    Recovered,
    Striker,
    Wounded,
)
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body

STATUS_TURNS = {"stun": 1, "seal": 3, "poison": 5, "slow": 5, "weight": 5}
WORST_FIRST = tuple(STATUS_TURNS)


def wound(turn: Turn, victim: Body, amount: int, cause: Cause, by: str = "", striker: Striker = NOBODY) -> None:
    if not victim.hp or not amount:
        return
    victim.asleep = False
    if amount >= victim.hp:
        kill(turn, victim, cause, by, striker)
    else:
        victim.hp -= amount
        turn.tell(
            Wounded(by, victim.name, not victim.monster, victim.spot, cause, amount, victim.hp, victim.id, striker)
        )


def kill(turn: Turn, victim: Body, cause: Cause, by: str = "", striker: Striker = NOBODY) -> None:
    """What it carried stays on its tile, unless a pit took it."""
    state, carried = turn.state, victim.items
    turn.tell(Killed(by, victim.name, not victim.monster, victim.spot, cause, victim.hp, victim.id, striker))
    victim.hp = 0
    if victim.monster:
        state.monsters[victim.room] = [monster for monster in state.monsters[victim.room] if monster is not victim]
        carried = () if cause == "pit" else _spoils(turn, victim)
    else:
        victim.fate, victim.items = "dead", ()
    state.lingering = tuple(effect for effect in state.lingering if effect.blow.owner != victim.id)
    if cause != "pit":
        state.loose += tuple((victim.room, victim.x, victim.y + victim.size[1] - 1, key) for key in carried)
    elif any(turn.book.treasures[key].kind == "goal" for key in carried):
        state.outcome = "lost"
        turn.tell(PrizeLost(victim.spot))


def _spoils(turn: Turn, monster: Body) -> tuple[str, ...]:
    kind = turn.book.monsters[monster.monster]
    if kind.drops and (kind.drop_chance == 6 or turn.dice.roll(6, "what it drops") <= kind.drop_chance):
        turn.tell(Dropped(monster.name, turn.book.treasures[kind.drops], monster.spot))
        return (kind.drops,)
    return ()


def resist(turn: Turn, victim: Body, difficulty: int) -> bool:
    """Meet a hazard, and say whether it is defeated."""
    able = abilities.resisting(turn.book, victim, difficulty)
    if able:
        belongings.use_up(turn, victim, able)
    return able is not None


def afflict(turn: Turn, victim: Body, status: str, by: str = "", turns: int | None = None, held_by: str = "") -> None:
    """One status at a time. The cave keeps the worst, but one with no turn still to come gives way to any other."""
    if not victim.hp:
        return
    if proof := abilities.immunity(turn.book, victim, status):
        belongings.use_up(turn, victim, proof)
        return
    is_running = bool(victim.status and victim.status_turns)
    if is_running and WORST_FIRST.index(status) > WORST_FIRST.index(victim.status):
        return
    turns = max(1, turns or STATUS_TURNS[status])
    if is_running and victim.status == status:
        turns = max(turns, victim.status_turns)
        held_by = held_by if victim.held_by else ""  # what would outlast the trap is not cut short by it
    else:
        turn.tell(Afflicted(by, victim.name, not victim.monster, victim.spot, status, turns, victim.id))
    victim.status, victim.status_turns, victim.held_by = status, turns, held_by


def recover(turn: Turn, body: Body) -> None:
    turn.tell(Recovered(body.name, body.status))
    body.status, body.status_turns, body.held_by = "", 0, ""


def slip_free(turn: Turn, body: Body) -> None:
    """Some statuses end as soon as their cause is left, or stopped."""
    if body.held_by:
        trap = turn.layout.fixtures[body.held_by]
        is_on_it = body.room == trap.room and any(tile in trap.tiles for tile in body.tiles)
        if not (is_on_it and world.is_running(turn.state, trap)):
            recover(turn, body)


def suffer(turn: Turn, body: Body) -> None:
    """A status runs on, at the start of its sufferer's turn. Poison stops at 1 health."""
    slip_free(turn, body)
    if not body.status:
        return
    if not body.status_turns:
        recover(turn, body)
        return
    body.status_turns -= 1
    if body.status == "poison" and body.hp > 1:
        wound(turn, body, 1, "poison")


def touch_spikes(turn: Turn, body: Body) -> None:
    """They hurt whoever meets them at any time in the cave's turn, once, and cannot be resisted."""
    spikes = turn.room(body.room).spikes
    if spikes and turn.is_caves_turn and body.id not in turn.spiked:
        damage = max(spikes.get(tile, 0) for tile in body.tiles)
        if damage:
            turn.spiked += (body.id,)
            wound(turn, body, damage, "spikes")


def can_give_way(turn: Turn, body: Body, way: Tile) -> bool:
    room = turn.room(body.room)
    ahead = {(x + way[0], y + way[1]) for x, y in body.tiles}
    return ahead <= room.space and ahead.isdisjoint(world.in_the_way(turn.state, room, body))


def displace(turn: Turn, body: Body, way: Tile) -> None:
    """Move a body by one tile, into whatever lies there."""
    body.x, body.y = body.x + way[0], body.y + way[1]
    if body.tile in turn.room(body.room).pits:
        kill(turn, body, "pit")
    else:
        touch_spikes(turn, body)


def shove(turn: Turn, body: Body, way: Tile, tiles: int) -> int:
    """Move a body until something stops it, and say how far it went."""
    gone = 0
    while gone < tiles and body.hp and can_give_way(turn, body, way):
        displace(turn, body, way)
        gone += 1
    return gone
