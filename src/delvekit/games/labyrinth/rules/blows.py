"""One blow: who can reach whom, with which weapon, and for how many wounds."""

from delvekit.games.labyrinth.content.book import IN_WORDS, Book, Held
from delvekit.games.labyrinth.content.harm import wounds
from delvekit.games.labyrinth.rules import ranks
from delvekit.games.labyrinth.rules.events.fights import Attack, Burst, Robbed, Scorched, WeaponChanged
from delvekit.games.labyrinth.rules.ranks import WIDTH
from delvekit.games.labyrinth.rules.turn import Turn
from delvekit.games.labyrinth.state import Fighter, State

FISTS: Held = ("claws", 0)
FIRE_WOUNDS, BURST_WOUNDS, ARMOUR_TURNS, STOLEN_GOLD = 1, 2, 3, 15


def bonus(book: Book, who: Fighter, held: Held) -> int:
    """CB, skill and the weapon's magic. A monster with many heads gains 1 for each wound that it has taken."""
    kind, plus = held
    heads = who.st - who.hp if book.powers[who.monster] == "heads" else 0
    return who.cb + who.fight_cb + who.skills.get(kind, 0) + plus + heads


def usual_blow(book: Book, who: Fighter, held: Held) -> float:
    return book.usual_wounds(held[0], bonus(book, who, held))


def weapon_for(book: Book, who: Fighter) -> Held | None:
    """The best that it can use from its rank."""
    if who.slot < WIDTH:
        return close_weapon(book, who)
    return _missile(book, who) if who.slot < 2 * WIDTH else None


def close_weapon(book: Book, who: Fighter) -> Held:
    """A thrown dagger serves as a dagger, and failing all, fists."""
    best = None
    for held in who.weapons:
        reach = book.weapons[held[0]].reach
        if reach != "shot":
            held = ("dagger", held[1]) if reach == "thrown" else held
            best = _better(book, who, best, held) if best else held
    return best or FISTS


def _missile(book: Book, who: Fighter) -> Held | None:
    """A bow, or once a fight a thrown dagger."""
    best = None
    for held in who.weapons:
        reach = book.weapons[held[0]].reach
        if reach == "shot" or (reach == "thrown" and not who.thrown):
            best = _better(book, who, best, held) if best else held
    return best


def _better(book: Book, who: Fighter, first: Held, second: Held) -> Held:
    return second if usual_blow(book, who, second) > usual_blow(book, who, first) else first


def is_thrown(book: Book, held: Held | None) -> bool:
    return held is not None and book.weapons[held[0]].reach == "thrown"


def in_hand(book: Book, who: Fighter, held: Held) -> bool:
    """A dagger is thrown from the belt, and fists are always ready."""
    return held not in who.weapons or who.weapons[0] == held or is_thrown(book, held)


def ready(who: Fighter, held: Held | None) -> None:
    if held in who.weapons and who.weapons[0] != held:
        who.weapons = who.weapons[::-1]


def in_reach(who: Fighter, enemies: list[Fighter]) -> list[Fighter]:
    """The front rank strikes the nearest enemy, and the second any in the enemy's front rank."""
    return ranks.opposite(who.slot, enemies) if who.slot < WIDTH else ranks.front(enemies)


def change_weapon(turn: Turn, who: Fighter, held: Held) -> None:
    """It takes the attack."""
    ready(who, held)
    turn.tell(WeaponChanged(who.name, turn.book.weapons[held[0]]))


def strike(turn: Turn, who: Fighter, held: Held, target: Fighter, *, at_party: bool = False) -> None:
    """A D6 and the bonus, looked up on the weapon's column."""
    book, weapon = turn.book, turn.book.weapons[held[0]]
    if not in_hand(book, who, held):
        change_weapon(turn, who, held)
        return
    if weapon.reach == "thrown":
        who.thrown = True
    face, plus = turn.dice.roll(6, f"the attack of {who.name}"), bonus(book, who, held)
    defence = book.powers[target.monster]
    if defence == "armour":
        plus -= ARMOUR_TURNS
    harm = wounds(weapon.wounds, face + plus)
    attack = Attack(
        who.name, target.name, weapon, face, plus, harm, "bad" if at_party else "good", at_party,
        who.id, target.id, target.hp, target.mage_armor, book.monsters.get(who.monster),
    )  # fmt: skip
    turn.dice.settled("the next blow, by {0.who}, deals {0.amount}", attack)
    turn.tell(attack)
    cause = who.monster or (f"{IN_WORDS}a friend turned by {who.lost_to}" if at_party and who.lost_to else weapon.id)
    turn.take_wounds(target, harm, cause, who.name)
    if target.status:
        if defence == "burst" and 0 <= who.slot < WIDTH and not target.asleep:
            turn.tell(Burst(target.name, who.name))
            turn.wound(who, BURST_WOUNDS, target.monster, target.name)
    elif book.powers[who.monster]:
        _follow_through(turn, who, target)


def _follow_through(turn: Turn, monster: Fighter, target: Fighter) -> None:
    """Hit or miss, fire must be resisted, a thief takes gold, and a gaze petrifies on a 6."""
    power = turn.book.powers[monster.monster]
    if power == "fire" and not turn.resists(target):
        turn.tell(Scorched(monster.name, target.name))
        turn.wound(target, FIRE_WOUNDS, monster.monster, monster.name)
    elif power == "steal" and (stolen := min(STOLEN_GOLD, target.gold)):
        target.gold -= stolen
        turn.tell(Robbed(monster.name, target.name, stolen))
    elif power == "petrify" and turn.d6(f"the gaze of {monster.name}") == 6:
        turn.petrify(target, monster.monster, monster.name)


def is_spared(state: State, foe: Fighter) -> bool:
    """Unless ordered, nobody strikes a charmed friend while the charmer stands in the front rank."""
    return any(other.id == foe.master for other in ranks.front(state.foes))
