import random

import pytest

import delvekit
from delvekit.core.dice import Dice
from tests.games.expedition.party import (
    Loaded,
    fighting,
    outdoors,
)


def starving(party):
    """Orrin has 1 Health, and there is no food."""
    party.state.supplies["ration"], party.state.party[3].hunger = 0, 4
    return party


def warned(party):
    return {action.id: action.warning for action in party.rules.actions(party.state) if action.warning}


def test_only_the_moves_that_pass_a_fatal_midnight_are_warned_of():
    party = starving(outdoors())
    assert warned(party) == {"sleep": "Orrin will die of hunger and thirst at midnight."}
    party.state.minute = 22 * 60
    assert warned(party).keys() == {"sleep", "rest"}
    party.state.minute = 23 * 60
    assert {"west", "rest"} <= warned(party).keys() and "note" not in warned(party)


def test_a_night_in_camp_that_heals_first_is_not_warned_of():
    party = outdoors()
    party.state.supplies["ration"], party.state.party[3].wounds = 0, 4
    assert not warned(party)
    party.state.supplies["camp"] = 0
    assert "sleep" in warned(party)


def test_bringing_someone_to_safety_after_a_third_fall_is_warned_of():
    party = outdoors()
    party.state.party[1].out, party.state.party[1].times_out = True, 2
    assert warned(party) == dict.fromkeys(
        ("west", "rest", "sleep"), "After a third fall, Sable will die on reaching safety."
    )


def test_a_walk_stops_before_a_fatal_step():
    game = delvekit.new("expedition", seed=1)
    game.act("quick-start")
    game._state.minute, game._state.supplies["ration"], game._state.party[3].hunger = 22 * 60, 0, 4
    game.travel(next(place.id for place in game.view().places if place.offered))
    assert (game._state.minute, len(game._state.party)) == (23 * 60, 4)


def killed(game, move, dice):
    twin = game.clone()
    twin._dice = dice
    twin.travel(move[1:]) if move[0] == "@" else twin.act(move)
    return {who.id for who in game._state.party} - {who.id for who in twin._state.party}


@pytest.mark.parametrize("mode", ["campaign", "referee"])
def test_in_random_play_whatever_kills_under_all_dice_was_warned_of(mode):
    fatal = 0
    for seed in range(8):
        game, rng = delvekit.new("expedition", seed=seed, options={"mode": mode}), random.Random(seed)
        game.act("quick-start")
        game._state.supplies["ration"], game._state.party[seed % 4].times_out = seed, 2
        game._state.party[3].hunger = 3
        while game.outcome is None and game.moves < 90:
            offers = {action.id: action.warning for action in game.actions() if action.id not in ("close", "muster")}
            walks = {f"@{place.id}": "" for place in game.view().places[:2]} if game.moves % 4 == 0 else {}
            for move, warning in (offers | walks).items():
                doomed = {who.id for who in game._state.party}
                for dice in (Loaded(0, ()), *map(Dice, range(30))):
                    doomed = doomed and doomed & killed(game, move, dice)
                assert warning or not doomed, (seed, game.moves, move)
                fatal += bool(doomed)
            game.act(rng.choice(sorted(offers)))
    assert fatal > 10


@pytest.mark.parametrize(("proportion", "is_hopeless"), [(-7, False), (-8, True)])
def test_falling_back_from_melee_is_warned_of_when_a_20_cannot_make_13(proportion, is_hopeless):
    party = fighting()
    front = party.state.party[0]
    front.passions = {**front.passions, "proportion": proportion}
    assert ("fall-back" in warned(party)) == is_hopeless
