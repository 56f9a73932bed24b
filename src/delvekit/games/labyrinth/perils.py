"""Warnings of death. They reckon with the usual harm, so they cover a likely death as well as a certain one."""

from collections.abc import Iterable
from math import ceil, inf

from msgspec.structs import replace

from delvekit.core.actions import Action
from delvekit.core.dice import mean
from delvekit.core.grammar import listed
from delvekit.games.labyrinth import blows, ranks
from delvekit.games.labyrinth.book import Book
from delvekit.games.labyrinth.ranks import WIDTH
from delvekit.games.labyrinth.schema import Spell
from delvekit.games.labyrinth.state import Fighter, State

IN_DANGER = 3
"""A wound that leaves someone with this much ST, or less, stops a fight that is being fought out."""
CHARM_PHASES = 2


def warned(action: Action, warning: str) -> Action:
    return replace(action, warning=f"{action.warning} {warning}".strip()) if warning else action


def is_fatal(harm: float, who: Fighter) -> bool:
    """Whether so many wounds, to the nearest one, are all that they can take."""
    return harm + 0.5 >= who.hp + who.mage_armor


def could_kill(cause: str, victims: list[Fighter]) -> str:
    return f"{cause} could kill {listed(f'{who.name} (ST {who.hp})' for who in victims)}." if victims else ""


def of_a_table(book: Book, state: State, table: str, who: Fighter, cause: str) -> str:
    """For a roll that `who` is about to make."""
    own, others = book.usual_harm(table), book.usual_harm(table, bystander=True)
    return could_kill(cause, [member for member in state.free if is_fatal(own if member is who else others, member)])


def of_a_spell(spell: Spell, targets: Iterable[Fighter]) -> str:
    struck = [who for who in targets if not who.monster and not who.shielded]
    return could_kill(spell.name, [who for who in struck if is_fatal(mean(spell.dice), who)])


def of_the_monsters(book: Book, state: State, strikers: list[Fighter], *, fought_out: bool = False) -> str:
    """For their next phase, or for every phase until a fight that is fought out stops. The `strikers` attack first."""
    victims = []
    for who, harm in _harm_in_a_phase(book, state, fought_out):
        is_sudden = harm + 0.5 >= min(who.hp, IN_DANGER + 1) or who.hp == 1
        if is_fatal(harm, who) or (fought_out and harm and is_sudden):
            phases = _phases_left(book, state, strikers)
            if not who.monster and phases and is_fatal(harm * phases, who):
                victims.append(who)
    return could_kill("The monsters", victims)


def of_turned_friends(state: State) -> str:
    """For a round without orders, in which the party strikes whoever stands against it."""
    friends = [foe.name for foe in state.foes if not foe.monster and not blows.is_spared(state, foe)]
    return f"The party will fight {listed(friends)} too, to the death if it comes to that." if friends else ""


def _phases_left(book: Book, state: State, strikers: list[Fighter]) -> float:
    """How often a lone foe should live to strike. Of several, nothing is assumed."""
    blow = 0.0
    for who in strikers:
        if (held := blows.weapon_for(book, who)) and blows.in_hand(book, who, held):
            blow += book.usual_wounds(held[0], blows.bonus(book, who, held))
    foe, *others = state.foes
    return inf if others or not blow else ceil((foe.hp + foe.mage_armor) / blow) - 1


def _harm_in_a_phase(book: Book, state: State, fought_out: bool) -> list[tuple[Fighter, float]]:
    """What each of the front rank should take, if every foe that may go for them does."""
    front, lightning = ranks.front(state.party), book.spells["lightning"]
    files, missiles, spells = [0.0] * WIDTH, 0.0, list[Spell]()
    for foe in state.foes:
        power = book.powers[foe.monster]
        if foe.asleep or (power == "charm" and foe.phases < CHARM_PHASES and not fought_out):
            continue
        if power == "lightning" and foe.hp > lightning.cost:
            spells.append(lightning)
        elif foe.slot >= WIDTH and foe.weapons and (held := blows.weapon_for(book, foe)):
            missiles += book.usual_wounds(held[0], blows.bonus(book, foe, held))
        else:  # one who stands behind may come to the front, so a file is as bad as the worst in it
            files[foe.slot % WIDTH] = max(files[foe.slot % WIDTH], _worst_blow(book, foe))
    if blows.gate_is_awake(book, state):
        spells += [book.spells["blast"]] * book.content.gate.blasts
    harm = {who.id: missiles + _spell_harm(spells, who) for who in front}
    for file, blow in enumerate(files):
        if blow:
            for who in ranks.opposite(file, front):
                harm[who.id] += blow
    return [(who, harm[who.id]) for who in front]


def _worst_blow(book: Book, foe: Fighter) -> float:
    """From the front rank, with any fire, and with all the heads that it may yet grow."""
    power = book.powers[foe.monster]
    heads, fire = foe.hp - 1 if power == "heads" else 0, 1 if power == "fire" else 0
    held = blows.best_of(book, foe, book.close_arms[foe.weapons])
    return book.usual_wounds(held[0], blows.bonus(book, foe, held) + heads) + fire


def _spell_harm(spells: list[Spell], who: Fighter) -> float:
    if not spells or who.shielded:
        return 0
    return sum(mean(spell.dice) * (max(0, 6 - who.rv) / 6 if spell.resisted else 1) for spell in spells)
