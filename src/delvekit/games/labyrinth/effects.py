"""What the results of the D6 tables do: traps, room features and magic items."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import counted
from delvekit.games.labyrinth import meetings, perils, spells, treasure
from delvekit.games.labyrinth.book import ABILITIES, Book, wounds
from delvekit.games.labyrinth.schema import Band, Effect
from delvekit.games.labyrinth.state import Fighter, Group, State, Task
from delvekit.games.labyrinth.turn import CAP, Turn, raise_potential, skill, train

TAPESTRY_BONUS = 4


def queue(turn: Turn, who: Fighter | None, effects: tuple[Effect, ...]) -> None:
    turn.then(*[Task("effect", who.id if who else "", effect=effect) for effect in effects])


def apply(turn: Turn, task: Task) -> None:
    """`dice` is how much or how many, `amount` a fixed change, and `key` the table, spell, skill or monster meant."""
    effect, state = task.effect, turn.state
    assert effect is not None
    who = next((member for member in state.party if member.id == task.who and not member.status), None)
    if effect.do == "roll" and (who or not task.who):
        for _ in turn.times(turn.throw(effect.dice, "how many rolls")):
            turn.then(Task("table", task.who, effect.key))
    elif effect.do == "item" and (who or not task.who):
        treasure.find_item(turn, who, effect)
    elif effect.do == "meet":
        meetings.meet(turn, Group(meetings.roll_band(turn, Band(effect.key, effect.dice), scaled=False)))
    elif who:
        _harm(turn, who, effect)
        _change(turn, who, effect)
        _happen(turn, who, effect)


def roll_table(turn: Turn, task: Task) -> None:
    face = turn.d6(f"the {task.key.replace('-', ' ')} table")
    result = turn.book.tables[task.key].results[face - 1]
    if result.text:
        turn.say("{}", result.text, face, task.key, why="A D6 of {1} on the {2} table.")
    turn.then(*[Task("effect", task.who, effect=effect) for effect in result.effects])


def _harm(turn: Turn, who: Fighter, effect: Effect) -> None:
    book = turn.book
    match effect.do:
        case "wound":
            turn.wound(who, turn.throw(effect.dice, "wounds"))
        case "poison" if any(book.items[key].power == "antidote" for key in who.items):
            turn.say("The medallion keeps the poison from {}.", who.name, tone="good")
        case "poison":
            before = who.hp
            turn.wound(who, turn.throw(effect.dice, "poison"))
            who.poison += before - who.hp
        case "arrow":
            arrows = turn.times(turn.throw(effect.dice, "arrows"))
            if harm := sum([wounds(book.weapons["bow"], turn.d6("the arrow")) for _ in arrows]):
                turn.wound(who, harm)
                queue(turn, who, effect.failed)
            else:
                turn.say("{} is unhurt.", who.name)
        case "blast-all":
            for member in [member for member in turn.state.party if not member.status]:
                turn.wound(member, turn.throw(effect.dice, "wounds"))
        case "each":
            for member in reversed([m for m in turn.state.free if turn.d6(f"the luck of {m.name}") == 1]):
                queue(turn, member, effect.failed)
        case "spell":
            spell = book.spells[effect.key]
            harm = turn.throw(spell.dice, spell.name)
            turn.say("{} strikes {} for {}.", spell.name, who.name, harm, tone="bad")
            turn.wound(who, harm, quietly=True)
        case "stone" | "captive":
            turn.say("{} is {}.", who.name, "turned to stone" if effect.do == "stone" else "a captive", tone="bad")
            turn.remove(who, effect.do)


def _change(turn: Turn, who: Fighter, effect: Effect) -> None:
    key, amount = effect.key, effect.amount
    match effect.do:
        case "heal":
            turn.heal(who, turn.throw(effect.dice, "healing"))
        case "cb":
            who.cb += amount
            turn.say("{} has {:+} CB for good.", who.name, amount, tone="good" if amount > 0 else "bad")
        case "rv":
            who.rv = min(CAP, who.rv + amount)
        case "strength":
            who.fight_cb += turn.throw(effect.dice, "strength")
            turn.say("{} has {:+} CB for the next fight.", who.name, who.fight_cb, tone="good")
        case "skill" | "lose-skill":
            train(who, key, amount if effect.do == "skill" else -skill(who, key))
            turn.say("{} now has {} {}.", who.name, ABILITIES.get(key, key), skill(who, key))
        case "potential":
            raise_potential(who, key, amount or turn.throw(effect.dice, "potential"))
            turn.say("{} now has potential {}/{}/{}.", who.name, *who.potential)
        case "learn" | "cheapen":
            spell = turn.book.spells[key]
            who.known, who.usable = (tuple(dict.fromkeys((*held, key))) for held in (who.known, who.usable))
            who.costs = who.costs | {key: amount if effect.do == "cheapen" else spell.cost}
            turn.say("{} can cast {} for {} ST, under any sun.", who.name, spell.name, who.costs[key], tone="good")
        case "free-spells":
            who.free_spells = True
            turn.say("{} casts for nothing in the next fight.", who.name, tone="good")


def _happen(turn: Turn, who: Fighter, effect: Effect) -> None:
    match effect.do:
        case "resist":
            queue(turn, who, effect.passed if turn.resists(who) else effect.failed)
        case "trap":
            turn.then(Task("disarm", who.id))
        case "treasure":
            treasure.find_hoard(turn, effect.key, -4, who.id)
        case "jewels":
            treasure.find_jewels(turn, turn.throw(effect.dice, "jewels"), who)
        case "spill-gold" | "tapestry":
            turn.then(Task(effect.do, who.id))
        case "mirror":
            _mirror(turn)
        case "possess":
            turn.then(Task("possess", who.id))
        case "ambush" | "alone":
            _alone(turn, who, effect)


def possess(turn: Turn, task: Task) -> None:
    """One thing at a time: a talisman from a hoard waits until the hoard is shared."""
    state, who = turn.state, turn.state.find(task.who)
    if (index := next((n for n, later in enumerate(state.agenda) if later.do == "share"), None)) is not None:
        state.agenda = (*state.agenda[: index + 1], task, *state.agenda[index + 1 :])
    elif who and not who.status:
        turn.say("{} is possessed, and turns on the party.", who.name, tone="bad")
        turn.change_sides(who, "evil")
        turn.check_loss()
        meetings.meet(turn, Group(()), talk=False)


def _alone(turn: Turn, who: Fighter, effect: Effect) -> None:
    if effect.key:
        group = Group(meetings.roll_band(turn, Band(effect.key, effect.dice), scaled=effect.do == "alone"))
    elif turn.d6("monsters in the room") <= 3:
        group = meetings.roll_group(turn, wandering=False)
    else:
        return
    meetings.meet(turn, group, talk=False)
    turn.state.met.alone = "one-round" if effect.do == "ambush" else "throughout"
    turn.say("{} must fight {}alone.", who.name, "the first round " * (effect.do == "ambush"), tone="bad")
    for member in turn.state.party:
        member.slot = 1 if member is who else -1


def _mirror(turn: Turn) -> None:
    state, gate = turn.state, turn.book.content.gate
    if not state.gate_level:
        state.gate_level = gate.levels[turn.d6("the Black Gate's level") - 1]
    if state.gate == "hidden" and state.at[0] == state.gate_level and not state.gate_distance:
        state.gate_distance = max(1, turn.throw(gate.distance, "the Black Gate's distance"))
    distance = f", {counted(state.gate_distance, 'new tile')} away" * bool(state.gate_distance)
    turn.say("The mirror shows the Black Gate, on level {}{}.", state.gate_level, distance, tone="note")


def disarm_actions(book: Book, state: State, task: Task) -> Iterator[Action]:
    """Anybody may open it. Of those without the skill, only the toughest is offered."""
    able = [who for who in state.free if task.who in ("", who.id)] or state.free
    toughest = max(able, key=lambda who: who.hp)
    for who in able:
        warning = perils.of_a_table(book, state, "traps", who, "The trap")
        if chance := min(CAP, skill(who, "traps") + who.thief):
            yield Action(
                f"open:{who.id}", f"{who.name} tries to disarm it ({chance} in 6; ST {who.hp})", warning=warning
            )
        elif who is toughest:
            yield Action(f"open:{who.id}", f"{who.name} opens it anyway (ST {who.hp})", warning=warning)
    if any("thief" in who.usable for who in state.party):
        yield from (a for a in spells.actions(book, state, state.free, ("other",)) if a.id.startswith("cast:thief:"))


def disarm(turn: Turn, task: Task, action: str, _: object) -> None:
    if action.startswith("cast:"):
        turn.then(task)
        spells.begin(turn, action[5:])
        return
    who = turn.state.get(action[5:])
    chance, who.thief = min(CAP, skill(who, "traps") + who.thief), 0
    if chance and (face := turn.d6(f"{who.name} disarming the trap")) <= chance:
        turn.say("{} disarms the trap.", who.name, face, chance, tone="good", why="A D6 of {1} against Traps {2}.")
    else:
        turn.say("The trap springs on {}.", who.name, tone="bad")
        turn.then(Task("table", who.id, "traps"))


def dilemma_actions(book: Book, state: State, task: Task) -> list[Action]:
    if task.do == "tapestry":
        who = state.get(task.who)
        carry = Action("yes", f"{who.name} carries it{treasure.trade(book, who)}")
        return [carry] * (not who.tapestry) + [Action("no", "Leave it")]
    who = state.get(task.who)
    half, warning = who.gold // 2, f"This will kill {who.name}." if perils.is_fatal(1, who) else ""
    reach_in, let_go = (
        Action("yes", f"Reach in after the {half} gold (1 wound)", warning=warning),
        Action("no", "Let it go"),
    )
    return [reach_in, let_go] if half else [let_go]


def dilemma(turn: Turn, task: Task, action: str, _: object) -> None:
    who = turn.state.get(task.who)
    if task.do == "tapestry" and action == "yes":
        treasure.make_room(turn, who)
        who.tapestry = treasure.jewel(turn, TAPESTRY_BONUS)
        turn.say("{} shoulders a tapestry worth {}.", who.name, who.tapestry, tone="good")
    elif action == "yes":
        turn.wound(who, 1)
    elif task.do == "spill-gold" and (half := who.gold // 2):
        who.gold -= half
        turn.say("{} loses {} gold.", who.name, half)
    else:
        turn.say("{} lets it be.", who.name)
