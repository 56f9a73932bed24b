"""What can happen, as facts, and the words for each.

`who` and `whom` are names as a sentence has them ("Jones", "the pit rat"), and `where` is a room's id, x and y.
A `token` is the id on the map of the one whom the event is about.
"""

from typing import ClassVar, Literal, NamedTuple

from delvekit.core.events import Cue, Event, Tone
from delvekit.core.grammar import capital, counted, listed, the
from delvekit.games.spelunk.content.book import Spot, Tile
from delvekit.games.spelunk.content.builds import BUDGET
from delvekit.games.spelunk.content.schema import Treasure
from delvekit.games.spelunk.rules import bearings

SUFFERING = {"stun": "stunned", "seal": "sealed", "poison": "poisoned", "slow": "slowed", "weight": "weighed down"}
EFFECTS = {
    "stun": "no moves or skills",
    "seal": "no skills but Run and Jump",
    "poison": "1 health lost a turn, but never the last",
    "slow": "only 1 step a turn",
    "weight": "jumps of only 1 tile",
}
Cause = Literal[
    "strike", "critical", "phantom", "trap", "spikes", "lava", "poison", "platform", "shock", "pit", "water"
]
CAUSES: dict[Cause, str] = {
    "strike": "{who}",
    "critical": "a critical blow from {who}",
    "phantom": "a phantom blow",
    "trap": "{who}",
    "spikes": "the spikes",
    "lava": "the lava",
    "poison": "poison",
    "platform": "{who}",
    "shock": "the shock",
    "pit": "the bottomless pit",
    "water": "drowning",
}


Side = Literal["left", "right", ""]
SIDES: dict[int, Side] = {-1: "left", 0: "", 1: "right"}


class Striker(NamedTuple):
    """Whose blow it is, by their token's id, and on which side of the hero in it the other stands."""

    id: str = ""
    side: Side = ""
    is_hero: bool = False


NOBODY = Striker()


class Toned(Event):
    """An event whose colour is the same whatever its facts."""

    TONE: ClassVar[Tone] = "story"

    @property
    def tone(self) -> Tone:
        return self.TONE


class Setback(Toned):
    TONE = "bad"

    @property
    def stops_walk(self) -> bool:
        return True


class Arrival(Toned):
    TONE = "place"

    @property
    def in_passing(self) -> bool:
        return True


class Harm(Event):
    """Something ill befalls a hero or a monster. `who` is the striker, trap or platform to blame, if any."""

    who: str
    whom: str
    is_hero: bool
    where: Spot

    @property
    def tone(self) -> Tone:
        return "bad" if self.is_hero else "good"

    @property
    def stops_walk(self) -> bool:
        return self.is_hero


# Above ground


class BuildBegun(Event):
    who: str
    points: int = BUDGET

    def __str__(self) -> str:
        return f"Run 3, Jump 2 and Strike 1 are free. There are {self.points} points to spend."


class PointsSpent(Event):
    who: str
    amount: int
    points: int = BUDGET

    def __str__(self) -> str:
        return f"{self.who} has spent {self.amount} of {self.points}."


class TakenAgain(Toned):
    TONE = "note"
    who: str
    skill: str

    def __str__(self) -> str:
        name = self.skill.title()
        return f"That is a separate {name}: the ranks do not add up. For a stronger one, remove it and raise the first."


class ModifierIdle(Toned):
    TONE = "note"
    who: str
    modifier: str
    amount: int

    def __str__(self) -> str:
        return (
            f"{self.modifier} does nothing with less than {self.amount} Range. Remove the skill to get its points back."
        )


class Joined(Event):
    who: str

    def __str__(self) -> str:
        return f"{capital(self.who)} joins the party."


# Coming and going


class CaveEntered(Event):
    name: str
    text: str

    def __str__(self) -> str:
        return f"{capital(self.name)}: {self.text}"


class RoomEntered(Arrival):
    """The first hero comes into a room, and meets `whom` there."""

    who: str
    whom: tuple[str, ...]
    name: str
    where: Spot

    def __str__(self) -> str:
        return f"{capital(self.name)}."

    @property
    def cue(self) -> Cue | None:
        return Cue("door")


class WentThrough(Arrival):
    """A hero follows another into a room."""

    who: str
    name: str
    where: Spot

    def __str__(self) -> str:
        return f"{capital(self.who)} goes through to {self.name}."

    @property
    def cue(self) -> Cue | None:
        return Cue("door")


