"""Who can cast what, on whom, and what each of the 26 spells does. Rings, charm potions and the mind talisman too."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from delvekit.core.actions import Action, Choice, Option
from delvekit.core.dice import mean
from delvekit.core.grid import SIDES
from delvekit.games.labyrinth import maze, meetings, perils, ranks
from delvekit.games.labyrinth.book import MIND, Book
from delvekit.games.labyrinth.party import HEALING
from delvekit.games.labyrinth.schema import Spell
from delvekit.games.labyrinth.state import Fighter, Group, State, Task
from delvekit.games.labyrinth.turn import Turn, skill

WOUNDING = ("blast", "lightning", "mental-attack", "wrath-of-god", "mind")
UNTARGETED = {"explosion", "cease-fire", "hesitate", "lock", "oratory", "cow", "daunt", "sway", "cajole"}
LARGEST_PARTY = 9


def cost(book: Book, who: Fighter, source: str) -> int:
    spell = book.sources[source]
    if source not in book.spells:
        return spell.cost * (spell is MIND)
    return 0 if who.free_spells and spell.when == "combat" else who.costs.get(source, spell.cost)


def castable(book: Book, state: State, who: Fighter, when: tuple[str, ...]) -> Iterator[str]:
    """The sources that they can use just now. Nobody pays with their last point."""
    timely, sources = book.timely[when], who.usable
    if who.items and not timely.isdisjoint(who.items):
        sources += tuple({key: None for key in who.items if book.items[key].charms or who.uses.get(key)})
    for source in sources:
        if source not in timely or (source in HEALING and not who.uses.get(source)):
            continue
        spell = book.sources[source]
        apt = _apt(book, state, who, spell) if spell.id in UNTARGETED else targets(book, state, who, source)
        if apt and cost(book, who, source) < who.hp:
            yield source


def _apt(book: Book, state: State, who: Fighter, spell: Spell) -> bool:
    meeting, lord = state.met, book.content.gate.lord
    if spell.id == "cease-fire":
        return not meeting.alone and all(foe.monster not in ("", lord) for foe in state.foes)
    if spell.id == "lock":
        return (
            meeting.fresh_room
            and state.maze[state.at].feature not in ("stairs", "black-gate")
            and maze.open_elsewhere(state, state.at)
        )
    if spell.when == "negotiation":
        if meeting.talked or not meetings.will_talk(book, state):
            return False
        if spell.id != "oratory":
            return True
        return not meeting.bonus and meetings.chance_of_agreement(book, state, int(mean(spell.dice))) > 0
    if spell.when == "bribery":
        return meetings.will_talk(book, state) and not meeting.sway and meetings.can_pay(book, state)
    return spell.id != "hesitate" or _can_heal(book, state, who, cost(book, who, spell.id))


def _can_heal(book: Book, state: State, caster: Fighter, price: int) -> bool:
    """Whether anyone would still have a cure to use, once the caster has paid for the time."""
    for who in state.free:
        if who.hp < who.st and not book.cures.isdisjoint(book.tonics.intersection(who.items)):
            return True
        left = who.hp - price * (who is caster)
        if any(key in book.cures and cost(book, who, key) < left for key in castable(book, state, who, ("other",))):
            return True
    return False


def targets(book: Book, state: State, who: Fighter, source: str) -> list[Fighter]:
    key, foes = book.sources[source].id, state.foes
    if key in WOUNDING:
        return ranks.front(foes)
    if key in HEALING:
        return [f for f in state.party if f.hp < f.st and f is not who and not f.status]
    if key == "charm":
        kind = book.items[source].charms if source in book.items else None
        room = len([f for f in state.party if not f.status]) < LARGEST_PARTY
        near = [f for f in foes if f.monster and f.slot < 2 * ranks.WIDTH and room]
        return [f for f in near if kind is None or bool(f.weapons) == (kind == "armed")]
    if key == "teleport":
        movable = [f for f in foes if f.monster and book.monsters[f.monster].nv is not None]
        return movable + (state.free if len(state.free) > 1 else [])
    return TARGETS[key](state) if key in TARGETS else []


TARGETS: dict[str, Callable[[State], list[Fighter]]] = {
    "sleep": lambda state: [f for f in state.foes if not f.asleep],
    "redemption": lambda state: [f for f in state.foes if not f.monster],
    "magic-shield": lambda state: [f for f in state.party if not (f.status or f.shielded)],
    "mage-armor": lambda state: [f for f in state.party if not (f.status or f.mage_armor)],
    "strength": lambda state: [f for f in state.party if not f.status and f.fight_cb <= 0],
    "neutralize-poison": lambda state: [f for f in state.party if f.poison and not f.status],
    "thief": lambda state: [f for f in state.party if skill(f, "traps") and not (f.status or f.thief)],
    "stone-flesh": lambda state: [f for f in state.party if f.status == "stone"],
    "resurrect": lambda state: [f for f in state.party if f.status == "dead" and not f.monster],
}


def actions(book: Book, state: State, casters: list[Fighter], when: tuple[str, ...]) -> Iterator[Action]:
    timely = book.timely[when]
    for who in casters:
        if (who.usable or who.items) and not timely.isdisjoint(who.usable + who.items):
            for source in castable(book, state, who, when):
                action = _action(book, source, cost(book, who, source), who.id, who.name if len(casters) > 1 else "")
                yield perils.warned(action, _warning(book, state, who, source))


def _warning(book: Book, state: State, who: Fighter, source: str) -> str:
    """A spell with several targets warns when it is aimed."""
    spell = book.sources[source]
    if spell.id == "explosion":
        spent = replace(who, hp=who.hp - cost(book, who, source))
        return perils.of_a_spell(spell, [spent if f is who else f for f in ranks.standing(state.party + state.foes)])
    if spell.id in WOUNDING and len(front := ranks.front(state.foes)) == 1:
        return perils.of_a_spell(spell, front)
    return ""


@lru_cache(maxsize=1024)
def _action(book: Book, source: str, price: int, key: str, caster: str) -> Action:
    spell = book.sources[source]
    label = f"{book.items[source].name if source in book.items else spell.name} ({price} ST): {spell.text}"
    return Action(f"cast:{source}:{key}", f"{caster}, {label}" if caster else label, "Magic")


def begin(turn: Turn, key: str) -> None:
    source, who = key.split(":")
    if turn.book.sources[source].id in UNTARGETED:
        cast(turn, turn.state.get(who), source, None)
    else:
        turn.then(Task("target", who, source))


def target_actions(book: Book, state: State, task: Task) -> Iterator[Action]:
    fields: tuple[Choice, ...] = ()
    if task.key == "teleport":
        visited = [
            (where, tile)
            for where, tile in state.maze.items()
            if (tile.visited or tile.feature == "maze-gate") and where != state.at
        ]
        options = tuple(
            Option(f"{w[0]}-{t.number}", f"Level {w[0]}, tile {t.number}") for w, t in visited if t.edges != "WWWW"
        )
        fields = (Choice("tile", "Send to", options[0].id, options),)
    for target in targets(book, state, state.get(task.who), task.key):
        spell = book.sources[task.key]
        warning = perils.of_a_spell(spell, [target]) if spell.id in WOUNDING else ""
        yield Action(f"on:{target.id}", f"{target.name} (ST {target.hp} of {target.st})", "", warning, fields)


def aim(turn: Turn, task: Task, action: str, values: Mapping[str, Any]) -> None:
    state = turn.state
    target = state.get(action[3:])
    if "tile" in values:
        target.waits_at = next(
            where for where, tile in state.maze.items() if f"{where[0]}-{tile.number}" == values["tile"]
        )
    who = state.get(task.who)
    if task.key in (*WOUNDING, "sleep") and target.monster:  # a weapon follows the aim, so never at a turned friend
        who.aim = target.id
    cast(turn, who, task.key, target)


def cast(turn: Turn, who: Fighter, source: str, target: Fighter | None) -> None:
    spell = turn.book.sources[source]
    who.hp -= cost(turn.book, who, source)
    if source in who.uses:
        who.uses = who.uses | {source: who.uses[source] - 1}
    elif source in who.items:
        who.part_with(source)
    who.order = source if spell.id in (*WOUNDING, "sleep") else ""
    turn.say("{} casts {}{}.", who.name, spell.name, f" on {target.name}" if target else "")
    if target is None:
        AT_LARGE[spell.id](turn, spell)
    elif spell.id in WOUNDING:
        harm(turn, spell, target)
    elif not (spell.resisted and turn.resists(target)):
        _work(turn, spell, who, target)


def harm(turn: Turn, spell: Spell, target: Fighter) -> None:
    if target.shielded:
        turn.say("The Magic Shield keeps {} from harm.", target.name)
    elif not (spell.resisted and turn.resists(target)):
        turn.wound(target, turn.throw(spell.dice, spell.name))


def _work(turn: Turn, spell: Spell, who: Fighter, target: Fighter) -> None:
    state, amount = turn.state, turn.throw(spell.dice, spell.name)
    match spell.id:
        case "heal" | "rejuvenate":
            turn.heal(target, amount)
        case "neutralize-poison":
            turn.heal(target, target.poison)
            target.poison = 0
        case "sleep":
            target.asleep = True
            turn.say("{} falls asleep.", target.name, tone="good")
        case "charm" | "redemption":
            turn.change_sides(target, who.id if target.monster else "")
            turn.say("{} comes over to the party.", target.name, tone="good")
        case "magic-shield":
            target.shielded = True
        case "mage-armor":
            target.mage_armor = amount
            turn.say("It will soak {}.", amount)
        case "strength":
            target.fight_cb += amount
            turn.say("It gives {:+} CB for the next fight.", amount)
        case "thief":
            target.thief = amount
        case "stone-flesh" | "resurrect":
            target.status, target.hp = "", max(1, target.hp)
            ranks.march(state.party)
            turn.say("{} lives again.", target.name, tone="good")
        case "teleport":
            if target.monster:
                group = Group(((target.monster, target.st),), state.met.wandering, state.met.quarters)
                meetings.leave_group(state, group, target.waits_at)
            if target.waits_at:
                turn.say("{} is sent to {}.", target.name, maze.numbered(state, target.waits_at), tone="note")
            turn.remove(target, "away")
            ranks.line_up(ranks.standing(state.foes))
            ranks.march(state.party)
            if not state.foes:
                _break_off(turn)
                turn.then(Task("stand-down"), Task("share"))


def _break_off(turn: Turn) -> None:
    """Drop what was left of the round, or the question of how to meet them."""
    state = turn.state
    last = next(n for n, task in enumerate(state.agenda) if task.do in ("round-over", "meeting"))
    state.agenda = state.agenda[last + 1 :]


def _explosion(turn: Turn, spell: Spell) -> None:
    for who in ranks.standing(turn.state.foes) + ranks.standing(turn.state.party):
        if not who.status:
            harm(turn, spell, who)


def _cease_fire(turn: Turn, _: Spell) -> None:
    _break_off(turn)
    turn.state.met.round += 1
    turn.say("Both sides lower their weapons.", tone="good")
    meetings.agree(turn)


def _lock(turn: Turn, _: Spell) -> None:
    """The room keeps any other known doors. Those that lead nowhere yet go with the one that is sealed."""
    state, room = turn.state, turn.state.at
    _break_off(turn)
    meetings.agree(turn)
    way_in = next(side for side in SIDES if maze.beside(room, side) == state.came_from)
    for side in (way_in, *maze.open_sides(state, room)):
        maze.set_edge(state, room, side, "W")
    state.at = state.came_from
    turn.say("The party steps back, and the door becomes wall.", tone="good")


def _cow(turn: Turn, spell: Spell) -> None:
    if not turn.resists(meetings.strongest(turn.state)):
        _break_off(turn)
        turn.say("They are cowed.", tone="good")
        meetings.agree(turn, 4 if spell.id == "daunt" else 1)


def _persuade(turn: Turn, spell: Spell) -> None:
    setattr(turn.state.met, "bonus" if spell.id == "oratory" else "sway", turn.throw(spell.dice, spell.name))


AT_LARGE: dict[str, Callable[[Turn, Spell], None]] = {
    "explosion": _explosion,
    "cease-fire": _cease_fire,
    "hesitate": lambda turn, _: turn.then(Task("magic", key="cures")),
    "lock": _lock,
    "cow": _cow,
    "daunt": _cow,
    "oratory": _persuade,
    "sway": _persuade,
    "cajole": _persuade,
}
