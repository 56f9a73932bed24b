"""The arithmetic of a fight: both combat values, and what a blow deals."""

from typing import Protocol

from msgspec import Struct

from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Creature, Item
from delvekit.games.torchlight.content.wording import TERRAIN, Parts, total
from delvekit.games.torchlight.rules import character
from delvekit.games.torchlight.rules.bag import Bag, bag_of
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
    """Both CVs in one round, term by term. `lead` is the hero's less the foe's."""

    ours: Parts
    theirs: Parts
    lead: int

    def for_hero(self, name: str, bonus: int) -> "Stance":
        return Stance((*self.ours, (name, bonus)), self.theirs, self.lead + bonus)

    def for_foe(self, name: str, bonus: int) -> "Stance":
        return Stance(self.ours, (*self.theirs, (name, bonus)), self.lead - bonus)


class Matchup(Struct, frozen=True, gc=False):
    """What holds for a whole fight."""

    creature: Creature
    weapon: Item
    base: Stance
    confident: bool

    def lasting_stance(self, foe: Standing) -> Stance:
        """The CVs that hold until the next blow lands."""
        stance, creature = self.base, self.creature
        if self.confident and not foe.shaken:
            stance = stance.for_hero("Heroic Confidence", 1)
        if creature.wounded and foe.endurance * 2 <= creature.endurance:
            stance = stance.for_foe("wounded", creature.wounded)
        return stance

    def stance(self, foe: Standing) -> Stance:
        """The CVs in the coming round, with the effects that pass."""
        stance = self.lasting_stance(foe)
        if foe.disarmed:
            stance = stance.for_hero("disarmed", DISARMED)
        if foe.blinded:
            stance = stance.for_foe("blinded", BLINDED)
        if self.creature.first_round and not foe.rounds:
            stance = stance.for_foe("first round", self.creature.first_round)
        return stance

    def hero_can_hurt(self, foe: Standing) -> bool:
        """With any roll, now or once passing effects have ended."""
        return self._best_roll_hurts(self.lasting_stance(foe).lead) or self._best_roll_hurts(self.stance(foe).lead)

    @property
    def best_roll_always_hurts(self) -> bool:
        """In every round, whatever turn the fight takes."""
        creature = self.creature
        disarmed = DISARMED if creature.first_heavy_blow == "disarm" else 0
        return self._best_roll_hurts(
            self.base.lead + disarmed - max(0, creature.wounded) - max(0, creature.first_round)
        )

    def foe_can_hurt(self, foe: Standing) -> bool:
        return self.stance(foe).lead < BEST_ROLL_LEAD or self.lasting_stance(foe).lead < BEST_ROLL_LEAD

    def is_stalemate(self, foe: Standing) -> bool:
        return not self.foe_can_hurt(foe) and not self.hero_can_hurt(foe)

    def _best_roll_hurts(self, lead: int) -> bool:
        margin = lead + BEST_ROLL_LEAD
        return margin > 0 and blow(margin, self.weapon, self.creature) > 0


def matchup(book: Book, state: State, foe: Foe, bag: Bag | None = None) -> Matchup:
    """The hero, with the gear in `bag` if that is given, against a foe in the present room."""
    hero, room, creature = state.hero, state.room, book.creatures[foe.meeting.creature]
    bag = bag or bag_of(book, hero.gear)
    weapon, modifier = bag.weapon, book.modifiers.get(room.modifier)
    ours = [*character.combat_value(hero, bag)]
    if bonus := creature.weapons.get(weapon.counts_as):
        ours.append((f"{weapon.name} against this foe", bonus))
    if creature.ignores_armour:
        ours.append(("armour ignored", -bag.armour_cv))
    if modifier:
        ours.append(("this room", modifier.cv + modifier.weapons.get(weapon.counts_as, 0)))
    if "dreyadim-bane" in hero.talents and creature.dreyadim:
        ours.append(("Dreya'dim Bane", 2))
    if "beast-slayer" in hero.talents and not creature.dreyadim and not weapon.is_dagger:
        ours.append(("Beast Slayer", 1))
    if foe.caught:
        ours.append(("caught", caught_penalty(hero)))
    ours += [("omen", hero.omen), ("Sharyah", foe.ward)]
    theirs = [("base", creature.cv), ("circumstances", foe.meeting.cv)]
    if book.house.foe_cv:
        theirs.append(("house rule", book.house.foe_cv))
    if terrain := book.sections[room.section].terrain + (modifier.terrain if modifier else ()):
        theirs += [(TERRAIN[kind], bonus) for kind, bonus in creature.terrain.items() if kind in terrain]
    base = Stance(tuple(ours), tuple(theirs), total(ours) - total(theirs))
    return Matchup(creature, weapon, base, "heroic-confidence" in hero.talents)
