"""The arithmetic of a fight: both combat values, and what a blow deals."""

from typing import Protocol

from msgspec import Struct

from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Creature, Item, Modifier
from delvekit.games.torchlight.content.wording import TERRAIN, Parts, total
from delvekit.games.torchlight.rules import character
from delvekit.games.torchlight.rules.bag import Bag
from delvekit.games.torchlight.state import Foe, Hero, State

HEAVY_MARGIN = 4
HEAVY_DAMAGE = 4
BLINDED = -8
BLIND_ROUNDS = 2
DISARMED = -3
BEST_ROLL_LEAD = 9


def is_heavy(margin: int) -> bool:
    return abs(margin) >= HEAVY_MARGIN


def blow(margin: int, weapon: Item, creature: Creature) -> int:
    """Damage dealt by the winner of a round, who is the hero if `margin` is positive. A tie deals none."""
    if margin < 0:
        return creature.heavy_damage if is_heavy(margin) else creature.minor_damage
    if margin == 0:
        return 0
    damage = min(HEAVY_DAMAGE, weapon.max_damage) if is_heavy(margin) else 1
    return 0 if damage == 1 and creature.ignores_minor else damage


def caught_penalty(hero: Hero) -> int:
    return 0 if "back-to-the-wall" in hero.talents else -1


class Standing(Protocol):
    """What a fight's rounds have done to it so far, as a `Foe` has it."""

    @property
    def endurance(self) -> int: ...
    @property
    def rounds(self) -> int: ...
    @property
    def blinded(self) -> int: ...
    @property
    def shaken(self) -> bool: ...
    @property
    def disarmed(self) -> bool: ...


class Stance(Struct, frozen=True, gc=False):
    """Both CVs in one round, term by term."""

    ours: Parts
    theirs: Parts

    @property
    def lead(self) -> int:
        return total(self.ours) - total(self.theirs)


class Matchup(Struct, frozen=True, gc=False):
    """What holds for a whole fight."""

    creature: Creature
    weapon: Item
    base: Stance
    confident: bool

    def lasting_stance(self, foe: Standing) -> Stance:
        """The CVs that hold until the next blow lands."""
        ours, theirs, creature = self.base.ours, self.base.theirs, self.creature
        if self.confident and not foe.shaken:
            ours += (("Heroic Confidence", 1),)
        if creature.wounded and foe.endurance * 2 <= creature.endurance:
            theirs += (("wounded", creature.wounded),)
        return Stance(ours, theirs)

    def stance(self, foe: Standing) -> Stance:
        """The CVs in the coming round, with the effects that pass."""
        lasting = self.lasting_stance(foe)
        ours, theirs = lasting.ours, lasting.theirs
        if foe.disarmed:
            ours += (("disarmed", DISARMED),)
        if foe.blinded:
            theirs += (("blinded", BLINDED),)
        if self.creature.first_round and not foe.rounds:
            theirs += (("first round", self.creature.first_round),)
        return Stance(ours, theirs)

    def hero_can_hurt(self, foe: Standing) -> bool:
        """With any roll, now or once passing effects have ended."""
        best = max(self.stance(foe).lead, self.lasting_stance(foe).lead) + BEST_ROLL_LEAD
        return best > 0 and blow(best, self.weapon, self.creature) > 0

    def foe_can_hurt(self, foe: Standing) -> bool:
        return self.stance(foe).lead < BEST_ROLL_LEAD or self.lasting_stance(foe).lead < BEST_ROLL_LEAD

    def is_stalemate(self, foe: Standing) -> bool:
        return not self.foe_can_hurt(foe) and not self.hero_can_hurt(foe)


def matchup(book: Book, state: State, foe: Foe, bag: Bag | None = None) -> Matchup:
    """The hero, with the gear in `bag` if that is given, against a foe in the present room."""
    hero, room, creature = state.hero, state.room, book.creatures[foe.meeting.creature]
    bag = bag or Bag(book, hero.gear)
    modifier = book.modifiers.get(room.modifier)
    ours = (
        *character.combat_value(hero, bag),
        (f"{bag.weapon.name} against this foe", creature.weapons.get(bag.weapon.counts_as, 0)),
        ("armour ignored", -bag.armour_cv if creature.ignores_armour else 0),
        ("this room", _room_bonus(modifier, bag.weapon)),
        ("Dreya'dim Bane", _dreyadim_bane(hero, creature)),
        ("Beast Slayer", _beast_slayer(hero, creature)),
        ("caught", caught_penalty(hero) if foe.caught else 0),
        ("omen", hero.omen),
        ("Sharyah", foe.ward),
    )
    terrain = book.sections[room.section].terrain + (modifier.terrain if modifier else ())
    theirs = (
        ("base", creature.cv),
        ("circumstances", foe.meeting.cv),
        *[(TERRAIN[kind], bonus) for kind, bonus in creature.terrain.items() if kind in terrain],
    )
    return Matchup(creature, bag.weapon, Stance(ours, theirs), "heroic-confidence" in hero.talents)


def _room_bonus(modifier: Modifier | None, weapon: Item) -> int:
    return modifier.cv + modifier.weapons.get(weapon.counts_as, 0) if modifier else 0


def _dreyadim_bane(hero: Hero, creature: Creature) -> int:
    return 2 if "dreyadim-bane" in hero.talents and creature.dreyadim else 0


def _beast_slayer(hero: Hero, creature: Creature) -> int:
    return 1 if "beast-slayer" in hero.talents and not creature.dreyadim else 0
