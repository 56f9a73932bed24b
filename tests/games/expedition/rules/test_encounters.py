import pytest

import delvekit
from delvekit.games.expedition.state import DAY
from tests.games.expedition.packs import OGRE, PIT, Setting, encounter, played, room, written

FLAGS = 'counters = [{ id = "debt", name = "Debt" }, { id = "done" }]\n'


def in_town(folder, choices, more=""):
    return Setting(folder, FLAGS + PIT + OGRE + encounter("toll", f'where = "town"\nchoices = [{choices}]') + more)


def test_a_choice_is_offered_only_to_a_party_that_can_make_it(tmp_path):
    barred = '{ label = "A", price = 9999 }, { label = "B", when.flags = ["done"] }, { label = "C", uses.rope = 2 }'
    party = in_town(tmp_path, barred + ', { label = "D", talent = "locks", uses = { rope = 1 } }')
    assert party.ids == ["choose:4"] and party.offer("choose:4").actor == "Sable"
    assert party.do("choose:4").state.have("rope") == 0


@pytest.mark.parametrize(("face", "debt"), [(10, "2"), (9, "5")])
def test_a_check_decides_what_comes_of_a_choice(tmp_path, face, debt):
    party = in_town(tmp_path, '{ label = "A", check = "sublime", then.add.debt = 2, failed.add.debt = 5 }')
    assert "Orrin" in party.do("choose:1", face).text  # his Sublime is +3, against 13
    assert ("Debt", debt) in [(row.label, row.value) for panel in party.view.panels for row in panel.rows]


def test_a_flag_brings_a_later_encounter_on_its_day(tmp_path):
    later = encounter("dun", 'where = "town"\nwhen = { flags = ["debt"], at_least.day = 3 }\nthen.text = "Day {day}."')
    party = in_town(tmp_path, '{ label = "A", then.set = ["debt"] }', later).do("choose:1")
    assert "dun" not in party.do("sleep").text
    assert "Here is the dun. Day 3." in party.do("sleep").text
    assert "dun" not in party.do("sleep").text


def test_what_follows_a_fight_follows_only_a_victory(tmp_path):
    choice = '{ label = "A", then = { fight = "ogre", next = "loot" } }'
    assert "Here is the loot" in in_town(tmp_path, choice, encounter("loot")).do("choose:1").do("bout").text
    party = in_town(tmp_path, choice, encounter("loot")).do("choose:1").do("fall-back")
    assert "loot" not in party.text and party.state.phase == "roaming" and not party.state.met


def test_an_encounter_that_is_put_off_keeps_the_prize_and_comes_again(tmp_path):
    rooms = room("hall", (0, 0), 'doors = [{ to = "den" }]') + room("den", (1, 0), 'encounter = "idol"')
    idol = encounter("idol", 'choices = [{ label = "A" }, { label = "B", later = true }]')
    party = Setting(tmp_path, PIT + rooms + idol, room="pit").do("east").do("choose:2")
    assert party.state.area.prize
    assert party.do("west").do("east").do("choose:1").state.prize


def test_a_rumour_a_day_marks_a_place_to_go_to(tmp_path):
    well = '[[landmarks]]\nid = "well"\nname = "Well"\ntext = "Wet."\nhex = "Q13"\n'
    talk = "".join(f'[[rumours]]\nid = "{key}"\ntext = "Psst."\nthen.reveal = ["well"]\n' for key in "ab")
    party = Setting(tmp_path, PIT + well + talk).do("gossip")
    assert "gossip" not in party.ids and "q13" in [place.id for place in party.view.places if place.offered]
    assert "gossip" in party.do("sleep").ids


def test_a_faction_remembers_and_its_temper_changes(tmp_path):
    ogre = OGRE + 'beaten.add.debt = 1\nattitudes = [{ when.flags = ["debt"], temper = -8 }]\n'
    rooms = room("hall", (0, 0), 'occupants = "ogre"\ndoors = [{ to = "den" }]') + room(
        "den", (1, 0), 'occupants = "ogre"'
    )
    party = Setting(tmp_path, FLAGS + PIT + rooms + ogre, room="pit")
    party.do("attack") if "attack" in party.ids else None
    assert "Debt: 1" in party.do("bout").text
    assert party.do("east", 1, 6, 6).state.phase == "fight"  # noticed, and 12 - 8 attacks


