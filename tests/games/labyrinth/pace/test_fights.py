"""Meetings and fights at the brisk pace."""

from msgspec import structs

from delvekit.games.labyrinth.pace.sight import MONSTERS_SEEN
from tests.games.labyrinth.pace.helpers import label, menu, said, steps
from tests.games.labyrinth.scene import Scene


def wanderer(scene, row, column, *faces, seen=(), **orders):
    game = scene.brisk(1, row, column, *faces, **orders)
    game._notes = {**game._notes, MONSTERS_SEEN: seen}
    return game, said(game.act("south"))


def strong():
    scene = Scene()
    scene.ann.cb = scene.bob.cb = 9
    return scene


def test_a_monster_is_described_and_asked_about_the_first_time_and_then_fought_if_it_is_easy():
    game, story = wanderer(strong(), 2, 5, 1, 1)
    assert "fight-out" in menu(game) and "dead men's mail" in story[-1]
    game, story = wanderer(strong(), 2, 5, 1, 1, seen=("orc",))
    assert steps(game) == ["south", "fight-out"] and not any("mail" in line for line in story)
    assert story[-1] == "Spoils: 6 gold and 2 experience each."  # 6 for each ST slain, among three


def test_no_order_fights_a_medusa_or_with_someone_frail_or_when_told_to_ask():
    frail = strong()
    frail.ann.hp = 4
    for game, _ in (
        wanderer(strong(), 2, 3, 1, 1, seen=("medusa",)),
        wanderer(frail, 2, 5, 1, 1, seen=("orc",)),
        wanderer(strong(), 2, 5, 1, 1, seen=("orc",), easy="ask"),
    ):
        assert steps(game) == ["south"]


def test_a_spell_is_one_choice_that_says_its_stake_and_plays_the_round():
    game = Scene("sleep").fight(("ogre", 12), ("orc", 9)).brisk()
    assert label(game, "spell:sleep:cat") == "Cat casts Sleep on the ogre (costs 2 ST; works 4 in 6)"
    game.act("spell:sleep:cat")
    assert [foe.asleep for foe in game._state.foes] == [True, False]
    assert (game._state.asked.do, game._state.get("cat").hp) == ("regroup", 8)


def test_a_usual_spell_is_cast_round_after_round_while_it_can_be_spared():
    scene = Scene("blast").meet(("orc", 40))
    scene.cat.hp = 5
    scene.ann.hp = scene.bob.hp = 8
    game = scene.brisk(blow_cat="blast")
    game.act("fight-on")
    assert steps(game).count("cast:blast:cat") == 2 and game._state.get("cat").hp == 3


def test_a_usual_blow_picks_its_target():
    def target(order):
        scene = Scene()
        scene.cat.weapons = (("bow", 0),)
        game = scene.fight(("ogre", 12), ("orc", 9)).brisk(blow_cat=order)
        game.act("orders")
        return [step.split(":")[1].split("-")[0] for step in steps(game) if step.startswith("strike:")]

    assert (target("weakest"), target("strongest"), target("ask")) == (["orc"], ["ogre"], [])


def test_a_step_is_asked_for_only_when_one_would_help():
    game = Scene().fight(("orc", 30)).brisk(steps="helpful")
    game.act("one-round")
    assert menu(game) == ["step:cat:1", "hold"] and label(game, "step:cat:1") == "Cat steps up to the front (ST 10)"
    scene = Scene()
    scene.cat.hp = 3
    game = scene.fight(("orc", 30)).brisk()
    game.act("one-round")
    assert steps(game)[-1] == "hold" and game._state.met.round == 1


def test_blows_at_one_target_are_told_together_and_each_keeps_its_cue():
    events = Scene().fight(("orc", 30)).brisk().act("one-round")
    assert said(events)[0] == "Ann and Bob hit the orc for 2."
    assert [event.cue.who for event in events if event.cue][:2] == ["ann", "bob"]


def at_bay(hp, foe, *spells):
    """Cat fills the front rank, so that Ann may leave it, and Dan stands behind."""
    scene = Scene(*spells)
    scene.state.party.append(structs.replace(scene.cat, id="dan", name="Dan"))
    scene.cat.slot = scene.cat.home = 1
    scene.fight(foe).ann.hp = hp
    return scene.brisk()


def test_a_likely_death_is_named_and_so_are_the_ways_to_prevent_it():
    game = at_bay(2, ("evil-mage", 9), "sleep")
    assert "Ann could die" in label(game, "fight-out") and "fair" not in label(game, "fight-out")
    assert menu(game) == ["fight-out", "as-before", "orders"]
    assert label(game, "as-before") == "Everyone attacks, then Ann can fall back"
    assert label(game, "orders") == "Give each an order (to cast Sleep), then Ann can fall back"


def test_a_round_that_promises_a_retreat_leads_to_it():
    game = at_bay(4, ("orc", 30))
    assert label(game, "one-round") == "Fight one round, then Ann can fall back"
    game.act("one-round")
    assert label(game, menu(game)[0]).startswith("Ann falls back")
    assert label(at_bay(10, ("orc", 30)), "one-round") == "Fight one round"


def test_the_two_ways_to_begin_slowly_say_how_they_differ():
    game = Scene().meet("orc").brisk()
    assert "usual blows" in label(game, "one-round") and "choose targets" in label(game, "fight")
    assert "choose spells" in label(Scene("sleep").meet("orc").brisk(), "fight")
