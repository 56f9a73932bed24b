"""The end of a delve: the score, and what the cave's author has to say of how it went."""

from delvekit.core.events import Said
from delvekit.core.grammar import the
from delvekit.games.spelunk.content.book import Layout
from delvekit.games.spelunk.content.schema import Memory
from delvekit.games.spelunk.rules import events, world
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import State

MOST_MEMORIES = 3


def finish(turn: Turn) -> None:
    state, cave, out = turn.state, turn.layout.cave, [hero for hero in turn.state.heroes if hero.fate == "out"]
    brought = [turn.book.treasures[key] for hero in out for key in hero.items]
    prize = next((the(item) for item in brought if item.kind == "goal"), "")
    state.score = sum(item.value for item in brought) + sum(hero.coins for hero in out)
    state.outcome = "won" if prize else "lost"
    cause = next(filter(None, (event.cause_of_loss for event in reversed(turn.events))), "")
    own = turn.book.heroes[cave.for_hero].name
    par_for = own if cave.par and [hero.name for hero in state.heroes] != [own] else ""
    turn.tell(events.DelveEnded(bool(prize), state.score, prize, state.turn, cause, cave.par, par_for))
    if prize and cave.ending:
        turn.tell(Said(cave.ending))
    if memories := [memory.text for memory in cave.memories if _holds(turn.layout, state, memory)]:
        turn.tell(Said(" ".join(memories[:MOST_MEMORIES])))


def _holds(layout: Layout, state: State, memory: Memory) -> bool:
    if memory.outcome != state.outcome:
        return False
    out = [hero for hero in state.heroes if hero.fate == "out"]
    living = {monster.id for present in state.monsters.values() for monster in present}
    lairs = [lair for room in state.monsters for lair in layout.rooms[room].lairs if world.is_there(state, lair)]
    slain = {lair.thing.monster for lair in lairs if lair.id not in living}
    met = {monster.monster for room in state.monsters for monster in state.seen(room)}
    return (
        memory.slain in (None, *slain)
        and memory.spared in (None, *(met - slain))
        and memory.seen in (None, *state.monsters)
        and memory.unseen not in state.monsters
        and memory.carrying in (None, *(key for hero in out for key in hero.items))
        and (memory.health_at_most is None or any(hero.hp <= memory.health_at_most for hero in out))
    )
