import pytest

import delvekit
from delvekit.core.errors import DelvekitError
from delvekit.core.grid import beside, opposite
from delvekit.games.torchlight import GAME
from tests.games.torchlight.writing import WIN, Written, room

FLAG = 'counters = [{ id = "open" }]\n'
LEVER = 'features = [{ id = "pull", label = "Pull", then = [{ do = "set", counter = "open" }] }]'


def goto(key):
    return f'{{ do = "goto", section = "{key}" }}'


def choice(**options):
    listed = ", ".join(f'{{ id = "{key}", label = "{key}", then = [{then}] }}' for key, then in options.items())
    return f'effects = [{{ do = "choose", question = "Well?", options = [{listed}] }}]'


@pytest.fixture
def keep(tmp_path):
    hall = room("hall", 'doors = { east = "cell", north = { to = "vault", needs = { flags = ["open"] } } }')
    return Written(tmp_path, hall, room("cell", LEVER), room("vault", f"effects = [{WIN}]"), rest=FLAG)


def test_a_door_leads_both_ways_and_a_locked_one_opens_when_its_needs_hold(keep):
    assert "north" not in keep.play().ids and "The way north is shut." in keep.text
    assert "north from room 1 is open" in keep.then("east", "do:pull").text
    assert {(cell.x, cell.y) for cell in keep.game.view().scene.cells} == {(0, 0), (1, 0), (0, -1)}
    keep.game.travel("1")
    assert keep.then("north").game.outcome == "won"


@pytest.mark.parametrize("pace", ["full", "brisk"])
def test_the_bot_pulls_the_lever_that_opens_the_way(keep, pace):
    assert keep.by_bot(pace=pace) == "won"


def test_a_save_of_a_keyed_game_goes_on_without_its_pack(keep, tmp_path):
    keep.play("east", "do:pull").game.save(tmp_path / "game.delve")
    keep.path.unlink()
    keep.game = delvekit.load(tmp_path / "game.delve")
    assert any("Harl Dunmarrow" in text for _, text in keep.game._edition.files)
    assert keep.then("west", "north").game.outcome == "won"


def test_every_card_of_the_outline_that_offers_a_start_begins_there(keep):
    outline = GAME.outline(keep.play().game._rules)
    assert {(cell.x, cell.y, cell.label) for cell in outline.maps[0].cells} == {
        (0, 0, "Hall"),
        (1, 0, "Cell"),
        (0, -1, "Vault"),
    }
    for card in outline.cards[:3]:
        keep.play(options=card.start | outline.parties[1].options)
        assert (keep.state.room.section, keep.state.hero.name) == (card.source[1], "Wren Tallow")


def test_a_game_can_begin_at_an_encounter():
    game = delvekit.new("torchlight", 1, options={"meet": "encounters:1"})
    game.act("quick-start")
    assert game.view().stage.foes[0].name == "Temple rat"
    with pytest.raises(DelvekitError, match="encounters:1"):
        delvekit.new("torchlight", options={"meet": "encounters:99"})


def test_the_bot_reads_ahead_in_a_gamebook_and_a_paragraph_is_played_again(tmp_path):
    book = Written(
        tmp_path,
        room("fork", choice(left=goto("pit"), round=goto("fork"), right=goto("bridge"))),
        room("pit", 'effects = [{ do = "defeat", text = "You fall.", cause = "the pit" }]'),
        room("bridge", choice(back=goto("fork"), on=goto("home"))),
        room("home", f"effects = [{WIN}]"),
    )
    assert "Warning" not in book.check() and book.by_bot() == "won" and book.game.moves == 3
    ending = book.play("choose:right", "choose:back", "choose:left").events[-1]
    assert (book.game.outcome, ending.cause_of_loss, ending.place_of_loss) == ("lost", "the pit", "Pit")


def test_a_hero_with_no_way_on_can_give_up(tmp_path):
    stuck = Written(tmp_path, room("fork", choice(bad=goto("pit"), good=WIN)), room("pit"))
    assert "no way on" in stuck.check() and stuck.play("choose:bad", "give-up").game.outcome == "lost"


def test_keyed_stairs_begin_the_next_level_at_their_own_room(tmp_path):
    tower = Written(tmp_path, room("top", 'below = "foot"'), room("foot", f"effects = [{WIN}]"))
    assert tower.play("descend").game.outcome == "won" and tower.state.depth == 2


@pytest.mark.parametrize("seed", range(8))
def test_a_wing_among_rolled_rooms_is_entered_only_by_its_doors(tmp_path, seed):
    ruin = Written(
        tmp_path,
        room("gate", 'doors = { north = "?" }'),
        room("cave", 'exits = ["ahead", "left", "right"], weight = 8'),
        room("porch", 'weight = 1, doors = { east = "nave" }'),
        room("nave", 'doors = { north = "altar" }'),
        room("altar", f"effects = [{WIN}]"),
    )
    assert ruin.by_bot(seed) == "won"
    rooms, plan = ruin.state.rooms, ruin.state.plan
    for square, mapped in rooms.items():
        for side in mapped.exits:
            if beside(square, side) in plan:
                assert opposite(side) in rooms[beside(square, side)].exits


def test_doors_that_cannot_be_drawn_are_refused(tmp_path):
    rooms = room("a", 'doors = { north = "b", east = "c" }'), room("b", 'doors = { east = "c" }')
    with pytest.raises(DelvekitError, match="does not fit the map"):
        Written(tmp_path, *rooms, room("c", f"effects = [{WIN}]")).check()