def test_goals_differ_from_game_to_game(tmp_path):
    goals = "".join(f'[[goals]]\nid = "{key}"\nname = "G"\nbriefing = "{key}"\nprizes = ["pit"]\n' for key in "ab")
    folder = written(tmp_path, PIT + goals)
    assert {delvekit.new("expedition", seed, pack=folder).view().prose for seed in range(8)} == {("a",), ("b",)}


def test_the_ending_and_epilogues_tell_what_was_done(tmp_path):
    goal = '[[goals]]\nid = "g"\nname = "G"\nwhen.flags = ["done"]\nending = "{debt? Owing|Clear}."\n'
    last = '[[epilogues]]\ntext = "Yes."\nwhen.flags = ["debt"]\n[[epilogues]]\ntext = "No."\nafter = "lost"\n'
    party = in_town(tmp_path, '{ label = "A", then.set = ["done", "debt"] }', goal + last).do("choose:1")
    assert party.state.outcome == "won" and party.text.endswith("Owing. Yes.")


def test_the_last_day_loses_the_game_and_names_the_cause(tmp_path):
    party = Setting(tmp_path, PIT + '[[goals]]\nid = "g"\nname = "G"\nprizes = ["pit"]\ndays = 2\n').do("sleep")
    assert party.state.outcome is None
    assert party.do("sleep").events[-1].cause_of_loss == "running out of days"


def test_a_loss_in_an_encounter_names_it_and_the_room(tmp_path):
    rooms = room("hall", (0, 0), 'encounter = "idol"')
    party = Setting(
        tmp_path, PIT + rooms + encounter("idol", 'choices = [{ label = "A", then.end = "lost" }]'), room="pit"
    )
    last = party.do("choose:1").events[-1]
    assert (last.cause_of_loss, last.place_of_loss) == ("the idol", "Hall")


def test_a_story_can_be_given_up_after_a_month(tmp_path):
    party = Setting(tmp_path, FLAGS + PIT)
    assert "give-up" not in party.ids
    party.state.minute += 30 * DAY
    assert party.do("give-up").state.outcome == "lost"


def test_braces_are_only_braces_in_a_pack_with_no_story(tmp_path):
    assert "{day}" in Setting(tmp_path, '[town]\ntext = "{day}"\n' + PIT).text


@pytest.mark.parametrize("pace", ["full", "brisk"])
def test_the_bot_follows_a_rumour_and_makes_the_choice_that_the_goal_needs(tmp_path, pace):
    well = '[[landmarks]]\nid = "well"\nname = "Well"\ntext = "Wet."\ndistance = 4\nencounter = "voice"\n'
    talk = '[[rumours]]\nid = "a"\ntext = "Psst."\nthen.reveal = ["well"]\n'
    choices = '{ label = "A", then.end = "lost" }, { label = "B" }, { label = "C", then.set = ["done"] }'
    goal = '[[goals]]\nid = "g"\nname = "G"\nwhen.flags = ["done"]\n'
    folder = written(tmp_path, FLAGS + PIT + well + talk + goal + encounter("voice", f"choices = [{choices}]"))
    assert played(folder, 1, pace)[0].outcome == "won"


def test_the_inn_does_not_point_to_a_landmark_whose_encounter_is_over(tmp_path):
    well = '[[landmarks]]\nid = "well"\nname = "Well"\ntext = "Wet."\nhex = "Q13"\nencounter = "toad"\n'
    pack = PIT + well + encounter("toad") + '[[rumours]]\nid = "a"\ntext = "Psst."\nthen.reveal = ["well"]\n'
    assert "gossip" in Setting(tmp_path, pack).ids
    assert "gossip" not in Setting(tmp_path, pack, encounter="toad").ids
