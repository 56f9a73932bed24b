"""How a fight looks before its first round. The words go by the chance that it kills the hero."""

from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.chances import Reserves, TooLong, forecast, is_within_reach
from delvekit.games.torchlight.rules.combat import is_tiring
from delvekit.games.torchlight.rules.encounters import fresh_foe
from delvekit.games.torchlight.state import State

EASY, COSTLY, DANGEROUS = 0.001, 0.05, 0.5
"""The chance of death below which a fight is called each."""


def outlook(book: Book, state: State) -> list[str]:
    """A sentence, or none for a fight that is too long to work out."""
    if not is_within_reach(state):
        return []
    try:
        death, loss = risks(book, state)
    except TooLong:
        return []
    if death < EASY:
        return [f"It looks easy, and should cost about {loss:.0f} endurance." if loss >= 1 else "It looks easy."]
    chance = "under 1%" if death < 0.01 else "over 99%" if death > 0.99 else f"{death:.0%}"
    if death < COSTLY and loss >= 1:
        return [f"It will cost you about {loss:.0f} endurance, and the chance of death is {chance}."]
    verdict = (
        "It is a small risk" if death < COSTLY else "It could kill you" if death < DANGEROUS else "It looks deadly"
    )
    return [f"{verdict}: the chance of death is {chance}."]


def risks(book: Book, state: State) -> tuple[float, float]:
    """The chance of dying to the foe or the rest of its group, and the endurance that a survivor can expect to lose.

    They are for the weapon in hand, with no flash charge or Sharyah.
    """
    ahead, first = state.copy(), state.opponent
    alive, endless = {Reserves(state.hero.endurance, bag_of(book, state.hero.gear).torches): 1.0}, 0.0
    for beaten in range(first.beaten + 1, first.meeting.count + 1):
        result = forecast(book, ahead, alive, float)
        alive, endless = result.reserves, endless + result.endless
        ahead.foe, ahead.hero.omen = fresh_foe(book, first.meeting, beaten), 0
        if is_tiring(ahead.hero, book.creatures[first.meeting.creature]):
            ahead.hero.fatigue += 1
    survival = sum(alive.values())
    loss = sum((state.hero.endurance - left.endurance) * chance for left, chance in alive.items())
    return 1 - survival - endless, loss / survival if survival else 0.0
