"""What the view says, and what it teaches."""

import delvekit
from tests.games.spelunk.arena import Arena, skill


def test_a_passage_says_where_it_leads_and_a_barrier_whether_it_is_too_hard():
    arena = Arena("<PD|Q.", things={"D": {"difficulty": 1}})
    assert "Unexplored passage: just to your right" in arena.rules.view(arena.state).prompt[1]
    assert "(difficulty 1, too hard for Ann)" in arena.rules.view(arena.state).prompt[1]
    assert arena.rules.view(arena.do("right", "pass").state).prompt[1] == "Passage to Room 0: here."


def test_the_first_cave_teaches_and_the_others_do_not():
    def tips(cave):
        game, told = delvekit.new("spelunk", seed=1, options={"cave": cave}), set()
        for action in ("quick-start", "jump", "fall", "end"):
            game.act(action)
            told.update(line for line in game.view().prompt if line.startswith("Tip: "))
        return told

    assert len(tips("badger-hole")) == 4 and not tips("drowned-mine")


def test_a_sleeping_monster_is_called_asleep_wherever_it_is_listed():
    def listings(view):
        (token,) = [token for token in view.scene.tokens if token.kind.startswith("monster")]
        return [view.prompt[1], view.panels[1].rows[0].value, token.label]

    assert all("asleep" in text for text in listings(Arena("<..m", things={"m": {"asleep": True}}).view))
    assert not any("asleep" in text for text in listings(Arena("<..m").view))


def test_a_monster_that_is_building_up_is_said_to_be():
    arena = Arena("<m", monster={"skills": ["strike 1 slow"]})
    assert "building up" in arena.do("end").view.prompt[1] and "about to strike" in arena.do("end").view.prompt[1]


def test_a_slowed_hero_in_water_is_told_of_the_one_tile_left():
    arena = Arena("<T~~", things={"T": {"status": "slow"}}).do("right", "end", "right", "end")
    assert "1 step left" in arena.view.prompt[0] and "right" in arena.ids


def test_gas_is_not_said_to_hurt_one_who_cannot_be_poisoned():
    assert "hurt" in Arena("<,").do("right").view.prompt[0]
    assert "hurt" not in Arena("<,", "resist 0 anti-poison").do("right").view.prompt[0]


def test_a_persistent_strike_is_not_drawn_as_a_charge():
    tokens = Arena("<.", "strike 0 persistent").strike().view.scene.tokens
    assert [token.label for token in tokens if token.kind == "trap"] == ["a lingering strike"]


def test_a_strike_says_its_name_its_place_and_what_is_left():
    arena = Arena(".< m#", skill("strike 4 range " + "finite " * 5, name="rocket"))
    assert (
        arena.action("strike:strike:0,1").label
        == "Fire the rocket at the beast, just below you on the left (20 rockets)"
    )


def test_each_choice_names_the_hero_whose_it_is():
    arena = Arena("<..", party=2).do("hero:hero-2")
    assert {action.actor for action in arena.rules.actions(arena.state)} == {"Bob"}
    assert {action.actor for action in delvekit.new("spelunk", seed=1).actions()} == {""}
