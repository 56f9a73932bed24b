"""Warnings of death. They reckon with the usual harm, so they cover a likely death as well as a certain one."""

from math import ceil, inf
from typing import NamedTuple

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.dice import mean
from delvekit.core.grammar import listed
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.content.schema import Spell
from delvekit.games.labyrinth.rules import blows, endings, ranks
from delvekit.games.labyrinth.rules.ranks import WIDTH
from delvekit.games.labyrinth.state import Fighter, State

IN_DANGER = 3
"""A wound that leaves someone with this much ST, or less, stops a fight that is being fought out."""
CHARM_PHASES = 2
"""A monster that charms does nothing else in its first phases."""


class Peril(NamedTuple):
    """The warnings for the monsters' next phase, and for all their phases until a fight that is fought out stops."""

    next_phase: str = ""
    fought_out: str = ""
    victims: tuple[str, ...] = ()
    """The names in the second warning."""


NO_PERIL = Peril()


def warned(action: Action, peril: str, another: str = "") -> Action:
    if not peril and not another:
        return action
    return replace(action, warning=" ".join(filter(None, (action.warning, peril, another))))


def is_fatal(harm: float, who: Fighter) -> bool:
    """Whether so many wounds, to the nearest one, are all that they can take."""
    return harm + 0.5 >= who.hp + who.mage_armor


def could_kill(cause: str, victims: list[Fighter]) -> str:
    return f"{cause} could kill {listed([f'{who.name} (ST {who.hp})' for who in victims])}." if victims else ""


def of_wounds(cause: str, harm: float, who: Fighter) -> str:
    return could_kill(cause, [who]) if is_fatal(harm, who) else ""


def of_a_table(book: Book, state: State, table: str, who: Fighter, cause: str) -> str:
    """For a roll that `who` is about to make."""
    own, others = book.usual_harm.roller[table], book.usual_harm.bystander[table]
    return could_kill(cause, [member for member in state.free if is_fatal(own if member is who else others, member)])


def of_a_spell(spell: Spell, targets: list[Fighter]) -> str:
    struck = [who for who in targets if not who.monster and not who.shielded]
    return could_kill(spell.name, [who for who in struck if is_fatal(mean(spell.dice), who)])


def of_turned_friends(state: State) -> str:
    """For a round without orders, in which the party strikes whoever stands against it."""
    friends = [foe.name for foe in state.foes if not foe.monster and not blows.is_spared(state, foe)]
    return f"The party will fight {listed(friends)} too, to the death if it comes to that." if friends else ""


def of_the_monsters(book: Book, state: State, strikers: list[Fighter]) -> Peril:
    """Those of the `strikers` who stand in front attack first."""
    at_risk = _at_risk(book, state, state.foes)
    if not at_risk or not (phases := _phases_left(book, state, strikers)):
        return NO_PERIL
    in_the_end = [who for who, harm in at_risk if is_fatal(harm * phases, who)]
    harmful = [foe for foe in state.foes if book.powers[foe.monster] != "charm" or foe.phases >= CHARM_PHASES]
    if len(harmful) < len(state.foes):
        at_risk = _at_risk(book, state, harmful)
    at_once = [who for who, harm in at_risk if is_fatal(harm, who)]
    victims = tuple([who.name for who in in_the_end])
    return Peril(could_kill("The monsters", at_once), could_kill("The monsters", in_the_end), victims)


def _at_risk(book: Book, state: State, foes: list[Fighter]) -> list[tuple[Fighter, float]]:
    """Those whom one phase could kill, with what they should take in it if every foe that may go for them does."""
    files, missiles, spells = _threats(book, state, foes)
    front = ranks.front(state.party)
    taken = [missiles] * WIDTH
    for file, blow in enumerate(files):
        if blow:
            for who in ranks.opposite(file, front):
                taken[who.slot] += blow
    found = []
    for who in front:
        harm = taken[who.slot] + _spell_harm(spells, who) if spells else taken[who.slot]
        if harm and not who.monster and _can_fall_unawares(who, harm):
            found.append((who, harm))
    return found


def _can_fall_unawares(who: Fighter, harm: float) -> bool:
    """Whether one phase can kill them where they stand, or from above the ST at which fighting it out stops."""
    return who.hp == 1 or harm + 0.5 >= who.hp or harm + 0.5 >= IN_DANGER + 1


def _phases_left(book: Book, state: State, strikers: list[Fighter]) -> float:
    """How often a lone foe should live to strike. Of several, nothing is assumed."""
    if len(state.foes) != 1:
        return inf
    foe, blow = state.foes[0], 0.0
    for who in ranks.front(strikers):
        if blows.in_hand(book, who, held := blows.close_weapon(book, who)):
            blow += blows.usual_blow(book, who, held)
    return ceil((foe.hp + foe.mage_armor) / blow) - 1 if blow else inf


def _threats(book: Book, state: State, foes: list[Fighter]) -> tuple[list[float], float, list[Spell]]:
    """The usual blow from each file of the foes, the usual harm of their missiles, and the spells that they cast."""
    files, missiles, spells = [0.0] * WIDTH, 0.0, []
    for foe in foes:
        power, file = book.powers[foe.monster], foe.slot % WIDTH
        if foe.asleep:
            continue
        if power == "lightning" and foe.hp > book.spells["lightning"].cost:
            spells.append(book.spells["lightning"])
        elif foe.slot >= WIDTH and foe.weapons and (held := blows.weapon_for(book, foe)):
            missiles += blows.usual_blow(book, foe, held)
        elif (blow := _worst_blow(book, foe, power)) > files[file]:  # one who stands behind may come to the front
            files[file] = blow
    if endings.gate_is_awake(book, state) and book.content.gate.blasts:
        spells += [book.spells["blast"]] * book.content.gate.blasts
    return files, missiles, spells


def _worst_blow(book: Book, foe: Fighter, power: str | None) -> float:
    """From the front rank, with any fire, and with all the heads that it may yet grow."""
    held = blows.close_weapon(book, foe)
    plus = blows.bonus(book, foe, held) + (foe.hp - 1 if power == "heads" else 0)
    return book.usual_wounds(held[0], plus) + (blows.FIRE_WOUNDS if power == "fire" else 0)


def _spell_harm(spells: list[Spell], who: Fighter) -> float:
    if who.shielded:
        return 0
    unresisted = max(0, 6 - who.rv) / 6
    return sum(mean(spell.dice) * (unresisted if spell.resisted else 1) for spell in spells)
