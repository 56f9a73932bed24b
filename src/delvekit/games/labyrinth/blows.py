"""One blow: who can reach whom, with which weapon, and for how many wounds."""

from delvekit.core.events import Event, Tone
from delvekit.core.grammar import capital
from delvekit.games.labyrinth import ranks
from delvekit.games.labyrinth.book import Book, wounds
from delvekit.games.labyrinth.ranks import WIDTH
from delvekit.games.labyrinth.schema import Weapon
from delvekit.games.labyrinth.state import Fighter, Held, State
from delvekit.games.labyrinth.turn import Turn


class Attack(Event):
    attacker: str
    target: str
    weapon: Weapon
    face: int
    bonus: int
    wounds: int
    mood: Tone

    def __str__(self) -> str:
        result = f"hits {self.target} for {self.wounds}" if self.wounds else f"misses {self.target}"
        return capital(f"{self.attacker} {result}.")

    @property
    def why(self) -> str:
        return f"A D6 of {self.face}, {self.bonus:+} for CB and skill, on the {self.weapon.name} column."

    @property
    def tone(self) -> Tone:
        return self.mood if self.wounds else "story"


def bonus(book: Book, who: Fighter, held: Held) -> int:
    heads = who.st - who.hp if who.monster and book.powers[who.monster] == "heads" else 0
    return who.cb + who.fight_cb + who.skills.get(held[0], 0) + held[1] + heads


def weapon_for(book: Book, who: Fighter) -> Held | None:
    """The best that it can use from its rank."""
    if who.slot >= 2 * WIDTH:
        return None
    arms = (book.close_arms if who.slot < WIDTH else book.bows if who.thrown else book.missiles)[who.weapons]
    return best_of(book, who, arms) if arms else None


def best_of(book: Book, who: Fighter, arms: list[Held]) -> Held:
    if len(arms) == 1:
        return arms[0]
    return max(arms, key=lambda held: book.usual_wounds(held[0], bonus(book, who, held)))


def is_spared(state: State, foe: Fighter) -> bool:
    """Unless ordered, nobody strikes a charmed friend while the charmer stands in the front rank."""
    return bool(foe.master) and any(other.id == foe.master for other in ranks.front(state.foes))


def gate_is_awake(book: Book, state: State) -> bool:
    """It casts while its lord lives, even if he has been charmed."""
    before_it = state.gate == "found" and state.maze[state.at].feature == "black-gate"
    near = state.foes + state.party if before_it else state.foes
    return book.content.gate.lord in [who.monster for who in near if not who.status]


def in_hand(book: Book, who: Fighter, held: Held) -> bool:
    """A dagger is thrown from the belt, and fists are always ready."""
    return held not in who.weapons or who.weapons[0] == held or book.weapons[held[0]].reach == "thrown"


def ready(who: Fighter, held: Held | None) -> None:
    if held in who.weapons and who.weapons[0] != held:
        who.weapons = who.weapons[::-1]


def targets(who: Fighter, enemies: list[Fighter]) -> list[Fighter]:
    return ranks.opposite(who.slot, enemies) if who.slot < WIDTH else ranks.front(enemies)


def strike(turn: Turn, who: Fighter, held: Held, target: Fighter, mood: Tone) -> None:
    """`mood` is what harm to the target means for the party."""
    book, weapon = turn.book, turn.book.weapons[held[0]]
    if not in_hand(book, who, held):
        ready(who, held)
        turn.say("{} changes to the {}.", who.name, weapon.name)
        return
    face, plus = turn.dice.roll(6, f"the attack of {who.name}"), bonus(book, who, held)
    if weapon.reach == "thrown":
        who.thrown = True
    harm = wounds(weapon, face + plus)
    turn.dice.settled("the next blow, by {0[0]}, deals {0[1]}", (who.name, harm))
    turn.events.append(Attack(who.name, target.name, weapon, face, plus, harm, mood))
    if harm < target.hp and not target.mage_armor:
        target.hp -= harm
    else:
        turn.wound(target, harm, quietly=True)
    if target.status or not who.monster:
        return
    power = book.powers[who.monster]
    if power == "fire" and not turn.resists(target):
        turn.say("Its fiery breath scorches {}.", target.name)
        turn.wound(target, 1)
    elif power == "petrify" and turn.d6("the medusa's gaze") == 6:
        turn.say("{} is turned to stone.", target.name, tone=mood)
        turn.remove(target, "dead" if target.monster else "stone")
