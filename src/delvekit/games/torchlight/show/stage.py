"""The hero and the foes face to face, and what the fight stands to cost."""

from delvekit.core.figures import Likeness, likeness
from delvekit.core.grammar import capital
from delvekit.core.view import Fighter, Stage
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.form import portrait
from delvekit.games.torchlight.content.schema import Creature
from delvekit.games.torchlight.rules.encounters import fresh_foe
from delvekit.games.torchlight.rules.events import FOE, HERO
from delvekit.games.torchlight.rules.matchup import matchup
from delvekit.games.torchlight.show.outlook import outlook
from delvekit.games.torchlight.state import Fighting, Foe, Meeting, State


def figure_of(creature: Creature) -> Likeness:
    return likeness(creature.name, creature.figure, creature.tint)


def stake_of(book: Book, state: State) -> str:
    """How the rest of the fight looks, in a sentence."""
    foe = state.opponent
    pairing = matchup(book, state, foe)
    if pairing.is_stalemate(foe):
        return "Neither of you can hurt the other."
    return " ".join(outlook(book, state)) or f"Its heavy blows cost you {pairing.creature.heavy_damage} endurance."


def stage(book: Book, state: State, stake: str) -> Stage:
    """The rest of a group wait in the rank behind. Choosing the foremost fights one round."""
    hero, foe = state.hero, state.opponent
    pairing = matchup(book, state, foe)
    creature = pairing.creature
    name, figure, health = capital(creature.name), figure_of(creature), (hero.endurance, hero.max_endurance)
    you = Fighter(HERO, hero.name, portrait(book, hero.name), health, is_acting=True, note=_plight(foe))
    may_strike = isinstance(state.phase, Meeting | Fighting) and not pairing.is_stalemate(foe)
    foremost = Fighter(
        FOE,
        name,
        figure,
        (foe.endurance, creature.endurance),
        intent=stake,
        note="blinded" if foe.blinded else "",
        action="fight" if may_strike else None,
    )
    unhurt = (fresh_foe(book, foe.meeting).endurance, creature.endurance)
    behind = [Fighter(f"{FOE}-{n + 2}", name, figure, unhurt, 1, note="waiting") for n in range(foe.still_to_come)]
    return Stage((you,), (foremost, *behind))


def _plight(foe: Foe) -> str:
    plights = {"last stand": foe.last_stand, "disarmed": foe.disarmed, "warded": foe.ward, "caught": foe.caught}
    return next((words for words, holds in plights.items() if holds), "")
