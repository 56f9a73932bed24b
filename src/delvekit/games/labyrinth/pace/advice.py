"""Who is best for each chore: a trap, a find, a cure, a lesson or a place in front."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from delvekit.core.dice import mean
from delvekit.games.labyrinth.content.book import ARMOUR, CURES, Book
from delvekit.games.labyrinth.content.schema import Profile
from delvekit.games.labyrinth.pace.outlook import FRAIL
from delvekit.games.labyrinth.rules import arms, blows, casting, ranks
from delvekit.games.labyrinth.rules.ranks import WIDTH
from delvekit.games.labyrinth.rules.warnings import IN_DANGER
from delvekit.games.labyrinth.state import Fighter, Give, State

KEPT_IN_HAND = 3
"""The ST that a caster is never made to go below."""
MUCH_BETTER = 3
OTHER_RANK = 0.25
"""What a weapon's use from the other rank counts for."""


def hardiness(who: Fighter) -> int:
    return who.hp + 2 * who.rv


def deftness(who: Fighter) -> tuple[bool, int]:
    """At a trap. Nobody frail comes before anybody fit."""
    return who.hp > FRAIL, 3 * (who.skill("traps") + who.thief) + who.hp


def gains_most(book: Book, able: list[Fighter], find: Give) -> Fighter | None:
    """Armour goes to the weakest in front, and a weapon to the one whose blows it betters most, if there is one."""
    if find.thing == ARMOUR:
        return min(able, key=lambda who: (who.slot >= WIDTH, who.st), default=None)

    def gain(who: Fighter) -> float:
        armed = replace(who)
        arms.free_a_hand(armed, find.thing)
        armed.weapons = ((find.thing, find.plus), *armed.weapons)
        return _might(book, armed) - _might(book, who)

    return max((who for who in able if gain(who) > 0), key=gain, default=None)


def _might(book: Book, who: Fighter) -> float:
    """A dagger that is thrown once a fight counts for nothing."""
    shots = [blows.usual_blow(book, who, held) for held in who.weapons if book.weapons[held[0]].reach == "shot"]
    close, far = blows.usual_blow(book, who, blows.close_weapon(book, who)), max(shots, default=0)
    return close + OTHER_RANK * far if who.slot < WIDTH else far + OTHER_RANK * close


def cures(book: Book, state: State, casters: Iterable[Fighter]) -> Iterator[tuple[Fighter, str, Fighter]]:
    """Each caster behind the front who can spare a cure, its source, and the one on whom it would be best spent."""
    for who in casters:
        for source in dict.fromkeys(who.usable + who.items):
            spell = book.sources[source]
            if source not in book.timely["leisure"] or spell.id not in CURES:
                continue
            cost = casting.cost(book, who, source)
            can_spare = not cost or (who.slot >= WIDTH and who.hp - cost >= KEPT_IN_HAND)
            if can_spare and casting.can_use(book, state, who, source):
                needy = [one for one in casting.targets(book, state, who, source) if _needs(one, mean(spell.dice))]
                if needy:
                    yield who, source, min(needy, key=lambda one: (one.slot >= WIDTH, one.hp / one.st))


def _needs(who: Fighter, cure: float) -> bool:
    """Cures are few, so they are kept for the front rank and those in danger, and for wounds that use all of one."""
    return not who.monster and (who.slot < WIDTH or who.hp < IN_DANGER) and who.st - who.hp >= cure


def lacks_the_gate_ability(book: Book, state: State) -> bool:
    return book.goal.deed == "break" and not any(who.skill("gate") for who in state.free)


def lessons_for(book: Book, state: State, who: Fighter) -> list[str]:
    """What suits their place, best first: a caster's ST, and a fighter's weapon and ST by turns."""
    if lacks_the_gate_ability(book, state):
        return ["gate"]
    if who.slot >= WIDTH and who.known:
        return ["st", "rv"]
    held = blows.weapon_for(book, who)
    if held and held in who.weapons and blows.bonus(book, who, held) < min(12, who.st + 1):
        return [held[0]]
    return ["rv" if who.rv < 4 and who.st > 10 else "st"]


def race_wanted(book: Book, state: State) -> Profile:
    """One who can break the gate, if nobody can; then the strongest, for a gap in front; and then the best shot."""
    lacks_gate, lacks_front = lacks_the_gate_ability(book, state), len(ranks.front(state.party)) < WIDTH

    def fitness(race: Profile) -> tuple[int, int, int]:
        shot = sum(race.skills.get(weapon.id, 0) for weapon in book.arms if weapon.reach == "shot")
        return race.skills.get("gate", 0) if lacks_gate else 0, 0 if lacks_front else shot, race.st

    return max(book.content.races, key=fitness)


def relief(state: State) -> tuple[Fighter, int] | None:
    """The fittest behind, and a place in front that needs them: a gap, or that of one who is frail or much weaker."""

    def worth(who: Fighter) -> float:
        return who.hp + who.cb / 2 - sum(who.potential) / 3

    front, behind = ranks.front(state.party), [who for who in state.party if who.slot >= WIDTH]
    fit = [who for who in behind if who.hp > FRAIL]
    if not front or not fit:
        return None
    weakest, fittest = min(front, key=lambda who: (who.hp > FRAIL, worth(who))), max(fit, key=worth)
    if weakest.hp <= FRAIL or (fittest.hp > weakest.hp and worth(fittest) - worth(weakest) >= MUCH_BETTER):
        return fittest, weakest.slot
    gaps = set(range(WIDTH)) - {who.slot for who in front}
    return (fittest, min(gaps)) if gaps and all(who.slot < 2 * WIDTH for who in behind) else None
