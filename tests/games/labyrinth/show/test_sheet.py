"""What the sheets and prompts say is true."""

from tests.games.labyrinth.scene import RULES, Scene


def sheets(scene):
    return {panel.title: {row.label: row.value for row in panel.rows} for panel in RULES.view(scene.state).panels}


def test_the_partys_gold_and_finds_add_up_to_the_sheets():
    scene = Scene()
    scene.ann.jewels, scene.bob.tapestry, scene.cat.status = (50, 75), 25, "captive"
    shown = sheets(scene)
    assert [shown["Ann"][row] for row in ("Gold", "Jewels", "Gold's worth")] == ["100", "worth 50 and 75", "225"]
    assert shown["Bob"]["Tapestry"] == "worth 25"
    party = [shown["The party"][row] for row in ("Gold", "To sell outside", "Out of reach")]
    assert party == ["200", "150 gold's worth", "100 gold's worth"]


def test_training_tells_a_purse_from_a_price():
    scene = Scene().do("south").do("leave-maze")
    scene.cat.xp, scene.cat.gold = 168, 158
    assert scene.offer("train:cat").label == "Train Cat, who has 168 experience and 158 gold"
    assert scene.do("train:cat").offer("learn:cb").label == "+1 combat bonus (now 0), for 150 experience and 150 gold"


def test_a_sale_is_told_only_if_there_is_something_to_sell():
    scene = Scene()
    assert str(scene.do("south").do("leave-maze").events[0]) == "The party leaves the maze and heals."
    scene.do("return").ann.jewels = (35,)
    assert "sold for 35 gold" in str(scene.do("leave-maze").events[0])


def test_a_sleeper_is_shown_asleep():
    scene = Scene().fight("ogre", "orc")
    scene.foe.asleep = True
    assert "the ogre 10/10 (asleep), the orc 10/10." in RULES.view(scene.state).prompt[0]


def test_gold_that_is_let_go_is_told():
    assert str(Scene().table("furniture", 5, 6).do("no").events[0]) == "Ann loses 50 gold."
