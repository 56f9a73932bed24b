"""Which moves would kill a hero. Each is rehearsed by the real rules, on a copy that holds only what is known."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from delvekit.core.actions import Action, Values
from delvekit.core.dice import Dice
from delvekit.core.errors import Endless
from delvekit.core.events import Event
from delvekit.core.forms import defaults
from delvekit.core.grammar import listed
from delvekit.games.spelunk.content.book import Book, Chamber
from delvekit.games.spelunk.content.modifiers import ability
from delvekit.games.spelunk.rules import abilities, monsters, ruses, world
from delvekit.games.spelunk.rules.events import Harm, Wounded
from delvekit.games.spelunk.rules.turn import NoLuck
from delvekit.games.spelunk.state import Body, State

Play = Callable[[Book, State, str, Values, Dice], list[Event]]
HARMLESS = frozenset(
    ["hero", "shop", "charge", "open", "close", "use", "program", "mend", "unlock", "search", "consume", "fill", "pour"]
)
ENDS_A_TURN = frozenset(["end", "end-all", "exit", "abandon"])


class Rehearsal(NamedTuple):
    dead: list[Body]
    hurt: set[str]
    has_dice: bool


def warned(book: Book, state: State, actions: list[Action], play: Play) -> Sequence[Action]:
    """The same actions, with a warning on each that would kill a hero, or hurt one whose turn it passes."""
    if len(state.heroes) == 1 and not _is_at_risk(book, state, state.hero):
        return actions
    at_risk = any(_is_at_risk(book, state, hero) for hero in state.inside())
    found = []
    for action in actions:
        warning = _warning(book, state, action, play) if _needs_rehearsal(book, state, action, at_risk) else ""
        if warning and action.id in ("exit", "abandon"):
            warning = f"{action.warning} {warning}".lstrip()
        found.append(replace(action, warning=warning) if warning else action)
    return found


def _warning(book: Book, state: State, action: Action, play: Play) -> str:
    rehearsal = _rehearse(book, state, action.id, defaults(action), play)
    if rehearsal.dead:
        names = listed("you" if hero is state.hero else hero.name for hero in rehearsal.dead)
        return f"This will {'very likely ' if rehearsal.has_dice else ''}kill {names}."
    if action.id == "end-all" and (hurt := [hero.name for hero in state.waiting() if hero.name in rehearsal.hurt]):
        return f"{listed(hurt)} will be hurt, left with no turn to get clear."
    if action.id == "end" and state.waiting() and state.hero in _rehearse(book, state, "end-all", {}, play).dead:
        return "This will kill you, unless another hero prevents it."
    return ""


def _rehearse(book: Book, state: State, action: str, values: Values, play: Play) -> Rehearsal:
    after, dice = ruses.as_known(state), NoLuck()
    try:
        happened = play(book, after, action, values, dice)
    except Endless:  # the move itself will be refused
        return Rehearsal([], set(), has_dice=False)
    dead = [hero for hero, then in zip(state.heroes, after.heroes, strict=True) if hero.hp and not then.hp]
    hurt = {event.whom for event in happened if isinstance(event, Harm) and not _is_poison_running(event)}
    return Rehearsal(dead, hurt, has_dice=bool(dice.log))


def _is_poison_running(event: Harm) -> bool:
    """No move would have spared them that."""
    return isinstance(event, Wounded) and event.cause == "poison"


# Rehearsal is dear, so what follows spares it where no death is possible. Each test errs towards rehearsing.


def _needs_rehearsal(book: Book, state: State, action: Action, at_risk: bool) -> bool:
    verb, hero = action.id.partition(":")[0], state.hero
    if verb == "end-all" or (verb == "strike" and action.warning):
        return True
    if verb in ("break", "disable"):
        return hero.hp <= book.house.shock_damage
    if verb in HARMLESS or not at_risk:
        return False
    if verb in ENDS_A_TURN or state.lingering:
        return True
    room = world.room_of(book, state, hero.room)
    if verb == "strike":
        may_shock = bool(room.systems) and abilities.with_trait(book, hero, "break", "strike-synergy") is not None
        return may_shock or abilities.with_trait(book, hero, "strike", "recoil") is not None
    is_by_a_pit = any((hero.x + dx, hero.y + dy) in room.pits for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    return is_by_a_pit or any(monsters.gap(monster, hero) <= 2 for monster in state.seen(room.id))


def _is_at_risk(book: Book, state: State, hero: Body) -> bool:
    room, able = world.room_of(book, state, hero.room), abilities.every(book, hero)
    for strike in able["strike"]:
        if "dangerous" in strike.traits:
            return True
    for resist in able["resist"]:
        if resist.once or (room.water and "hates-water" in resist.traits):
            return True
    return hero.hp <= _worst_harm(book, room) or bool(state.lingering)


@lru_cache(maxsize=256)
def _worst_harm(book: Book, room: Chamber) -> float:
    """No less than all that a room and its monsters, as the pack draws them, could do to a hero in one move."""
    skills = [skill for lair in room.lairs for skill in book.monsters[lair.thing.monster].skills]
    strikes = [ability("", skill) for skill in skills if skill.kind == "strike"]
    lingers = any(able.traits & {"delay", "persistent"} for able in strikes)
    slays = any(it.status == "phantom" for able in strikes for it in able.inflicts)
    if room.pits or lingers or slays:
        return inf
    return (
        2 * sum(able.rank for able in strikes)  # an aura may strike as a turn ends, and again in the cave's
        + max(room.spikes.values(), default=0)
        + (book.house.lava_damage if room.lava else 0)
        + sum(trap.thing.damage for trap in room.traps)
        + book.house.crush_damage * sum(platform.thing.speed for platform in room.platforms)
        + book.house.shock_damage * max(1, len(room.systems))  # one may come from another room, by Absolute Distance
    )
