"""A risky choice's chance and its stake, in plain words."""

from collections.abc import Collection
from itertools import takewhile

from msgspec.structs import replace

from delvekit.core.grammar import a
from delvekit.games.torchlight.content import effects as do
from delvekit.games.torchlight.content.book import Book
from delvekit.games.torchlight.content.schema import Item
from delvekit.games.torchlight.content.wording import swayed, total
from delvekit.games.torchlight.rules import attributes, carrying, character
from delvekit.games.torchlight.rules.bag import bag_of
from delvekit.games.torchlight.rules.matchup import matchup
from delvekit.games.torchlight.rules.turn import D10
from delvekit.games.torchlight.state import State, Steps, Trial

ROLLED = {"traps": "spring a trap", "encounters": "have an encounter"}


def chance(book: Book, state: State, test: do.Test | Trial) -> float:
    """Of passing at the first roll."""
    if attributes.cannot_fall(state.hero, test):
        return 1
    needed = total(character.target(state.hero, bag_of(book, state.hero.gear), test.attribute)) + test.bonus
    return max(0, min(needed, D10)) / D10


def edge(book: Book, state: State, weapon: Item) -> int:
    """What a change to this weapon would add to the hero's combat value against the foe at hand."""
    armed = state.copy()
    armed.hero.gear, armed.hero.mastery = replace(state.hero.gear, weapon=weapon.id), False
    return matchup(book, armed, state.opponent).base.lead - matchup(book, state, state.opponent).base.lead


def risk(book: Book, state: State, steps: Steps) -> str:
    """What these steps are sure to cost, and their first test or fight, as in "60%, or lose 2 endurance"."""
    cost, notes, steps = 0, [], _as_things_stand(book, state, steps)
    for number, step in enumerate(steps, 1):
        if isinstance(step, do.Hurt):
            cost += step.on_level(state.depth)
        elif isinstance(step, do.Heal):
            notes.append(f"restores up to {step.amount}")
        elif isinstance(step, do.Omen):
            notes.append(f"fight next at {step.cv:+}")
        elif isinstance(step, do.Test):
            notes += [*_gamble(book, state, step), *_prizes(book, state, steps[number:])]
            break
        elif isinstance(step, do.Fight):
            notes += [_fight(book, step), *_prizes(book, state, steps[number:])]
            break
        elif isinstance(step, do.Choose | do.Goto):
            break
        elif not isinstance(step, do.Say) and (loss := _loss(book, state, step)):
            notes.append(loss)
    return "; ".join([f"costs {cost} endurance", *notes] if cost else notes)


def _fight(book: Book, fight: do.Fight) -> str:
    """With what tells it from another fight with the same creature."""
    creature = book.creatures[fight.creature]
    terms = (
        f"fight {a(creature)}",
        fight.cv and f"at {fight.cv:+} to {creature.possessive} combat value",
        fight.wounds and "wounded",
        not fight.retreat and "with no retreat",
    )
    return ", ".join(term for term in terms if isinstance(term, str))


def _gamble(book: Book, state: State, test: do.Test) -> list[str]:
    """What follows a pass and a failure alike is no part of the stake."""
    odds, after_pass = chance(book, state, test), _losses(book, state, test.passed)
    anyway = [loss for loss in _losses(book, state, test.failed) if loss in after_pass]
    stake = penalty(book, state, test.failed, besides=anyway)
    prize = " and ".join(one for one in _prizes(book, state, test.passed) if one not in anyway)
    if stake and odds < 1:
        gamble = f"{odds:.0%}: {prize}, or else {stake}" if prize else f"{odds:.0%}, or {stake}"
    else:
        gamble = f"{odds:.0%}: {prize}" if prize else f"{odds:.0%} to succeed"
    return [gamble, *(f"{loss} either way" for loss in anyway)]


def _prizes(book: Book, state: State, steps: Steps) -> list[str]:
    """What is done to a named counter or to the foe, before the next question."""
    sure = takewhile(lambda step: not isinstance(step, do.Choose | do.Goto), _as_things_stand(book, state, steps))
    return [prize for step in sure if isinstance(step, do.Add | do.Sway) and (prize := _loss(book, state, step))]


def penalty(book: Book, state: State, steps: Steps, besides: Collection[str] = ()) -> str:
    """The worst that these steps can do before the next question, in words that can follow "or"."""
    least, most = _harm(book, state, steps)
    amount = f"{'up to ' if least < most else ''}{most}"
    harm = "die" if least >= state.hero.endurance else f"lose {amount} endurance" if most else ""
    if least < state.hero.endurance <= most:
        harm = "perhaps die"
    losses = dict.fromkeys((harm, *_losses(book, state, steps)))
    return " and ".join(loss for loss in losses if loss and loss not in besides)


def _as_things_stand(book: Book, state: State, steps: Steps) -> Steps:
    """With each condition settled."""
    settled: Steps = ()
    for step in steps:
        if isinstance(step, do.If):
            branch = step.then if character.meets(book, state, step.needs) else step.otherwise
            settled += _as_things_stand(book, state, branch)
        else:
            settled += (step,)
    return settled


def _harm(book: Book, state: State, steps: Steps) -> tuple[int, int]:
    """The least and the most, before any question or healing."""
    least = most = 0
    for step in _as_things_stand(book, state, steps):
        if isinstance(step, do.Choose | do.Fight | do.Heal):
            break
        if isinstance(step, do.Hurt):
            least, most = least + step.on_level(state.depth), most + step.on_level(state.depth)
        elif isinstance(step, do.Test):
            either = (*_harm(book, state, step.passed), *_harm(book, state, step.failed))
            least, most = least + min(either), most + max(either)
    return least, most


def _losses(book: Book, state: State, steps: Steps) -> list[str]:
    """All but endurance."""
    losses: list[str] = []
    for step in _as_things_stand(book, state, steps):
        if isinstance(step, do.Fight):
            return [*losses, f"fight {a(book.creatures[step.creature])}"]
        if isinstance(step, do.Choose | do.Goto):
            break
        if isinstance(step, do.Defeat):
            return [*losses, "lose the game"]
        if isinstance(step, do.Test):
            losses += [f"perhaps {loss}" for loss in _losses(book, state, step.failed)[:1]]
        elif loss := _loss(book, state, step):
            losses.append(loss)
    return losses


def _loss(book: Book, state: State, step: object) -> str:
    match step:
        case do.Lose():
            bag = bag_of(book, state.hero.gear)
            if (item := carrying.meant_by(bag, step.item)) is None:
                return ""
            if item.kind == "torch" and bag.torches == 1:
                return "die in the dark"
            return f"lose {a(item) if bag.count(item) > 1 or item.article == 'none' else f'your {item.name}'}"
        case do.Change() if step.amount < 0:
            return f"lose {-step.amount} {step.attribute}"
        case do.Omen() if step.cv < 0:
            return f"fight next at {step.cv}"
        case do.Add() if name := book.counters.by_id[step.counter].name:
            return _change(book, state, step, name.lower())
        case do.Sway():
            return swayed(step, book.creatures[state.foe.meeting.creature].pronoun) if state.foe else swayed(step)
        case do.Roll():
            return ROLLED.get(step.list, "")
    return ""


def _change(book: Book, state: State, step: do.Add, name: str) -> str:
    """A fall is promised only as far as the counter can go."""
    now, least = book.counters.value(state.counters, step.counter), book.counters.by_id[step.counter].least
    amount = max(step.amount, least - now)
    return f"{name} {amount:+}" if amount else f"{name} stays at {now}"
