"""The arithmetic of a fight: both combat values, and what a blow deals."""

from msgspec import Struct

from delvekit.games.torchlight import sheet
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.schema import Creature, Item
from delvekit.games.torchlight.sheet import Bag, Parts, total
from delvekit.games.torchlight.state import Foe, State
from delvekit.games.torchlight.wording import TERRAIN

HEAVY_MARGIN = 4
BLINDED = -8
BLIND_ROUNDS = 2
DISARMED = -3
BEST_ROLL_LEAD = 9


def blow(margin: int, weapon: Item, creature: Creature) -> int:
    """Damage dealt by the winner of a round, who is the hero if `margin` is positive. A tie deals none."""
    if margin > 0:
        damage = min(4 if margin >= HEAVY_MARGIN else 1, weapon.max_damage)
        return 0 if damage == 1 and creature.ignores_minor else damage
    if margin < 0:
        return creature.heavy_damage if -margin >= HEAVY_MARGIN else creature.minor_damage
    return 0


class Matchup(Struct, frozen=True, gc=False):
    """What holds for a whole fight."""

    creature: Creature
    weapon: Item
    hero_parts: Parts
    foe_parts: Parts
    confident: bool

    def steady(self, foe: Foe) -> tuple[Parts, Parts]:
        """What is added to each side's CV until the next blow lands."""
        hero = (("Heroic Confidence", 1),) if self.confident and not foe.shaken else ()
        creature = self.creature
        wounded = creature.wounded and foe.endurance * 2 <= creature.endurance
        return hero, (("wounded", creature.wounded),) if wounded else ()

    def extras(self, foe: Foe) -> tuple[Parts, Parts]:
        """What is added to each side's CV in the coming round."""
        hero, other = self.steady(foe)
        if foe.disarmed:
            hero += (("disarmed", DISARMED),)
        if foe.blinded:
            other += (("blinded", BLINDED),)
        if not foe.rounds and self.creature.first_round:
            other += (("first round", self.creature.first_round),)
        return hero, other

    def values(self, extras: tuple[Parts, Parts]) -> tuple[int, int]:
        return total(self.hero_parts + extras[0]), total(self.foe_parts + extras[1])

    def can_hurt(self, foe: Foe) -> tuple[bool, bool]:
        """Whether any roll, now or once passing effects have ended, lets the hero and the foe hurt each other."""
        base = total(self.hero_parts) - total(self.foe_parts)
        leads = [base + total(hero) - total(other) for hero, other in (self.steady(foe), self.extras(foe))]
        best, worst = max(leads) + BEST_ROLL_LEAD, min(leads) - BEST_ROLL_LEAD
        return best > 0 and blow(best, self.weapon, self.creature) > 0, worst < 0


def matchup(book: Book, state: State, foe: Foe, bag: Bag) -> Matchup:
    hero, room, creature, weapon = state.hero, state.room, book.creatures[foe.meeting.creature], bag.weapon
    family, terrain = weapon.family or weapon.id, book.sections[room.section].terrain
    ours = [*sheet.combat_value(hero, bag)]
    if bonus := creature.weapons.get(family):
        ours.append((f"{weapon.name} against this foe", bonus))
    if creature.ignores_armour:
        ours.append(("armour ignored", -bag.armour_cv))
    if room.modifier:
        modifier = book.modifiers[room.modifier]
        terrain += modifier.terrain
        ours.append(("this room", modifier.cv + modifier.weapons.get(family, 0)))
    if creature.dreyadim and "dreyadim-bane" in hero.talents:
        ours.append(("Dreya'dim Bane", 2))
    if not creature.dreyadim and "beast-slayer" in hero.talents:
        ours.append(("Beast Slayer", 1))
    if foe.caught and "back-to-the-wall" not in hero.talents:
        ours.append(("caught", -1))
    ours += [("omen", hero.omen), ("Sharyah", foe.ward)]
    theirs = [("base", creature.cv), ("circumstances", foe.meeting.cv)]
    if terrain:
        theirs += [(TERRAIN[kind], bonus) for kind, bonus in creature.terrain.items() if kind in terrain]
    return Matchup(creature, weapon, tuple(ours), tuple(theirs), "heroic-confidence" in hero.talents)
