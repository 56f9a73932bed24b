"""Plain actions in plainer words: what each risks, its chance where that is known, and what it does."""

from math import prod

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.grammar import capital, counted
from delvekit.core.grid import COMPASS
from delvekit.games.expedition.content.book import Book
from delvekit.games.expedition.content.schema import Passion
from delvekit.games.expedition.rules import (
    arrival,
    characters,
    clock,
    combat,
    doors,
    dungeon,
    encounters,
    lights,
    marching,
    places,
    plots,
    powers,
    wilderness,
    world,
)
from delvekit.games.expedition.rules.turn import USUAL
from delvekit.games.expedition.state import DISTANT, MELEE, Member, State

HELP = {
    "attack": "Begin a fight. It earns nothing in itself, but a guardian must be beaten for its prize.",
    "hail": "They may attack, hold back or make a gift. You give up surprise.",
    "talk": "If it works they part as friends, and each kind makes one gift.",
    "pass": "No fight. Dwellers stay in their room, and those who have not seen you may notice if you linger.",
    "back-away": "Go back to the room that you came from.",
    "careful": "It always works, but time passes and wanderers may come.",
    "hurry": "It takes no time. If the leader fails, the trap strikes them.",
    "try": 'Act on something odd in the description, as in "try lift the rug". A wrong guess costs the time.',
    "search": "One Round or Turn of a search, which is never rolled and misses only secrets.",
    "rest": "It lifts the penalty for pushing on, and heals a little once after each fight.",
    "sleep": "In a camp or a town it restores Health, Armour and spells.",
    "enter": "The party lights its longest-lasting light, and time runs in Rounds of ten minutes.",
    "track": "It leads to whoever made it, or to supplies that they hid.",
    "rumour": "It puts the next dungeon on the map, and costs nothing.",
    "gossip": "There is one piece of talk to be had each day, and it costs nothing.",
    "carouse": "Treasure spent in town is experience, shared equally.",
    "restock": "It tops up the supplies, then buys armour and shields as far as gold and slots go.",
    "heal": "One Will roll of Health, once a day for each level. Outside a fight it takes no time.",
    "cast": "If the Check fails, the spell is lost until a night in a camp or a town.",
    "step": "It is free, once a Bout. Foes in Melee strike only those in Melee, and no spell can be aimed from there.",
    "order": "The front meets the blows, the flank is warned of traps, and the rear can leave a fight freely.",
    "shutter": "A shuttered lantern is never noticed, and shows nothing.",
    "light": "What is left of the present light keeps. A candle is noticed less, and shows less.",
}


def chance(state: State, who: Member, passion: Passion | None, against: int = USUAL, *, plus: int = 0) -> float:
    """Of passing a Check."""
    bonus = (who.passions[passion] if passion else 0) + plus - characters.penalty(state, who)
    return min(1, max(0, (21 + bonus - against) / 20))


def _with_advantage(plain: float) -> float:
    return 1 - (1 - plain) ** 2


def chance_to_force(state: State) -> float:
    plain = chance(state, state.vanguard, "proportion", state.house.lock_check)
    return _with_advantage(plain) if state.have("crowbar") else plain


def _chance_to_get_away(state: State) -> float:
    checks = ((who, combat.FALLING_BACK[zone]) for who in state.up for zone in range(who.zone, DISTANT))
    return prod(chance(state, who, "proportion", against) for who, against in checks)


def in_plain_words(book: Book, state: State, action: Action) -> Action:
    about = action.help or HELP.get(action.id.partition(":")[0], "")
    return replace(action, label=_label(book, state, action), help=about)


def _label(book: Book, state: State, action: Action) -> str:
    match action.id.split(":"):
        case ["hurry"]:
            trap, rope = arrival.trap_here(book, state), 1 if state.have("rope") else 0
            safe = _with_advantage(chance(state, state.vanguard, "proportion", trap.difficulty, plus=rope))
            return f"Hurry past ({1 - safe:.0%} that {state.vanguard.name} is struck)"
        case ["careful"]:
            return f"Pick a safe way past (a {clock.unit(state)})"
        case ["talk"]:
            return f"Win them over ({chance(state, characters.best_talker(state), 'beauty'):.0%}, or they may attack)"
        case ["hail"]:
            return "Show yourselves (they may attack)"
        case ["fall-back"]:
            return f"Fall back ({_chance_to_get_away(state):.0%} to get away at once)"
        case ["cast", key, name]:
            who, spell = state.member(key), book.spells[name]
            takes = "" if state.band else f"a {clock.unit(state)}, "
            odds = f"{takes}{chance(state, who, spell.passion):.0%}"
            return f"{who.name} casts {spell.name}, to {powers.PURPOSES[spell.does]} ({odds})"
        case ["step", key, zone] if int(zone) == MELEE:
            return f"{state.member(key).name} steps up to share the blows"
        case ["step", key, _] if state.member(key).zone == MELEE:
            return f"{state.member(key).name} steps back from Melee"
        case ["track"] if (trail := state.area.trail) and wilderness.days_old(state, trail) >= marching.STALE_TRAIL:
            odds = f"{chance(state, state.vanguard, None):.0%}"
            return f"Follow an old trail {world.HEX_WAYS[trail.side]} ({odds} to pick it up)"
        case ["choose", _]:
            choice = plots.open_choices(book, state, book.encounters[state.encounter])[action.id]
            if choice.check and (actor := plots.actor(book, state, choice)):
                return encounters.label(
                    book, state, choice, f"{chance(state, actor, choice.check, choice.against):.0%}"
                )
        case ["force", way] if not dungeon.can_pick_locks(book, state):
            shut = doors.here(book, state, way)
            if not (shut.door and shut.door.key):
                return f"{capital(shut.name)}: force the {doors.called(shut)} (a Round, {chance_to_force(state):.0%})"
        case [way] if not state.lost_since and (
            way.partition("-")[0] in COMPASS if state.indoors else way in world.HEX_WAYS
        ):
            return _heading(book, state, way) or action.label
        case ["rest"] if arrival.wary_dwellers(state) and state.rests < state.house.whole_rests:
            return f"Rest for {counted(state.house.rest_length, 'Round')} (the dwellers may notice)"
    return action.label


def _heading(book: Book, state: State, way: str) -> str:
    """For a step on which the party could lose its way."""
    if state.indoors:
        door = doors.here(book, state, way)
        way, there = door.name, door.there
    else:
        there = world.beside(state.at, world.HEX_WAYS.index(way))
    if lights.is_lit(state) if state.indoors else places.known_ground(state, there):
        return ""
    against = USUAL if state.indoors else book.terrains[state.areas[there].kind].difficulty
    risk = 1 - chance(state, state.vanguard, None, against)
    return f"{capital(way)}: {places.name_of(book, state, there)} ({risk:.0%} to lose the way)"
