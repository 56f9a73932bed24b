"""Magic weapons, armour and items: finding one, what is known of it, and who takes it."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.dice import Dice
from delvekit.games.labyrinth.content.book import ARMOUR, Book, looks
from delvekit.games.labyrinth.content.effects import Effect
from delvekit.games.labyrinth.content.schema import Item
from delvekit.games.labyrinth.rules import arms, warnings
from delvekit.games.labyrinth.rules.events.finds import Find, Found, LeftLying, MagicArmour, MagicWeapon, Taken, Untried
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import Fighter, Give, State


def find(turn: Turn, effect: Effect, finder: str) -> None:
    """What an examiner finds is theirs. Of a hoard, the party decides."""
    plus = effect.amount if effect.key == ARMOUR else 0
    if effect.key in turn.book.weapons:
        plus = _roll_weapon_bonus(turn)
    task = Give(effect.key, plus, finder)
    turn.tell(Found(as_seen(turn.book, turn.state, task), turn.state.at))
    turn.then(task)


def _roll_weapon_bonus(turn: Turn) -> int:
    """A 6 stands for the sum of two more rolls."""
    total, rolls = 0, 1
    while rolls:
        turn.count_step()
        face = turn.d6("the weapon's bonus")
        if face == 6:
            rolls += 1
        else:
            total, rolls = total + turn.book.content.weapon_bonuses[face - 1], rolls - 1
    return total


def as_seen(book: Book, state: State, task: Give) -> Find:
    """An item is unknown until it is tasted or worn, but the medallion of potions names a potion."""
    if task.thing == ARMOUR:
        return MagicArmour(task.plus)
    if task.thing in book.weapons:
        return MagicWeapon(book.weapons[task.thing], task.plus)
    item = book.items[task.thing]
    is_named = item.potion and any(book.items[key].power == "identify" for who in state.free for key in who.items)
    return item if is_named else Untried(looks(item))


def untried(book: Book, state: State) -> Item | None:
    """The item that waits to be taken, if nobody knows what it is."""
    task = state.asked
    if isinstance(task, Give) and isinstance(as_seen(book, state, task), Untried):
        return book.items[task.thing]
    return None


def disguise(book: Book, state: State, dice: Dice) -> State:
    """An untried find is drawn anew from those that look the same."""
    twin = state.copy()
    if item := untried(book, state):
        twin.agenda = (replace(state.asked, thing=dice.pick(book.look_alikes(item)).id), *state.agenda[1:])
    return twin


def takers(book: Book, state: State, task: Give) -> Iterator[Action]:
    """An examiner who is still there must take what they found."""
    verb, harm = "takes", 0.0
    if item := untried(book, state):
        verb, alike = "tastes" if item.potion else "takes", book.look_alikes(item)
        harm = sum(book.usual_harm.of(other.effects) for other in alike if other.effects) / len(alike)
    able = [who for who in state.free if task.who in ("", who.id)]
    for who in able:
        if task.thing in book.weapons:
            label = (
                f"{who.name} takes the {book.weapon_name((task.thing, task.plus))}{arms.trade(book, who, task.thing)}"
            )
        else:
            label = f"{who.name} {verb} it (ST {who.hp}{f', resists {who.rv} in 6' if item else ''})"
        warning = warnings.of_wounds("It", harm, who)
        yield Action(f"give:{who.id}", label, warning=warning, actor=who.name, likeness=who.likeness(book))
    if not task.who or not able:
        yield Action("leave", "Leave it")


def give(turn: Turn, task: Give, action: str, _: Answers) -> None:
    seen = as_seen(turn.book, turn.state, task)
    if action == "leave":
        turn.tell(LeftLying(seen))
        return
    who = turn.state.get(action.removeprefix("give:"))
    if isinstance(seen, MagicArmour):
        who.st, who.hp = who.st + seen.plus, who.hp + seen.plus
        turn.tell(Taken(who.name, seen))
    elif isinstance(seen, MagicWeapon):
        arms.make_room(turn, who, task.thing)
        who.weapons = ((task.thing, seen.plus), *who.weapons)
        turn.tell(Taken(who.name, seen))
    else:
        _take_item(turn, who, turn.book.items[task.thing], is_tried=isinstance(seen, Untried))


def _take_item(turn: Turn, who: Fighter, item: Item, *, is_tried: bool) -> None:
    """Whoever tries it takes its effect. A potion has two doses, and a taste uses one."""
    who.items += (item.id,)
    turn.tell(Taken(who.name, item))
    is_a_ring = item.spell and not item.potion
    if item.power == "mind" or (item.power and is_a_ring):
        who.add_uses(item.id, turn.d6("the talisman's uses"))
    elif is_a_ring:
        who.add_uses(item.id, 1)
    if is_tried:
        turn.befall(who.id, item.effects, item.id)
    else:
        who.items += (item.id,)
