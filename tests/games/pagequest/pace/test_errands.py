import random

import delvekit
from delvekit.core.events import Aside
from tests.games.pagequest.folio import brisk, choices, play, told

WORKED_FIGHT = "BTDST"
"""The rulebook's fight with the Red Cap, which costs 2 ST, less the Wait that must follow the Backstab."""


def test_a_door_that_was_left_is_one_choice_away_and_the_way_there_is_aside():
    game = brisk("", "", "", "", start=1)
    play(game, "door:ap", "door:aq", "door:ar")
    assert choices(game) == {
        "door:as": "East into the unknown",
        "return:c1:an": "Back to Room 1, and west into the unknown",
    }
    assert told(game.act("return:c1:an"))[:2] == [
        "You go back through Room 3 and Room 2 to Room 1.",
        "West to Room 0.",
    ]


def test_no_errand_passes_a_waiting_enemy():
    game = brisk("", "08", "", "", start=1, st=9, runes="")
    play(game, "door:ap", *"W" * 10, "door:aq", "door:ar")
    assert list(choices(game).values())[1:] == ["Back to Room 3, and west to Room 2, where the Red Cap waits"]


def test_a_walk_stops_at_a_door_that_could_kill():
    game = brisk("02", "", start=1, st=1)
    game.act("door:ap")
    assert told(game.act("return:c1:an"))[-1].startswith("You hold back. With 1 ST left")
    assert game._state.chamber == "c1"


def test_a_door_that_cannot_be_opened_is_told_of_and_not_listed():
    game = brisk("", "", start=1, locks={3: "11"}, runes="")
    game.act("door:ap")
    assert game.view().prompt[0] == "The bone door to the east needs the Key of Bone or the runes for Unlock."
    assert list(choices(game)) == ["return:c1:an"]


def test_only_a_fight_that_the_player_has_fought_can_be_fought_as_before():
    game = brisk("08", "08", "")
    game.act("door:ao")
    assert not any(action.errand for action in game.actions())
    play(game, *WORKED_FIGHT, "door:ap")
    assert choices(game)["as-before:bwtdst"] == "As before. You slay him, for 2 ST."
    events = game.act("as-before:bwtdst")
    assert told(events)[0] == "You know this dance, and go through 6 rounds of it for 2 ST."
    assert sum(isinstance(event, Aside) and event.event.kind == "Round" for event in events) == 6
    assert (game._state.stamina, game._state.crossed) == (1, ("AO", "AP"))


def test_an_enemy_that_fled_can_be_outlasted_again_in_one_move():
    game = brisk("26", "")
    play(game, "door:ao", *"W" * 11, "door:ap", "door:ao")
    key = f"as-before:{'w' * 11}"
    assert choices(game)[key] == "As before. You outlast it, unhurt."
    game.act(key)
    assert (game._state.phase, game._state.stamina) == ("exploring", 5)


def test_a_fight_is_not_offered_again_if_it_would_now_kill_or_cannot_be_played():
    frail, with_axe = brisk("08", "08", st=4), brisk("08 32", "08", st=9)
    play(frail, "door:ao", *WORKED_FIGHT, "door:ap")
    play(with_axe, "door:ao", *WORKED_FIGHT, "take", "door:ap")
    for game in (frail, with_axe):
        assert game._state.phase == "fight" and not any(action.errand for action in game.actions())


def test_a_live_game_always_lists_a_way_on_and_no_door_to_a_cleared_chamber():
    for seed in range(15):
        game, rng = delvekit.new("pagequest", pace="brisk"), random.Random(seed)
        game.act("quick-start")
        while game.outcome is None:
            listed = [action for action in game.actions() if not action.aside]
            if game._state.phase == "exploring":
                assert all("unknown" in a.label or "waits" in a.label or "through" in a.label for a in listed)
            game.act(rng.choice(listed))


def test_the_skilled_bot_uses_errands_and_wins():
    game, bot, chosen = delvekit.new("pagequest", pace="brisk"), delvekit.bot("pagequest", "skilled"), []
    while game.outcome is None:
        chosen.append(bot.choose(game))
        game.act(chosen[-1])
    assert game.outcome == "won" and any(a.errand for a in chosen) and not any(a.aside for a in chosen)
