"""Who can cast what, when, for how much, and on whom. Rings, charm potions and the mind talisman are sources too."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action, Choice, Option
from delvekit.core.dice import mean
from delvekit.games.labyrinth.content.book import HEALING, MIND, WOUNDING, Book, Occasion
from delvekit.games.labyrinth.content.schema import Spell
from delvekit.games.labyrinth.rules import maze, ranks, talking, warnings
from delvekit.games.labyrinth.state import Fighter, State, Target, Where

LARGEST_PARTY = 9


def cost(book: Book, who: Fighter, source: str) -> int:
    """Of the items, only the mind talisman costs anything."""
    spell = book.sources[source]
    if source not in book.spells:
        return spell.cost if spell.id == MIND else 0
    if who.free_spells and spell.when == "combat":
        return 0
    return who.costs.get(source, spell.cost)


def can_cast(book: Book, state: State, members: list[Fighter], occasion: Occasion) -> bool:
    """Whether any of them can."""
    timely = book.timely[occasion]
    for who in members:
        for source in who.usable + who.items:
            if source in timely and can_use(book, state, who, source):
                return True
    return False


def can_use(book: Book, state: State, who: Fighter, source: str) -> bool:
    """It must have a use left and something to do, and nobody pays with their last point."""
    if source in book.rationed and not who.uses.get(source):
        return False
    spell = book.sources[source]
    if spell.id in UNTARGETED:
        would_serve = bool(state.foes) and UNTARGETED[spell.id](book, state, who, spell)
    else:
        would_serve = bool(targets(book, state, who, source))
    return would_serve and cost(book, who, source) < who.hp


def _can_call_a_truce(book: Book, state: State, *_: object) -> bool:
    """Not with the gate's lord or a friend who has turned, and not alone."""
    return not state.met.alone and all(foe.monster not in ("", book.content.gate.lord) for foe in state.foes)


def _can_lock(book: Book, state: State, *_: object) -> bool:
    """A room just laid, unless it holds stairs, the gate or the last way on."""
    is_needed = state.here.feature in ("stairs", "black-gate")
    return state.met.fresh_room and not is_needed and maze.open_elsewhere(state, state.at)


def _will_listen(book: Book, state: State, *_: object) -> bool:
    return not state.met.talked and talking.will_talk(book, state)


def _would_help_talk(book: Book, state: State, _: Fighter, spell: Spell) -> bool:
    if state.met.bonus or not _will_listen(book, state):
        return False
    return talking.chance_of_agreement(book, state, int(mean(spell.dice))) > 0


def _would_help_a_bribe(book: Book, state: State, *_: object) -> bool:
    return not state.met.sway and talking.will_talk(book, state) and talking.can_pay(book, state)


def _leaves_a_cure(book: Book, state: State, caster: Fighter, spell: Spell) -> bool:
    """Whether anyone would still have a cure to use, once the caster has paid for the time."""
    for who in state.free:
        if who.hp < who.st and any(key in book.cures and key in book.tonics for key in who.items):
            return True
        left = who.hp - cost(book, who, spell.id) if who is caster else who.hp
        for source in book.cures.intersection(book.timely["leisure"], who.usable + who.items):
            if cost(book, who, source) < left and can_use(book, state, who, source):
                return True
    return False


UNTARGETED: dict[str, Callable[[Book, State, Fighter, Spell], bool]] = {
    "explosion": lambda *_: True,
    "cease-fire": _can_call_a_truce,
    "hesitate": _leaves_a_cure,
    "lock": _can_lock,
    "oratory": _would_help_talk,
    "cow": _will_listen,
    "daunt": _will_listen,
    "sway": _would_help_a_bribe,
    "cajole": _would_help_a_bribe,
}
"""The spells with no target, and whether each would do something."""