class Moved(Arrival):
    VERBS: ClassVar[dict[str, str]] = {
        "left": "goes left",
        "right": "goes right",
        "rise": "rises",
        "fall": "falls",
        "climb-left": "pulls up",
        "climb-right": "pulls up",
    }
    who: str
    step: str
    where: Spot
    token: str = ""

    def __str__(self) -> str:
        _, x, y = self.where
        return f"{capital(self.who)} {self.VERBS.get(self.step, 'jumps')}, to column {x}, row {y}."

    @property
    def cue(self) -> Cue | None:
        side = -1 if self.step.endswith("left") else 1 if self.step.endswith("right") else 0
        return Cue("step", self.token, side=SIDES[side])


class TurnEnded(Event):
    who: str
    moved: bool
    acted: bool

    def __str__(self) -> str:
        return f"{capital(self.who)} {'ends the turn' if self.moved or self.acted else 'waits'}."

    @property
    def tone(self) -> Tone:
        return "place" if self.moved else "story"

    @property
    def in_passing(self) -> bool:
        return self.moved


class TurnsPassed(Event):
    """Another hero has ended the turn for these."""

    whom: tuple[str, ...]

    def __str__(self) -> str:
        return f"{capital(listed(self.whom))} {'lets' if len(self.whom) == 1 else 'let'} the turn go by."


class WentFirst(Event):
    who: str

    def __str__(self) -> str:
        return f"{capital(self.who)} goes first."


class ClimbedOut(Event):
    who: str

    def __str__(self) -> str:
        return f"{capital(self.who)} climbs out into the daylight."

    @property
    def cue(self) -> Cue | None:
        return Cue("door")


class Abandoned(Event):
    whom: str
    where: Spot

    def __str__(self) -> str:
        return f"{capital(self.whom)} is left behind."


class PrizeLost(Toned):
    TONE = "ending"
    where: Spot

    def __str__(self) -> str:
        return "The prize falls for ever, and the cave is lost."

    @property
    def cause_of_loss(self) -> str:
        return CAUSES["pit"]


class DelveEnded(Toned):
    TONE = "ending"
    won: bool
    amount: int
    prize: str = "the prize"
    turns: int = 0
    cause: str = ""  # what killed the last hero, if that is how it ended
    par: int | None = None
    par_for: str = ""  # the hero whose par it is, if the party was another

    def __str__(self) -> str:
        after = f" after {counted(self.turns, 'turn')}" if self.turns else ""
        if self.won:
            return (
                f"{capital(self.prize)} is out in the daylight{after}{self._against_par()}. The score is {self.amount}."
            )
        ended = f"{capital(self.cause)} ended it{after}, and the" if self.cause else "The"
        return f"{ended} prize is still down there. The score is {self.amount}."

    def _against_par(self) -> str:
        if not self.par:
            return ""
        whose = f" for {self.par_for}" if self.par_for else ""
        if self.turns == self.par:
            return f", which is par{whose}"
        side = "under" if self.turns < self.par else "over"
        return f", {abs(self.turns - self.par)} {side} the par of {self.par}{whose}"

    @property
    def cause_of_loss(self) -> str:
        return "" if self.won else self.cause or "leaving without the prize"


# Harm


class Wounded(Harm):
    cause: Cause
    amount: int
    left: int
    token: str = ""
    striker: Striker = NOBODY

    def __str__(self) -> str:
        if self.cause in ("strike", "critical") and self.who != self.whom:
            hits = "lands a critical blow on" if self.cause == "critical" else "hits"
            return f"{capital(self.who)} {hits} {self.whom} for {self.amount}, leaving {self.left} health."
        cause = CAUSES[self.cause].format(who="their own blow" if self.who == self.whom else self.who)
        return f"{capital(self.whom)} loses {self.amount} health to {cause}, and has {self.left} left."

    @property
    def cue(self) -> Cue | None:
        return Cue("blow", self.striker.id, self.token, self.amount, self.striker.side)


class Killed(Harm):
    cause: Cause
    amount: int  # the health that it had
    token: str = ""
    striker: Striker = NOBODY

    def __str__(self) -> str:
        if self.cause == "strike" and self.who != self.whom:
            return f"{capital(self.who)} kills {self.whom}."
        cause = CAUSES[self.cause].format(who="their own blow" if self.who == self.whom else self.who)
        return f"{capital(self.whom)} is killed by {cause}."

    @property
    def cue(self) -> Cue | None:
        return Cue("death", self.striker.id, self.token, self.amount, self.striker.side)

    @property
    def cause_of_loss(self) -> str:
        if not self.is_hero:
            return ""
        return "a hero's own blow" if self.striker.is_hero else self.who or CAUSES[self.cause]


