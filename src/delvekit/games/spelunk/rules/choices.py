"""What the hero whose turn it is may do."""

from collections.abc import Iterator
from operator import attrgetter

from delvekit.core.actions import Action, Number, Pad
from delvekit.core.grammar import capital, counted, listed, the
from delvekit.games.spelunk.content.book import Book, Tile
from delvekit.games.spelunk.content.modifiers import ANYWHERE, Ability, uses
from delvekit.games.spelunk.content.schema import Barrier, System
from delvekit.games.spelunk.rules import (
    abilities,
    aiming,
    bearings,
    belongings,
    devices,
    movement,
    shops,
    skills,
    treasure,
    world,
)
from delvekit.games.spelunk.rules.movement import Ground, Mover
from delvekit.games.spelunk.rules.sight import is_within
from delvekit.games.spelunk.state import Body, Motion, State

STEPS: dict[str, tuple[str, str, Pad]] = {
    "left": ("Left", "ArrowLeft", "left"),
    "right": ("Right", "ArrowRight", "right"),
    "jump": ("Jump", "ArrowUp", "up"),
    "rise": ("Rise", "ArrowUp", "up"),
    "fall": ("Fall", "ArrowDown", "down"),
    "climb-left": ("Climb up to the left", "ArrowLeft", "up-left"),
    "climb-right": ("Climb up to the right", "ArrowRight", "up-right"),
}
DELAY = Number("turns", "Turns from now", 2, 1, 20)
OTHER_AIMS = "Other aims"
"""The group of strikes that are seldom wanted: at a friend, or at a bare tile that adds no monster to the blow."""


def load(state: State, hero: Body) -> list[str]:
    """The names of the heroes who stand on this one."""
    return [other.name for other in state.heroes if other.spot == (hero.room, hero.x, hero.y - 1) and not other.fate]


def is_helpless(state: State, hero: Body) -> bool:
    """Stunned, or with another hero on top since before they moved."""
    return hero.status == "stun" or (not state.moved and bool(load(state, hero)))


def is_rooted(state: State) -> bool:
    return state.rooted or is_helpless(state, state.hero)


def steps_left(book: Book, state: State) -> int:
    """How far the hero may still go sideways in this turn."""
    g, who = movement.ground(book, state, state.hero), movement.mover(book, state.hero)
    return 0 if is_rooted(state) else movement.run_left(g, who, state.motion)


def actions(book: Book, state: State) -> list[Action]:
    """Those of a group are together, and those set aside come last."""
    hero, m = state.hero, state.motion
    g, who = movement.ground(book, state, hero), movement.mover(book, hero)
    helpless, standing, at_rest = is_helpless(state, hero), g.supports(m.x, m.y), movement.can_end(g, m)
    rooted = helpless or state.rooted
    steps = movement.legal_steps(g, who, m)
    found = [_step(book, state, g, who, name, then) for name, then in steps.items() if name == "fall" or not rooted]
    if standing and at_rest and not rooted:
        found += _ways_on(book, state, g)
    if not (helpless or state.acted):
        found += uses_of_skills(book, state, g)
    is_hemmed_in = bool(g.others) and not movement.reach(g, who, m)
    if at_rest or is_hemmed_in or (rooted and (standing or "fall" not in steps)):
        found.append(Action("end", "End the turn", "Turn", key="ArrowDown", pad="centre"))
        if waiting := state.waiting():
            found.append(Action("end-all", "End the turn for everybody", "Turn", also=tuple(it.name for it in waiting)))
    if len(state.heroes) > 1 and not (state.moved or state.acted or m.fallen):
        found += _changes_of_hero(state)
    return sorted(found, key=attrgetter("aside"))


def uses_of_skills(book: Book, state: State, g: Ground) -> list[Action]:
    """What the turn's one action could be, for a hero who still has it and is not helpless."""
    hero, found = state.hero, list[Action]()
    if hero.status == "seal" or not (g.supports(hero.x, hero.y) or _can_act_in_air(book, hero)):
        return found
    for able in abilities.of(book, hero, "strike"):
        if aiming.is_ready(hero, able, moved=state.moved):
            found += _strikes(book, state, able)
    found += _other_skills(book, state, g)
    if hero.items:
        found += treasure.actions(book, state, hero)
    return found


