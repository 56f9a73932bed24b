"""Random play, with the invariants checked as it goes."""

from contextlib import suppress

import msgspec

import delvekit
from delvekit.core.actions import Choice, Number, Picks, Ranks
from delvekit.core.events import tell
from delvekit.core.grammar import has_control
from delvekit.play.catalogue import game_type
from tests.faults.invariants import INVARIANTS
from tests.support import bot_play, position

LONGEST_GAME = {"full": 2000, "brisk": 50}
FULL_CHECK_EVERY = 40
AWKWARD_NAMES = ("{0} {x}", "%s", "[bold]A[/]", "<b>&amp;", "Ünal 龍", "=1+1", "a:b", '"', "0", "Ann")


def one_game(name, rng, _):
    game, played = _start(name, rng), 0
    while game.outcome is None and played < LONGEST_GAME[game.pace]:
        before = position(game) if rng.randrange(FULL_CHECK_EVERY) == 0 else None
        events = random_move(game, rng, may_travel=before is not None)
        played += 1
        check(game, events)
        if before:
            _check_in_full(game, before)
    game.view()
    return f"games {game.outcome or 'unfinished'}", played


def _start(name, rng):
    """From the very first choice at either pace, from quick-start, from deep in a skilled game, or as a tracker."""
    seed, kind = rng.getrandbits(64), rng.random()
    if kind < 0.05 and game_type(name).referee:
        return delvekit.new(name, seed, options=game_type(name).referee)
    adventure = rng.choice(delvekit.adventures(name))
    if kind < 0.4:
        return delvekit.new(name, seed, pace="brisk" if kind < 0.1 else "full", adventure=adventure)
    return bot_play(name, seed, moves=rng.randrange(150) if kind > 0.95 else 1, adventure=adventure)


def random_move(game, rng, may_travel=False):
    if may_travel and (places := game.view().places):
        return game.travel(rng.choice(places).id)
    action = rng.choice(game.actions())
    if action.fields and rng.random() < 0.5:
        with suppress(delvekit.IllegalAction):
            return game.act(action, **{field.id: _answer(field, rng) for field in action.fields if rng.random() < 0.6})
    return game.act(action)


def _answer(field, rng):
    match field:
        case Number():
            return rng.choice([field.low, field.high, rng.randint(field.low, field.high)])
        case Choice():
            return rng.choice(field.options).id
        case Picks():
            most = min(field.most, len(field.options))
            return [option.id for option in rng.sample(field.options, rng.randint(min(field.least, most), most))]
        case Ranks():
            return rng.sample(field.default, len(field.default))
    return rng.choice(AWKWARD_NAMES)


def check(game, events):
    actions = game.actions()
    assert bool(actions) == (game.outcome is None), "a live game has an action, and a finished one none"
    assert len({action.id for action in actions}) == len(actions), "ids differ"
    assert all(action.label for action in actions), "each action has a label"
    for told in map(tell, events):
        assert told.text and not has_control([told.text, told.why]), told
    if invariants := INVARIANTS.get(game.name):
        invariants(game._rules.book, game._state)


def _check_in_full(game, before):
    state, view = game._state, game.view()
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=type(state)) == state, "a save holds it all"
    for row in (row for panel in view.panels for row in panel.rows if row.meter):
        assert 0 <= row.meter[0] <= row.meter[1], row
    twin = game.clone()
    twin.undo()
    assert position(twin) == before, "undo restores the position"
