"""Attribute tests, and the talents that bend them."""

from delvekit.games.torchlight import events, sheet
from delvekit.games.torchlight.effects import Talent, Test
from delvekit.games.torchlight.state import Hero, Rerolling, Trial
from delvekit.games.torchlight.turn import D10, Turn


def attempt(turn: Turn, test: Trial | Test) -> None:
    if cannot_fall(turn.hero, test):
        turn.narrate(
            "Strength test passed: your Strong Back holds.", "good", "Strong Back passes any test against a fall."
        )
        turn.then(*test.passed)
        return
    parts = (*sheet.target(turn.hero, turn.bag, test.attribute), ("circumstances", test.bonus))
    result = events.Tested(test.attribute, turn.dice.roll(D10, f"{test.attribute} test"), parts)
    turn.events.append(result)
    if turn.state.foe is None:
        turn.dice.settled(f"the {test.attribute} test is {'passed' if result.passed else 'failed'}")
    elif not result.passed or not test.passed or type(test.passed[0]) is not Trial:
        turn.dice.settled("it works" if result.passed else "it fails")
    if result.passed:
        turn.then(*test.passed)
    elif talent := rerolling_talent(turn.hero, test):
        turn.state.phase = Rerolling(Trial(test.attribute, test.passed, test.failed, test.bonus, test.kind), talent)
    else:
        turn.then(*test.failed)


def reroll(turn: Turn, question: Rerolling) -> None:
    turn.hero.rerolled += (question.talent,)
    attempt(turn, question.trial)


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
    return talent if sheet.rerolls_left(hero, talent) else None