class Afflicted(Harm):
    status: str
    turns: int
    token: str = ""

    def __str__(self) -> str:
        effect = f": {EFFECTS[self.status]}" if self.is_hero else ""
        return f"{capital(self.whom)} is {SUFFERING[self.status]}{effect}."

    @property
    def cue(self) -> Cue | None:
        return Cue("spell", whom=self.token)


class Recovered(Event):
    who: str
    status: str

    def __str__(self) -> str:
        return f"{capital(self.who)} is no longer {SUFFERING[self.status]}."


# Strikes and monsters


class StruckAir(Event):
    who: str
    where: Spot
    token: str = ""

    def __str__(self) -> str:
        return f"{capital(self.who)} strikes, and hits nobody."

    @property
    def cue(self) -> Cue | None:
        return Cue("miss", self.token)


class Glanced(Event):
    who: str
    whom: str
    where: Spot
    token: str = ""
    striker: Striker = NOBODY

    def __str__(self) -> str:
        return f"The blow glances off {self.whom}."

    @property
    def cue(self) -> Cue | None:
        return Cue("miss", self.striker.id, self.token, side=self.striker.side)

    @property
    def why(self) -> str:
        return "It cannot be hurt from that side, or on that tile."


class Shoved(Event):
    who: str
    whom: str
    way: Literal["knock", "pull"]
    amount: int
    where: Spot

    def __str__(self) -> str:
        how = "knocked back" if self.way == "knock" else "pulled in"
        return f"{capital(self.whom)} is {how} {counted(self.amount, 'tile')}."


class Recoiled(Event):
    who: str
    where: Spot

    def __str__(self) -> str:
        return f"The recoil moves {self.who}."


class BombLaid(Event):
    who: str
    where: Spot

    def __str__(self) -> str:
        return f"{capital(self.who)} lays a charge."


class BombWentOff(Toned):
    TONE = "note"
    who: str
    where: Spot

    def __str__(self) -> str:
        return "A charge goes off."

    @property
    def cue(self) -> Cue | None:
        return Cue("danger")


class MonsterMoved(Event):
    """The map shows this, so it is told only on request."""

    who: str
    start: Tile
    where: Spot
    token: str = ""

    def __str__(self) -> str:
        return f"{capital(self.who)} moves {bearings.journey(self.start, self.where[1:])}."

    @property
    def cue(self) -> Cue | None:
        return Cue("step", self.token)

    @property
    def detail(self) -> bool:
        return True

    @property
    def in_passing(self) -> bool:
        return True


class Woke(Setback):
    who: str
    where: Spot
    by_noise: bool = False
    token: str = ""

    def __str__(self) -> str:
        return f"The noise wakes {self.who}." if self.by_noise else f"{capital(self.who)} wakes."

    @property
    def cue(self) -> Cue | None:
        return Cue("danger", self.token)


# Other skills


class BuiltUp(Toned):
    TONE = "note"
    who: str
    amount: int
    needed: int

    def __str__(self) -> str:
        return f"{capital(self.who)} builds up: {self.amount} of the {self.needed} turns that it takes."


class BuildUpLost(Toned):
    TONE = "note"
    who: str

    def __str__(self) -> str:
        return f"{capital(self.who)} loses the build-up."

    @property
    def why(self) -> str:
        return "A Slow skill takes its three actions in three turns running, and all but a Strike within range."


class SkillFailed(Setback):
    who: str
    whom: str
    where: Spot

    def __str__(self) -> str:
        return f"The skill has no hold on {self.whom}, and never will."


class Tampered(Event):
    """A hero does something to a barrier or a system."""

    who: str
    whom: str
    where: Spot


class Worked(Tampered):
    def __str__(self) -> str:
        return f"{capital(self.who)} works {self.whom}."

    @property
    def cue(self) -> Cue | None:
        return Cue("door")


class Programmed(Tampered):
    turns: int

    def __str__(self) -> str:
        return f"{capital(self.whom)} is set to work in {counted(self.turns, 'turn')}."


class Disabled(Tampered):
    def __str__(self) -> str:
        return f"{capital(self.whom)} is out of order."


class Mended(Tampered):
    def __str__(self) -> str:
        return f"{capital(self.whom)} is mended."


class Broke(Tampered):
    def __str__(self) -> str:
        return f"{capital(self.who)} breaks {self.whom}."

    @property
    def cue(self) -> Cue | None:
        return Cue("door")

    @property
    def tone(self) -> Tone:
        return "good"


