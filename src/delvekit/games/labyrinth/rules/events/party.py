"""Events of setting out, of the time between adventures, and of the end."""

from delvekit.core.events import Cue
from delvekit.core.grammar import a, counted, listed
from delvekit.games.labyrinth.content.schema import Item, Potential, Spell
from delvekit.games.labyrinth.rules.events import PARTY, Boon, Ending, Notice, Passage, Setback, Worded
from delvekit.games.labyrinth.state import Where

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
MOST_MOURNED = 6


def with_player(name: str, player: int | None) -> str:
    return f"{name} (player {player})" if player else name


class FirstDraw(Worded):
    player: int

    def words(self) -> str:
        return f"Player {self.player} rolls highest, and draws first."


class Joined(Worded):
    who: str
    race: str
    player: int | None
    st: int
    rv: int
    cb: int
    potential: Potential

    def words(self) -> str:
        side = f"player {self.player}" if self.player else "the party"
        magic = f", {counted(max(self.potential), 'spell')}" if any(self.potential) else ""
        blows = f", +{self.cb} to blows" if self.cb else ""
        return f"{self.who} the {self.race} joins {side}: strength {self.st}, resistance {self.rv}{blows}{magic}."


class ApprenticesJoined(Worded):
    who: tuple[str, ...]
    players: tuple[int | None, ...]

    def words(self) -> str:
        return f"The apprentices are {listed(map(with_player, self.who, self.players))}."


class Studied(Worded):
    who: str
    spells: tuple[Spell, ...]

    def words(self) -> str:
        return f"{self.who} learns {listed(spell.name for spell in self.spells)}."


class Prepared(Worded):
    who: str
    spells: tuple[Spell, ...]

    def words(self) -> str:
        return f"{self.who} can cast {listed(spell.name for spell in self.spells)}."


class SunRolled(Notice):
    sun: str
    face: int

    def words(self) -> str:
        return f"The {self.sun} sun rules."

    @property
    def why(self) -> str:
        return f"A D6 of {self.face}: 1-2 red, 3-4 yellow, 5-6 blue."


class FrontRankSet(Worded):
    who: tuple[str, ...]

    def words(self) -> str:
        return f"In front: {listed(self.who)}."


class Entered(Passage):
    adventure: int
    where: Where
    entrance: str = "Maze Gate"

    def words(self) -> str:
        return f"Adventure {self.adventure}: the party passes the {self.entrance}."

    @property
    def chapter(self) -> str:
        return f"Adventure {self.adventure}"

    @property
    def cue(self) -> Cue:
        return Cue("door", PARTY)


class Left(Passage):
    """The `amount` is what jewels and tapestries fetched."""

    amount: int

    def words(self) -> str:
        sale = f" Its finds are sold for {self.amount} gold." if self.amount else ""
        return f"The party leaves the maze and heals.{sale}"

    @property
    def cue(self) -> Cue:
        return Cue("door", PARTY)


class Trained(Boon):
    who: str
    figure: str
    amount: int

    def words(self) -> str:
        return f"{self.who} now has {self.figure} {self.amount}."


class Rearmed(Worded):
    who: str
    weapons: tuple[str, ...]

    def words(self) -> str:
        return f"{self.who} carries {listed(self.weapons)}."


class GoldHanded(Worded):
    who: str
    whom: str
    amount: int

    def words(self) -> str:
        return f"{self.who} gives {self.whom} {self.amount} gold."


class ItemHanded(Worded):
    who: str
    whom: str
    item: Item

    def words(self) -> str:
        return f"{self.who} gives {self.whom} {a(self.item)}."


class WeaponHanded(Worded):
    who: str
    whom: str
    weapon: str
    in_return: str | None

    def words(self) -> str:
        swap = f", and takes the {self.in_return}" if self.in_return else ""
        return f"{self.who} gives {self.whom} the {self.weapon}{swap}."


class Rejoined(Boon):
    who: str
    where: Where

    def words(self) -> str:
        return f"{self.who} rejoins the party."


class StoneForEver(Setback):
    whom: str
    where: Where

    def words(self) -> str:
        return f"{self.whom} is stone for ever."


class BelongingsGathered(Worded):
    whom: str

    def words(self) -> str:
        return f"The survivors gather what {self.whom} carried."


class Inherited(Worded):
    who: str
    items: tuple[Item, ...]

    def words(self) -> str:
        return f"{self.who} takes {listed(map(a, self.items))}."


class Ranked(Boon):
    who: str
    player: int | None
    place: int
    xp: int
    gold: int

    def words(self) -> str:
        name = with_player(self.who, self.player)
        return f"{ORDINALS[self.place - 1]}: {name}, with {self.xp} experience and {self.gold} gold."


class NobodyRanked(Worded):
    amount: int

    def words(self) -> str:
        return f"Nobody has the {self.amount} experience and {self.amount} gold to be ranked."


class Won(Ending):
    text: str

    def words(self) -> str:
        return self.text


class Lost(Ending):
    where: Where
    culprit: str = ""
    text: str = ""
    has_survivors: bool = False
    room: str = ""  # the name of the written room that the party is in

    @property
    def place_of_loss(self) -> str:
        return self.room

    @property
    def cause_of_loss(self) -> str:
        return self.culprit

    def words(self) -> str:
        if self.has_survivors:
            return self.text or f"The quest is lost, to {self.culprit}."
        last = f" The last of them was lost to {self.culprit}, on level {self.where[0]}." if self.culprit else ""
        return f"Nobody in the party is left alive and free.{last} {self.text}".strip()


class Epilogue(Ending):
    text: str

    def words(self) -> str:
        return self.text


class Remembered(Ending):
    """The named foes that fell, and each character who was buried, with what they were lost to."""

    beaten: tuple[str, ...]
    buried: tuple[tuple[str, str], ...]

    def words(self) -> str:
        by_cause: dict[str, list[str]] = {}
        for name, cause in self.buried[:MOST_MOURNED]:
            by_cause.setdefault(cause, []).append(name)
        fallen = [f"{listed(names)} to {cause}" if cause else listed(names) for cause, names in by_cause.items()]
        if others := len(self.buried[MOST_MOURNED:]):
            fallen.append(f"and {others} more")
        slew = f"The party slew {listed(self.beaten)}. " if self.beaten else ""
        lost = f"On the way {'it' if slew else 'the party'} lost {'; '.join(fallen)}." if fallen else ""
        return f"{slew}{lost}".strip()
