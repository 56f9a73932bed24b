"""Hoards, jewels and magic items, and who gets them."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.core.grammar import a, counted, listed
from delvekit.games.labyrinth import perils, ranks
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.meetings import level_of
from delvekit.games.labyrinth.schema import Effect, Item
from delvekit.games.labyrinth.state import Fighter, State, Task
from delvekit.games.labyrinth.turn import Turn, worth

ARMOUR = "armour"


def loot(turn: Turn, task: Task) -> None:
    """One monster's treasure. `n` is how many quarters of its gold; if negative, with all the rest too."""
    book, letters = turn.book, list(turn.book.hoards)
    letter = book.monsters[task.key].treasure[turn.state.met.wandering]
    letter = letters[min(len(letters) - 1, letters.index(letter) + level_of(book, turn.state).treasure)]
    find_hoard(turn, letter, task.n)


def find_hoard(turn: Turn, letter: str, quarters: int, opener: str = "") -> None:
    trapped = quarters < 0 and turn.book.hoards[letter].chest and turn.d6("whether the chest is trapped") <= 3
    if trapped:
        turn.say("There is a chest, and it is trapped.")
    turn.then(*[Task("disarm", opener)] * trapped, Task("hoard", key=letter, n=quarters))


def hoard(turn: Turn, task: Task) -> None:
    table = turn.book.hoards[task.key]

    def amount(name: str) -> int:
        chance, formula = getattr(table, name)
        return turn.throw(formula, name) if chance >= 6 or (chance and turn.d6(f"any {name}") <= chance) else 0

    tasks = [Task("gold", n=amount("gold") * abs(task.n) // 4)]
    if task.n < 0:
        find_jewels(turn, amount("jewels"))
        tasks += [Task("effect", effect=Effect("roll", "magic-items")) for _ in turn.times(amount("items"))]
    turn.then(*tasks)


def gold(turn: Turn, task: Task) -> None:
    """Gold is pooled until the last of it is found, so that it is told of once."""
    agenda = turn.state.agenda
    index = next((n for n, later in enumerate(agenda) if later.do == "share"), None)
    if index is None:
        share_gold(turn, task.n)
    else:
        turn.state.agenda = (*agenda[:index], Task("share", n=agenda[index].n + task.n), *agenda[index + 1 :])


def share(turn: Turn, task: Task) -> None:
    """The meeting is over. A charmed monster whose master fell to the chest's trap makes off."""
    turn.state.meeting, turn.state.foes = None, []
    share_gold(turn, task.n)


def share_gold(turn: Turn, amount: int) -> None:
    if amount:
        free = sorted(turn.state.free, key=worth)
        for number, who in enumerate(free):
            who.gold += amount // len(free) + (number < amount % len(free))
        turn.say("The party shares {} gold.", amount, tone="good")


def jewel(turn: Turn, plus: int = 0) -> int:
    return turn.book.content.jewels[min(12, sum(turn.dice.several(2, 6, "a jewel's value")) + plus) - 2]


def find_jewels(turn: Turn, count: int, finder: Fighter | None = None) -> None:
    """From a hoard, each goes to whoever has least."""
    values = [jewel(turn) for _ in turn.times(count)]
    for value in values:
        who = finder or min(turn.state.free, key=worth)
        who.jewels += (value,)
    if values:
        turn.say("{}, worth {}.", counted(count, "jewel"), listed(map(str, values)), tone="good")


def weapon_bonus(turn: Turn) -> int:
    total, rolls = 0, 1
    while rolls:
        turn.count_step()
        face = turn.d6("the weapon's bonus")
        total, rolls = (
            (total, rolls + 1) if face == 6 else (total + turn.book.content.weapon_bonuses[face - 1], rolls - 1)
        )
    return total


def find_item(turn: Turn, who: Fighter | None, effect: Effect) -> None:
    """What an examiner finds is theirs. Of a hoard, the party decides."""
    plus = weapon_bonus(turn) if effect.key in turn.book.weapons else effect.amount if effect.key == ARMOUR else 0
    task = Task("give", who.id if who else "", effect.key, plus)
    turn.say("The party finds {}.", described(turn.book, turn.state, task), tone="good")
    turn.then(task)


def described(book: Book, state: State, task: Task) -> str:
    """A potion is unknown until tasted, but to its medallion. A talisman or medallion is unknown until worn."""
    if task.key == ARMOUR or task.key in book.weapons:
        return f"magic armour (+{task.n} ST)" if task.key == ARMOUR else f"a +{task.n} {book.weapons[task.key].name}"
    item = book.items[task.key]
    return f"{a(item)} ({item.text})" if is_known(book, state, task) else f"an unknown {item.name.split()[0]}"


def is_known(book: Book, state: State, task: Task) -> bool:
    item = book.items.get(task.key)
    return item is None or (
        item.potion and any(book.items[key].power == "identify" for who in state.free for key in who.items)
    )


def look_alikes(book: Book, item: Item) -> list[Item]:
    """All that an untried find may be: the first word of its name is seen, and whether it is a potion."""
    looks = item.name.split()[0], item.potion
    return [other for other in book.items.values() if (other.name.split()[0], other.potion) == looks]


def give_actions(book: Book, state: State, task: Task) -> Iterator[Action]:
    tasting = task.key in book.items and book.items[task.key].potion and not is_known(book, state, task)
    alike = [] if is_known(book, state, task) else look_alikes(book, book.items[task.key])
    harm = sum(map(book.usual_harm_of, alike)) / len(alike) if alike else 0
    for who in state.free:
        if task.who in ("", who.id):
            warning = perils.could_kill("It", [who]) if perils.is_fatal(harm, who) else ""
            detail = trade(book, who, task.key) if task.key in book.weapons else f" (ST {who.hp}, RV {who.rv})"
            yield Action(f"give:{who.id}", f"{who.name} {'tastes' if tasting else 'takes'} it{detail}", warning=warning)
    if not task.who or not any(who.id == task.who for who in state.free):
        yield Action("leave", "Leave it")


def trade(book: Book, who: Fighter, kind: str = "") -> str:
    """The end of a label that says which weapon must be left to make room."""
    return f", and leaves the {book.weapon_name(_given_up(who, kind))}" if _is_full(who) else ""


def _is_full(who: Fighter) -> bool:
    return len(who.weapons) + bool(who.tapestry) >= 2 and bool(who.weapons)


def _given_up(who: Fighter, kind: str) -> tuple[str, int]:
    """Nobody carries more than two. The same kind goes first, then the plainer and less practised."""
    return min(who.weapons, key=lambda held: (held[0] != kind, held[1] + who.skills.get(held[0], 0)))


def drop_weapon(who: Fighter, kind: str = "") -> tuple[str, int] | None:
    """Make room for one more, and return what had to go."""
    if not _is_full(who):
        return None
    index = who.weapons.index(held := _given_up(who, kind))
    who.weapons = who.weapons[:index] + who.weapons[index + 1 :]
    return held


def make_room(turn: Turn, who: Fighter, kind: str = "") -> None:
    """A magic weapon that is put down is offered to the others."""
    if (held := drop_weapon(who, kind)) and held[1]:
        turn.then(Task("give", "", *held))


def give(turn: Turn, task: Task, action: str, _: object) -> None:
    if action == "leave":
        turn.say("It is left where it lies.")
        return
    book, who = turn.book, turn.state.get(action[5:])
    if task.key == ARMOUR:
        who.st, who.hp = who.st + task.n, who.hp + task.n
        turn.say("{} puts it on.", who.name)
    elif task.key in book.weapons:
        make_room(turn, who, task.key)
        who.weapons = ((task.key, task.n), *who.weapons)
        turn.say("{} takes it up.", who.name)
    else:
        item, known = book.items[task.key], is_known(book, turn.state, task)
        who.items += (item.id,)
        turn.say("{} has {}: {}.", who.name, a(item), item.text)
        if item.power == "mind" or (item.spell and not item.potion):
            uses = turn.d6("the talisman's uses") if item.power else 1
            who.uses = who.uses | {item.id: who.uses.get(item.id, 0) + uses}
        if item.potion and known:  # untasted, it still has both doses
            who.items += (item.id,)
        else:
            turn.then(*(Task("effect", who.id, effect=effect) for effect in item.effects))


def bury(turn: Turn) -> None:
    """Whoever is still stone is dead. The survivors keep the dead's gold, and such magic as can be passed on."""
    state = turn.state
    for who in [who for who in state.party if who.status in ("dead", "stone")]:
        state.party = [member for member in state.party if member is not who]
        if who.status == "stone":
            turn.say("{} is stone for ever.", who.name, tone="bad")
        _inherit(turn, who)
    ranks.march(state.party)


def _inherit(turn: Turn, dead: Fighter) -> None:
    purse, items = dead.gold + sum(dead.jewels), [key for key in dead.items if key in turn.book.loose]
    weapons = [Task("give", "", *held) for held in dead.weapons if held[1]]
    if purse or items or weapons:
        turn.say("The survivors gather what {} carried.", dead.name)
    share_gold(turn, purse)
    if items:
        heir = max(turn.state.free, key=lambda who: who.hp)
        heir.items += tuple(items)
        heir.uses = heir.uses | {key: heir.uses.get(key, 0) + dead.uses[key] for key in items if key in dead.uses}
        turn.say("{} takes {}.", heir.name, listed(a(turn.book.items[key]) for key in items))
    turn.then(*weapons)
