import random

import delvekit
from delvekit.core.dice import Dice
from delvekit.games.expedition.rules import world
from tests.games.expedition.party import lost


def test_a_fork_draws_the_unseen_world_anew():
    game = delvekit.new("expedition", seed=1)
    game.act("quick-start")
    forks = [game.fork(seed) for seed in range(8)]
    for fork in forks:
        fork.act("rumour")
    assert len({tuple(fork._state.entrances) for fork in forks}) > 1
    assert all(len(fork._state.entrances) == 2 for fork in forks)


def with_other_secrets(game, rng):
    """Another world beyond what has been seen and, for a lost party, another place."""
    twin = game.clone()
    state = twin._state
    state.world = rng.getrandbits(64)
    if state.lost_since:
        rooms = [site for site, area in state.areas.items() if site[0] == state.at[0] and area.visited]
        hexes = [site for site in world.hexes(game._rules.book) if site not in state.areas]
        state.at, state.came_from = (rng.choice(rooms if state.indoors else hexes) for _ in range(2))
    return twin


def seen_from_outside(game):
    observed = game._edition.game.observe(game._state)
    choice = delvekit.bot("expedition", "skilled", seed=1).choose(game).id
    return game.view(), observed, choice, game.fork(5)._state


def test_changing_the_secrets_changes_no_view_observation_fork_or_choice():
    lost_indoors = set()
    for seed in range(6):
        game, rng = delvekit.new("expedition", seed=seed), random.Random(seed)
        game.act("quick-start")
        bot = delvekit.bot("expedition", "skilled")
        while game.outcome is None and game.moves < 70:
            state = game._state
            if state.lost_since or game.moves % 5 == 0:
                assert seen_from_outside(with_other_secrets(game, rng)) == seen_from_outside(game)
            if state.lost_since:
                lost_indoors.add(state.indoors)
            if state.indoors and state.cell != (0, 0):  # so that it comes to be lost in the dark
                state.flames, state.supplies["tinderbox"], game._actions = (), 0, None
            is_led = seed % 2 and (state.flames or not state.indoors)
            game.act(bot.choose(game) if is_led else rng.choice(game.actions()))
    assert lost_indoors == {False, True}


def test_a_fork_of_a_party_lost_from_the_town_is_not_in_town():
    party = lost()
    party.state.lost_since = ("", 0, 0)
    party.state = party.rules.disguise(party.state, Dice(0))
    assert "will not find again" in party.do("rest").text and party.state.minute == 9 * 60