def _can_act_in_air(book: Book, hero: Body) -> bool:
    return abilities.with_trait(book, hero, "jump", "useless-airtime") is None


def _step(book: Book, state: State, g: Ground, who: Mover, name: str, then: Motion) -> Action:
    if name in STEPS:
        label, key, pad = STEPS[name]
    else:
        jump = movement.jump_for(book, state.hero, name)
        assert jump is not None
        label, key, pad = capital(abilities.title(book, jump)) + (", which uses it up" if jump.once else ""), "", ""
    if name == "jump" and state.motion.rise:
        key, pad = "", ""  # the up arrow finishes one jump before it spends another
    is_doomed = g.room.pits and movement.reach(g, who, then).keys() <= g.room.pits
    warning = "There is nowhere to land but the bottomless pit." if is_doomed else ""
    return Action(name, label, "Move", warning, key=key, pad=pad)


def _ways_on(book: Book, state: State, g: Ground) -> Iterator[Action]:
    hero = state.hero
    if there := world.beyond(book, state, g.room, hero.tile):
        known = f" to {world.room_of(book, state, there[0]).mention}" if there[0] in state.monsters else ""
        yield Action("pass", f"Go through the passage{known}", "Move")
    if hero.spot == book.caves[state.cave].entrance:
        warning = "" if belongings.has_prize(book, state) else "Nobody has the prize yet."
        yield Action("exit", "Leave the cave", "Move", warning)
    if g.room.shops and shops.stall_here(book, state):
        yield Action("shop", "Trade", "Move")


def _changes_of_hero(state: State) -> Iterator[Action]:
    name = state.hero.name
    for other in state.waiting():
        yield Action(f"hero:{other.id}", f"{other.name} goes first", "Turn")
    if any(other.fate == "out" for other in state.heroes):
        yield Action("abandon", f"Abandon {name}", "Turn", f"{name} will be lost, with all they carry.")


def _strikes(book: Book, state: State, able: Ability) -> Iterator[Action]:
    hero = state.hero
    friends = aiming.friends_in_aim(book, state, hero, able)
    targets = aiming.targets(book, state, hero, able)
    for tile, name in targets.items():
        if tile not in friends:
            yield _strike(book, state, able, tile, name, "Skills")
    for tile in aiming.bare_tiles(book, state, hero, able):
        if tile not in friends and tile not in targets:
            blow = aiming.blow_at(book, state, hero, able, tile)
            foes = aiming.caught(state.seen(hero.room), hero, able, blow)
            adds_a_foe = len(foes) > 1 or any(targets.keys().isdisjoint(foe.tiles) for foe in foes)
            catching = f", catching {listed(foe.name for foe in foes)}" if foes else ""
            yield _strike(book, state, able, tile, "the tile", "Skills" if adds_a_foe else OTHER_AIMS, catching)
    for tile, name in friends.items():
        yield _strike(book, state, able, tile, name, OTHER_AIMS)
    if able.actions > 1 and able.actions > skills.built_up(state, hero, able) + 1:
        yield Action(f"charge:{able.id}", f"Build up {abilities.title(book, able)}", "Skills")


def _strike(book: Book, state: State, able: Ability, tile: Tile, name: str, group: str, catching: str = "") -> Action:
    where, facts = bearings.exactly(state.hero.tile, tile), strike_facts(state, able) or [f"{able.rank} damage"]
    label = f"{strike_words(book, able, name)}, {where}{catching} ({', '.join(facts)})"
    warning = _friendly_fire(book, state, able, tile)
    return Action(f"strike:{able.id}:{tile[0]},{tile[1]}", label, group, warning, aside=group == OTHER_AIMS)


def _is_fired(able: Ability) -> bool:
    return bool(able.skill.name and able.finite) and able.reach > 1 and "delay" not in able.traits