class Switched(Toned):
    TONE = "good"
    who: str
    result: Literal["opens", "shuts", "starts", "stops"]
    where: Spot

    def __str__(self) -> str:
        return f"{capital(self.who)} {self.result}."

    @property
    def cue(self) -> Cue | None:
        return Cue("door")


class SwitchedUnseen(Toned):
    TONE = "note"
    result: Literal["opens", "shuts", "starts", "stops"]

    def __str__(self) -> str:
        return f"Something {self.result}, out of sight."

    @property
    def cue(self) -> Cue | None:
        return Cue("door")


class Obstructed(Toned):
    TONE = "note"
    whom: str
    where: Spot

    def __str__(self) -> str:
        return f"Somebody is in the way of {self.whom}."


class Searched(Event):
    who: str
    where: Spot

    def __str__(self) -> str:
        return f"{capital(self.who)} searches."


class Spotted(Toned):
    TONE = "note"
    who: str
    whom: str
    seen_from: Tile
    where: Spot

    def __str__(self) -> str:
        return f"{capital(self.who)} spots {self.whom}, {bearings.roughly(self.seen_from, self.where[1:])}."


class Unmasked(Toned):
    """A ruse gives itself away."""

    TONE = "note"
    WORDS: ClassVar[dict[str, str]] = {
        "pounced": "springs from hiding",
        "found": "was lying in wait",
        "sprung": "goes off",
    }
    who: str
    how: Literal["pounced", "found", "sprung"]
    where: Spot

    def __str__(self) -> str:
        return f"{capital(self.who)} {self.WORDS[self.how]}."

    @property
    def cue(self) -> Cue | None:
        return Cue("danger")


class Charted(Toned):
    """A chart or a system shows a ruse."""

    TONE = "note"
    whom: str
    room_name: str
    where: Spot

    def __str__(self) -> str:
        return f"It shows {self.whom}, in {self.room_name}."


class NothingCharted(Toned):
    TONE = "note"

    def __str__(self) -> str:
        return "It shows nothing that you did not know."


# Treasure and shops


class Handled(Event):
    who: str
    item: Treasure
    where: Spot


class Dropped(Handled):
    def __str__(self) -> str:
        return f"It drops {the(self.item)}."

    @property
    def tone(self) -> Tone:
        return "good"


class Took(Handled):
    def __str__(self) -> str:
        return f"{capital(self.who)} takes {the(self.item)}. {self.item.text}"

    @property
    def cue(self) -> Cue | None:
        return Cue("treasure")

    @property
    def tone(self) -> Tone:
        return "good"


class ItemUsed(Handled):
    VERBS: ClassVar[dict[str, str]] = {"consume": "uses", "fill": "fills", "pour": "empties"}
    how: str

    def __str__(self) -> str:
        return f"{capital(self.who)} {self.VERBS[self.how]} {the(self.item)}."


class UsedUp(Handled):
    def __str__(self) -> str:
        return f"{capital(the(self.item))} is used up."


class Healed(Toned):
    TONE = "good"
    whom: str
    amount: int
    health: int
    most: int
    token: str = ""

    def __str__(self) -> str:
        if not self.amount:
            return f"{capital(self.whom)} is no better for it."
        return f"{capital(self.whom)} regains {self.amount} health, and has {self.health} of {self.most}."

    @property
    def cue(self) -> Cue | None:
        return Cue("heal", whom=self.token, amount=self.amount) if self.amount else None


class LavaCooled(Toned):
    TONE = "good"
    who: str
    where: tuple[Spot, ...]

    def __str__(self) -> str:
        return "The lava hisses, and sets into rock."

    @property
    def cue(self) -> Cue | None:
        return Cue("spell")


class ShopEntered(Event):
    who: str

    def __str__(self) -> str:
        return "The shopkeeper looks up."


class ShopLeft(Event):
    who: str

    def __str__(self) -> str:
        return "The shopkeeper nods."


class Traded(Event):
    DEALS: ClassVar[dict[str, str]] = {
        "sell": "sells {}",
        "buy": "buys {}",
        "patch-up": "is patched up",
        "refill": "has every skill refilled",
        "access": "has it worked",
    }
    who: str
    deal: str
    item: Treasure | None
    amount: int  # the coins that changed hands
    coins: int

    def __str__(self) -> str:
        deed = self.DEALS[self.deal].format(the(self.item) if self.item else "")
        return f"{capital(self.who)} {deed} for {counted(self.amount, 'coin')}."

    @property
    def cue(self) -> Cue | None:
        return Cue("treasure")
