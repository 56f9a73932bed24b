import pytest

import delvekit
from delvekit.play.catalogue import check_pack, game_type
from tests.games.expedition.packs import OGRE, PIT, encounter, of_the_manual, played, room, written

FLAG = 'counters = [{ id = "gem" }]\n'
HALL = PIT + room("hall", (0, 0))
GOAL = '[[goals]]\nid = "g"\nname = "G"\nwhen.flags = ["gem"]\n'
TAKE = '{ label = "Take", then.set = ["gem"] }'


def asked(choices, key="a"):
    return encounter(key, f'where = "town"\nchoices = [{choices}]')


def behind(door, more=""):
    return PIT + room("hall", (0, 0), f'doors = [{{ to = "end", {door} }}]') + room("end", (1, 0), more)


DOUBTFUL = {
    '"Refuse" throws the goal away': FLAG + HALL + GOAL + asked(TAKE + ', { label = "Refuse" }'),
    '"Sell" throws the goal away': FLAG
    + HALL
    + GOAL
    + asked(TAKE)
    + asked('{ label = "Sell", then.clear = ["gem"] }', "b"),
    "without end, as a free choice": HALL + asked('{ label = "Drink", later = true, then.heal = "D6" }'),
    'without end, as "next"': HALL + asked('{ label = "Drink", then = { heal = "D6", next = "a" } }'),
    "that never ends": HALL + encounter("a", 'where = "town"\nthen.next = "a"'),
    "nothing leads to it": HALL
    + encounter("a", 'then.next = "b"')
    + encounter("b", 'choices = [{ label = "A", then.next = "a" }]'),
    "never holds": FLAG + HALL + GOAL,
    'no "check" to fail': HALL + asked('{ label = "A", failed.text = "Ouch." }'),
    "nothing names it": HALL + OGRE,
    "prize can never be taken": FLAG + behind('key = "gem"', 'searched.set = ["gem"]'),
    "must be guessed": behind('kind = "secret", clue = "A hook.", words = ["hook"]'),
    'names no counter "gme"': FLAG + HALL + '[town]\ntext = "{gme}"\n',
    "nothing guards its prize": PIT,
}
SOUND = (
    FLAG + HALL + GOAL + asked(TAKE + ', { label = "Wait", later = true }, { label = "Die", then.end = "lost" }'),
    HALL + asked('{ label = "Drink", later = true, price = 5, then.heal = "D6" }'),
    game_type("expedition").starter.read_text(encoding="utf-8"),
)
FAULTY = {
    'no room "edn". Did you mean "end"': behind('kind = "door"').replace('to = "end"', 'to = "edn"'),
    'room "twin" overlaps "hall"': HALL + room("twin", (0, 0)),
    'no counter "gme"': FLAG + HALL + asked('{ label = "A", then.set = ["gme"] }'),
    'no dungeon or landmark "moon"': HALL + asked('{ label = "A", then.reveal = ["moon"] }'),
    "N13 is 0 hexes from the town": PIT + 'hex = "N13"\n',
    "only 12 hexes": "".join(PIT.replace('"pit"', f'"p{n}"') + "distance = 2\n" for n in range(13)),
}


@pytest.mark.parametrize("warning", DOUBTFUL)
def test_what_is_surely_wrong_draws_a_warning(tmp_path, warning):
    assert warning in check_pack(written(tmp_path, DOUBTFUL[warning]))


@pytest.mark.parametrize("number", range(len(SOUND)))
def test_what_is_sound_draws_none(tmp_path, number):
    assert "Warning" not in check_pack(written(tmp_path, SOUND[number]))


@pytest.mark.parametrize("fault", FAULTY)
def test_a_fault_is_named_with_its_line(tmp_path, fault):
    with pytest.raises(delvekit.DelvekitError, match=rf"line \d+ of pack\.toml.*{fault}"):
        check_pack(written(tmp_path, FAULTY[fault]))


@pytest.mark.parametrize("pace", ["full", "brisk"])
def test_the_examples_of_the_manual_make_one_adventure_that_can_be_won(tmp_path, pace):
    folder = written(tmp_path, of_the_manual())
    assert "Warning" not in check_pack(folder)
    outcomes = {played(folder, seed, pace)[0].outcome for seed in range(4)}
    assert "won" in outcomes and None not in outcomes
