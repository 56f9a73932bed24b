"""Sizing up a fight: how hard it looks, whom to aim at, and which step would help."""

from delvekit.core.dice import mean
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import blows, endings, ranks
from delvekit.games.labyrinth.rules.ranks import WIDTH
from delvekit.games.labyrinth.state import Fighter, State

POWER_IN_WOUNDS = {"lightning": 1.5, "petrify": 2, "charm": 3, "fire": 0.6, "burst": 0.6, "armour": 0.5}
"""What a monster's power is reckoned to add to each of its blows."""
EASY = 0.15
LOOKS = ((EASY, "easy"), (0.35, "fair"), (0.8, "hard"))
"""The word for a fight whose danger is under each figure. Past the last, it is deadly."""
FRAIL = 4
"""With this much ST or less, one is better out of the front rank."""


def blows_of(book: Book, side: list[Fighter]) -> float:
    """The wounds that a side should deal in a round."""
    total = 0.0
    for who in side:
        if who.slot >= 0 and not who.asleep and (held := blows.weapon_for(book, who)):
            total += blows.usual_blow(book, who, held)
            total += POWER_IN_WOUNDS.get(book.powers[who.monster] or "", 0)
    return total


def danger(book: Book, state: State, blasts: float = 0) -> float:
    """The wounds that the fight should cost, as a share of the front rank's strength. A band thins as it is fought.

    The `blasts` are wounds a round that come from something that cannot be struck.
    """
    foes, front = state.foes, ranks.front(state.party)
    rounds = sum(foe.hp for foe in foes if not foe.asleep) / max(0.5, blows_of(book, state.party))
    return (
        rounds * (blows_of(book, foes) + blasts) * (0.7 if len(foes) > 1 else 1) / max(1, sum(who.hp for who in front))
    )


def blasts_a_round(book: Book) -> float:
    """The wounds that the goal casts while its lord lives, if none is resisted."""
    blasts = book.content.gate.blasts
    return blasts * mean(book.spells["blast"].dice) if blasts else 0


def in_a_word(book: Book, state: State) -> str:
    """A fight is never easy if one unlucky roll could cost a character."""
    is_gate_awake = endings.gate_is_awake(book, state)
    share = danger(book, state, blasts_a_round(book) if is_gate_awake else 0)
    is_chancy = any(
        book.powers[foe.monster] in ("petrify", "charm") or foe.monster in book.named or not foe.monster
        for foe in state.foes
    )
    if is_chancy or is_gate_awake or any(who.hp <= FRAIL for who in ranks.front(state.party)):
        share = max(share, EASY)
    return next((word for limit, word in LOOKS if share < limit), "deadly")


def worst(book: Book, foes: list[Fighter]) -> Fighter:
    """The one most worth a spell: the gate's lord or a leader, or else the strongest monster awake."""
    heads = {book.content.gate.lord, *book.leaders}
    return max(foes, key=lambda foe: (bool(foe.monster), not foe.asleep, foe.monster in heads, foe.hp + foe.cb))


def worth_of_a_step(state: State, who: Fighter, slot: int) -> float:
    """Above 0 if it brings the fit forward, takes the frail back, or clears a place for one who is frail."""
    if slot < WIDTH <= who.slot:
        return who.hp - FRAIL - 0.5
    if who.slot < WIDTH <= slot:
        return FRAIL + 0.5 - who.hp
    if WIDTH <= who.slot < 2 * WIDTH <= slot and len(front := ranks.front(state.party)) == WIDTH:
        taken = {member.slot for member in state.party}
        for other in front:
            behind = {place for place in ranks.ONE_STEP_FROM[other.slot] if place >= WIDTH}
            if other.hp <= FRAIL and who.slot in behind and behind <= taken:
                return 0.4 - who.hp / 1000
    return -1
