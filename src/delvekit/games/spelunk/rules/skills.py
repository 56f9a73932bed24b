"""What holds for any skill: the build-up of a Slow one, and the failings of an Imperfect or Unreliable one."""

from delvekit.games.spelunk.content.book import Fixture
from delvekit.games.spelunk.content.modifiers import Ability
from delvekit.games.spelunk.content.schema import Thing
from delvekit.games.spelunk.rules.events import BuildUpLost, BuiltUp, SkillFailed
from delvekit.games.spelunk.rules.turn import Turn
from delvekit.games.spelunk.state import Body, Charge, State


def live_charge(state: State, who: Body) -> Charge | None:
    """A build-up is unbroken: it counts only if the last turn added to it."""
    return who.charge if who.charge and who.charge.turn >= state.turn - 1 else None


def built_up(state: State, who: Body, able: Ability, thing: str = "") -> int:
    """The actions spent on it so far."""
    charge = live_charge(state, who)
    return charge.actions if charge and (charge.ability, charge.thing) == (able.id, thing) else 0


def build_up(turn: Turn, who: Body, able: Ability, thing: str = "") -> bool:
    """Spend an action on a skill, and say whether it happens at last."""
    if able.actions == 1:
        return True
    spent = built_up(turn.state, who, able, thing) + 1
    if spent >= able.actions:
        who.charge = None
        return True
    who.charge = Charge(able.id, thing, spent, turn.state.turn)
    turn.tell(BuiltUp(who.name, spent, able.actions))
    return False


def lose_build_up(turn: Turn, who: Body) -> None:
    who.charge = None
    turn.tell(BuildUpLost(who.name))


def _pair(hero: Body, able: Ability, fixture: Fixture[Thing]) -> str:
    return f"{hero.id} {able.kind} {able.id} {fixture.id}"


def open_verdicts(state: State) -> dict[str, bool]:
    """Those that the player has seen, which are all but Spot's."""
    return {pair: works for pair, works in state.verdicts.items() if pair.split()[1] != "spot"}


def has_failed(state: State, hero: Body, able: Ability, fixture: Fixture[Thing]) -> bool:
    return bool(able.fails) and not state.verdicts.get(_pair(hero, able, fixture), True)


def try_on(turn: Turn, hero: Body, able: Ability, fixture: Fixture[Thing]) -> bool:
    """Say whether a skill works on a thing. A flaw is rolled for once for each pair, and for Spot in secret."""
    state, pair = turn.state, _pair(hero, able, fixture)
    if able.fails and pair not in state.verdicts:
        if able.kind == "spot":
            works = turn.dice.secret(20) > able.fails
        else:
            works = turn.dice.roll(20, f"the skill, which fails on {able.fails} or less") > able.fails
            turn.dice.settled("it works" if works else "it fails")
            if not works:
                turn.tell(SkillFailed(hero.name, turn.book.mention(fixture), fixture.spot))
        state.verdicts = state.verdicts | {pair: works}
    return not has_failed(state, hero, able, fixture)
