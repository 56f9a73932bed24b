"""Attribute tests, and the talents that bend them."""

from delvekit.games.torchlight.content.effects import Talent, Test
from delvekit.games.torchlight.rules import character, events
from delvekit.games.torchlight.rules.turn import D10, Turn
from delvekit.games.torchlight.state import Hero, Rerolling, Trial


def attempt(turn: Turn, test: Trial | Test) -> None:
    """A test passes on a d10 of the attribute or less. A failure waits if a talent could re-roll it."""
    if cannot_fall(turn.hero, test):
        turn.tell(events.HeldOn())
        turn.then(*test.passed)
        return
    parts = (*character.target(turn.hero, turn.bag, test.attribute), ("circumstances", test.bonus))
    result = events.Tested(test.attribute, turn.dice.roll(D10, f"{test.attribute} test"), parts)
    turn.tell(result)
    _settle_odds(turn, test, result.passed)
    if result.passed:
        turn.then(*test.passed)
    elif talent := rerolling_talent(turn.hero, test):
        turn.state.phase = Rerolling(Trial(test.attribute, test.passed, test.failed, test.bonus, test.kind), talent)
    else:
        turn.then(*test.failed)


def reroll(turn: Turn) -> None:
    asked = turn.state.asked(Rerolling)
    turn.hero.rerolled += (asked.talent,)
    attempt(turn, asked.trial)


def accept_failure(turn: Turn) -> None:
    turn.tell(events.RollAccepted())
    turn.then(*turn.state.asked(Rerolling).trial.failed)


def cannot_fall(hero: Hero, test: Trial | Test) -> bool:
    return test.kind == "fall" and test.attribute == "strength" and "strong-back" in hero.talents


def rerolling_talent(hero: Hero, test: Trial | Test) -> Talent | None:
    talent: Talent
    if test.attribute == "luck":
        talent = "blessed-by-providence"
    elif test.attribute == "intuition":
        talent = "shadar-in-the-making"
    elif test.attribute == "agility" and test.kind == "jump":
        talent = "leap-of-fate"
    else:
        return None
    return talent if character.rerolls_left(hero, talent) else None


def _settle_odds(turn: Turn, test: Trial | Test, passed: bool) -> None:
    """The odds of a retreat are those of all its luck tests together."""
    another_follows = passed and bool(test.passed) and isinstance(test.passed[0], Trial)
    if turn.state.foe is None:
        turn.dice.settled(f"the {test.attribute} test is {'passed' if passed else 'failed'}")
    elif not another_follows:
        turn.dice.settled("it works" if passed else "it fails")
