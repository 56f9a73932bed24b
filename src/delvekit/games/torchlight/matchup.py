"""The arithmetic of a fight: both combat values, and what a blow deals."""

from functools import lru_cache

from msgspec import Struct

from delvekit.games.torchlight import sheet
from delvekit.games.torchlight.bag import BARE_HANDS, Bag
from delvekit.games.torchlight.book import Book
from delvekit.games.torchlight.effects import Talent
from delvekit.games.torchlight.schema import Creature, Item, Terrain
from delvekit.games.torchlight.sheet import total
from delvekit.games.torchlight.state import Foe, State
from delvekit.games.torchlight.wording import TERRAIN, Parts

HEAVY_MARGIN = 4
BLINDED = -8
BLIND_ROUNDS = 2
DISARMED = -3
BEST_ROLL_LEAD = 9


def blow(margin: int, weapon: Item, creature: Creature) -> int:
    """Damage dealt by the winner of a round, who is the hero if `margin` is positive. A tie deals none."""
    if margin > 0:
        if margin >= HEAVY_MARGIN and weapon.max_damage > 1:
            return 4 if weapon.max_damage > 4 else weapon.max_damage
        return 0 if creature.ignores_minor else 1
    if margin < 0:
        return creature.heavy_damage if -margin >= HEAVY_MARGIN else creature.minor_damage
    return 0


class Matchup(Struct, frozen=True, gc=False):
    """What holds for a whole fight. `lead` is the hero's CV less the foe's."""

    creature: Creature
    weapon: Item
    hero_parts: Parts
    foe_parts: Parts
    lead: int
    confident: bool

    def stance(self, foe: Foe, passing: bool = True) -> tuple[Parts, Parts, int]:
        """Both CVs and the lead in the coming round or, without `passing` effects, until the next blow lands."""
        ours, theirs, lead, creature = self.hero_parts, self.foe_parts, self.lead, self.creature
        if self.confident and not foe.shaken:
            ours, lead = (*ours, ("Heroic Confidence", 1)), lead + 1
        if creature.wounded and foe.endurance * 2 <= creature.endurance:
            theirs, lead = (*theirs, ("wounded", creature.wounded)), lead - creature.wounded
        if passing:
            if foe.disarmed:
                ours, lead = (*ours, ("disarmed", DISARMED)), lead + DISARMED
            if foe.blinded:
                theirs, lead = (*theirs, ("blinded", BLINDED)), lead - BLINDED
            if creature.first_round and not foe.rounds:
                theirs, lead = (*theirs, ("first round", creature.first_round)), lead - creature.first_round
        return ours, theirs, lead

    def can_hurt(self, foe: Foe) -> tuple[bool, bool]:
        """Whether any roll, now or once passing effects have ended, lets the hero and the foe hurt each other."""
        best = worst = self.stance(foe)[2]
        if foe.disarmed or foe.blinded or self.creature.first_round:
            worst, best = sorted((best, self.stance(foe, passing=False)[2]))
        best += BEST_ROLL_LEAD
        return best > 0 and blow(best, self.weapon, self.creature) > 0, worst < BEST_ROLL_LEAD


def matchup(book: Book, state: State, foe: Foe, bag: Bag) -> Matchup:
    hero, room = state.hero, state.rooms[state.at]
    return _matchup(
        book,
        sheet.combat_value(hero, bag),
        hero.talents,
        bag.weapon.id,
        bag.armour_cv,
        foe.meeting.creature,
        book.sections[room.section].terrain,
        room.modifier,
        foe.caught,
        hero.omen,
        foe.ward,
        foe.meeting.cv,
    )


@lru_cache(maxsize=1024)
def _matchup(
    book: Book,
    sheet_cv: Parts,
    talents: tuple[Talent, ...],
    weapon_id: str,
    armour_cv: int,
    creature_id: str,
    terrain: tuple[Terrain, ...],
    modifier_roll: int,
    caught: bool,
    omen: int,
    ward: int,
    circumstances: int,
) -> Matchup:
    creature, weapon = book.creatures[creature_id], book.items.get(weapon_id, BARE_HANDS)
    family, ours = weapon.family or weapon.id, [*sheet_cv]
    if bonus := creature.weapons.get(family):
        ours.append((f"{weapon.name} against this foe", bonus))
    if creature.ignores_armour:
        ours.append(("armour ignored", -armour_cv))
    if modifier_roll:
        modifier = book.modifiers[modifier_roll]
        terrain += modifier.terrain
        ours.append(("this room", modifier.cv + modifier.weapons.get(family, 0)))
    if creature.dreyadim and "dreyadim-bane" in talents:
        ours.append(("Dreya'dim Bane", 2))
    if not creature.dreyadim and "beast-slayer" in talents:
        ours.append(("Beast Slayer", 1))
    if caught and "back-to-the-wall" not in talents:
        ours.append(("caught", -1))
    hero_parts = (*ours, ("omen", omen), ("Sharyah", ward))
    foe_parts: Parts = (("base", creature.cv), ("circumstances", circumstances))
    if terrain:
        foe_parts += tuple([(TERRAIN[kind], bonus) for kind, bonus in creature.terrain.items() if kind in terrain])
    lead = total(hero_parts) - total(foe_parts)
    return Matchup(creature, weapon, hero_parts, foe_parts, lead, "heroic-confidence" in talents)