TARGETS: dict[str, Callable[[State], list[Fighter]]] = {
    "redemption": lambda state: [f for f in state.foes if not f.monster],
    "magic-shield": lambda state: [f for f in state.party if not (f.status or f.shielded)],
    "mage-armor": lambda state: [f for f in state.party if not (f.status or f.mage_armor)],
    "strength": lambda state: [f for f in state.party if not f.status and f.fight_cb <= 0],
    "neutralize-poison": lambda state: [f for f in state.party if f.poison and not f.status],
    "thief": lambda state: [f for f in state.party if f.skill("traps") and not (f.status or f.thief)],
    "stone-flesh": lambda state: [f for f in state.party if f.status == "stone"],
    "resurrect": lambda state: [f for f in state.party if f.status == "dead" and not f.monster],
}


def targets(book: Book, state: State, who: Fighter, source: str) -> list[Fighter]:
    key = book.sources[source].id
    if key in HEALING:
        return [f for f in state.party if f.hp < f.st and f is not who and not f.status]
    if key in WOUNDING:
        return ranks.front(state.foes)
    if key == "sleep":
        return [foe for foe in state.foes if not foe.asleep and foe.monster not in book.named]
    if key == "charm":
        near = _to_charm(state, book.items[source].charms if source in book.items else None)
        return [foe for foe in near if foe.monster not in book.named]
    if key == "teleport":
        free = state.free
        return [foe for foe in state.foes if foe.monster in book.talkers] + (free if len(free) > 1 else [])
    return TARGETS[key](state)


def _to_charm(state: State, kind: str | None) -> list[Fighter]:
    """A monster in the first two ranks, while the party has room. A potion works on the armed, or on the unarmed."""
    if len([member for member in state.party if not member.status]) >= LARGEST_PARTY:
        return []
    near = [foe for foe in state.foes if foe.monster and foe.slot // ranks.WIDTH <= ranks.SECOND]
    return [foe for foe in near if kind in (None, "armed" if foe.weapons else "unarmed")]


def offers(book: Book, state: State, casters: list[Fighter], occasion: Occasion) -> Iterator[Action]:
    timely = book.timely[occasion]
    for who in casters:
        if timely.isdisjoint(sources := who.usable + who.items):
            continue
        for source in dict.fromkeys(sources):
            if source not in timely or not can_use(book, state, who, source):
                continue
            spell, price = book.sources[source], cost(book, who, source)
            caster = f"{who.name}, " if len(casters) > 1 else ""
            label = f"{caster}{book.items.get(source, spell).name} ({price} ST): {spell.text}"
            yield Action(f"cast:{source}:{who.id}", label, "Magic", _warning(state, who, spell, price), actor=who.name)


def _warning(state: State, who: Fighter, spell: Spell, price: int) -> str:
    """A spell with several targets warns when it is aimed."""
    if spell.id == "explosion":
        spent = replace(who, hp=who.hp - price)
        return warnings.of_a_spell(spell, [spent if f is who else f for f in ranks.standing(state.party + state.foes)])
    if spell.id in WOUNDING and len(front := ranks.front(state.foes)) == 1:
        return warnings.of_a_spell(spell, front)
    return ""


def destinations(state: State) -> dict[str, Where]:
    """The other tiles that the party has stood on, by level and number, but for rooms that are locked."""
    return {
        f"{where[0]}-{tile.number}": where
        for where, tile in state.maze.items()
        if (tile.visited or tile.feature == "maze-gate") and where != state.at and tile.edges != maze.SEALED
    }


def aims(book: Book, state: State, task: Target) -> Iterator[Action]:
    spell = book.sources[task.source]
    fields: tuple[Choice, ...] = ()
    if spell.id == "teleport":
        tiles = destinations(state).items()
        options = tuple(Option(key, f"Level {where[0]}, tile {state.maze[where].number}") for key, where in tiles)
        fields = (Choice("tile", "Send to", options[0].id, options),)
    for target in targets(book, state, state.get(task.who), task.source):
        warning = warnings.of_a_spell(spell, [target]) if spell.id in WOUNDING else ""
        yield Action(f"on:{target.id}", f"{target.name} (ST {target.hp} of {target.st})", "", warning, fields)