def strike_words(book: Book, able: Ability, target: str) -> str:
    """As in "Strike the pit rat" and "Fire the rocket at the pit rat"."""
    if _is_fired(able):
        return f"Fire the {able.skill.name} at {target}"
    return f"Strike {target}{by_means(book, able)}"


def by_means(book: Book, able: Ability) -> str:
    """As in " with the steel jemmy". It is nothing for a hero's plain skill."""
    if able.id in book.treasures:
        return f" with {the(book.treasures[able.id])}"
    if able.skill.name:
        return f" with the {able.skill.name}"
    return "" if able.id == able.kind else f" with {abilities.title(book, able)}"


def strike_facts(state: State, able: Ability) -> list[str]:
    """What a strike takes, where that is more than the turn's one action."""
    hero, facts = state.hero, []
    if able.actions > 1:
        facts.append(f"turn {skills.built_up(state, hero, able) + 1} of {able.actions}")
    if able.finite:
        facts.append(counted(uses(able) - hero.used.get(able.id, 0), able.skill.name if _is_fired(able) else "use"))
    if able.once:
        facts.append("uses it up")
    return facts


def _friendly_fire(book: Book, state: State, able: Ability, tile: Tile) -> str:
    hero = state.hero
    hit = aiming.caught(state.inside(hero.room), hero, able, aiming.blow_at(book, state, hero, able, tile))
    if not hit:
        return ""
    names = listed("you" if body is hero else body.name for body in hit)
    return f"From here, its blast would hit {names}." if "delay" in able.traits else f"This will hit {names}."


def _other_skills(book: Book, state: State, g: Ground) -> Iterator[Action]:
    hero, able, furthest = state.hero, abilities.every(book, state.hero), 1
    for each in able["open"] + able["use"] + able["break"]:
        if each.reach > furthest:
            furthest = each.reach
    rooms = [world.room_of(book, state, key) for key in state.monsters] if furthest >= ANYWHERE else [g.room]
    for room in rooms:
        for fixture in room.machinery:
            if is_within(furthest, hero.tile, fixture.tiles) and world.is_workable(state, fixture):
                yield from _ways_to_work(book, state, g, fixture)
    for each in able["spot"]:
        if "active" in each.traits:
            yield Action("search", "Search for traps", "Skills")
            return


def _ways_to_work(book: Book, state: State, g: Ground, fixture: devices.Device) -> Iterator[Action]:
    hero, thing, name = state.hero, fixture.thing, book.mention(fixture)
    if devices.can_unlock(state, hero, fixture):
        yield Action(f"unlock:{fixture.id}", f"Unlock {name}", "Skills")
    is_stood_in = fixture.room == hero.room and any(tile in fixture.tiles for tile in (hero.tile, *g.others))
    if isinstance(thing, Barrier) and is_stood_in:
        return
    for verb, able in devices.options(book, state, hero, fixture):
        if devices.in_reach(book, state, hero, able, fixture):
            label = f"{verb.title()} {name}{by_means(book, able)}"
            if able.actions > 1:
                label += f" (turn {skills.built_up(state, hero, able, fixture.id) + 1} of {able.actions})"
            if verb == "use" and "understanding" in able.traits and isinstance(thing, System):
                label += f": {_explanation(book, state, thing)}"
            yield Action(
                f"{verb}:{able.id}:{fixture.id}", label, "Skills", fields=(DELAY,) if verb == "program" else ()
            )


def _explanation(book: Book, state: State, system: System) -> str:
    """What Understanding tells of a system."""
    wired = [book.caves[state.cave].fixtures[key] for key in system.wires]
    names = [book.mention(fixture) if world.is_known(state, fixture) else "something hidden" for fixture in wired]
    works = [f"switches {listed(names)}"] if names else []
    if system.reveals:
        works.append("shows hidden things")
    broken = "goes haywire" if system.when_broken == "haywire" else system.when_broken
    return f"it {listed(works) or 'does nothing'}; broken, it {broken}"
