import delvekit
from tests.games.torchlight.writing import WIN, Written, room

ROAD = room("gate", 'exits = ["ahead"]'), room("road", 'exits = ["ahead"]')
OGRE = (
    'creatures = [{ id = "ogre", name = "ogre", text = "", cv = 20, endurance = 20, motivation = "persistent", %s }]\n'
)
LAIR = room("lair", f'effects = [{{ do = "fight", creature = "ogre" }}, {WIN}]')


def test_a_clock_is_on_the_sheet_and_its_trigger_is_blamed_and_the_epilogue_tells_of_it(tmp_path):
    rest = """
    counters = [{ id = "days", name = "Days", most = 9 }]
    epilogues = [{ text = "{hero-name} lasted {days} days{rope? , roped|}." }, { text = "No.", outcome = "won" }]
    triggers = [
      { id = "day", name = "time", on = "move", effects = [{ do = "add", counter = "days" }] },
      { id = "end", name = "hunger", needs = { at_least = { days = 3 } }, effects = [{ do = "hurt", amount = 99 }] },
    ]"""
    walk = Written(tmp_path, *ROAD, rest=rest + "\n" + OGRE % f"slain = [{WIN}]").play("north", "south")
    assert walk.game.view().vitals[-1].value == "2 of 9"
    *_, death, epilogue = walk.then("north").events
    assert (death.cause_of_loss, str(epilogue)) == ("hunger", "Harl Dunmarrow lasted 3 days, roped.")


def test_house_rules_set_the_torches_and_burn_them_down(tmp_path):
    rest = "house = { torches = 2, torch_rooms = 2 }\n" + OGRE % f"slain = [{WIN}]"
    walk = Written(tmp_path, *ROAD, rest=rest).play("north", "north", "north")
    assert walk.game.view().vitals[2].value == "1" and "kill you" in walk.game.actions()[0].warning
    assert walk.then("north").game.outcome == "lost"


def test_a_tactic_changes_the_fight_once_or_ends_it_and_the_bot_takes_the_best(tmp_path):
    tactics = """tactics = [
      { id = "trip", label = "Trip", then = [{ do = "sway", cv = -1, wounds = 5 }] },
      { id = "pay", label = "Pay", then = [{ do = "lose", item = "rope" }, { do = "sway", leaves = true }] },
      { id = "riddle", label = "Riddle", needs = { scores = { intuition = 8 } } },
    ]"""
    lair = Written(tmp_path, LAIR, rest=OGRE % tactics)
    assert "try:riddle" not in lair.play().ids and "try:riddle" in lair.play(options={"hero": "scholar"}).ids
    foe = lair.play("try:trip").state.foe
    assert (foe.endurance, foe.meeting.cv) == (15, -1) and "try:pay" not in lair.ids
    assert lair.by_bot() == "won" and lair.state.kills == 0


def test_a_short_list_is_rolled_on_one_die_and_a_spent_entry_never_comes_again(tmp_path):
    rest = """traps = [
      { roll = "1-3", name = "Dust", text = "Dust.", once = true }, { weight = 2, name = "Mud", text = "Mud." },
    ]\n"""
    poke = f"""features = [
      {{ id = "poke", label = "Poke", again = true, then = [{{ do = "roll", list = "traps" }}] }},
      {{ id = "go", label = "Go", then = [{WIN}] }},
    ]"""
    cell = Written(tmp_path, room("cell", poke), rest=rest).play()
    told = [cell.then("do:poke").text for _ in range(20)]
    assert (told.count("Dust."), told.count("Mud.")) == (1, 19) and cell.game._last.rolls[0][1] == 5


def test_the_first_mood_that_holds_changes_the_fight_and_says_why(tmp_path):
    moods = """pronoun = "she", flees_at = 2, moods = [
      { needs = { items = ["shovel"] }, cv = -3, text = "She fears a spade." },
      { needs = { scores = { strength = 8 } }, cv = 2, text = "She likes a challenge." },
    ]"""
    lair = Written(tmp_path, LAIR, rest=OGRE % moods)
    met = {hero: lair.play(options={"hero": hero}).state.foe.meeting.cv for hero in ("veteran", "runner", "scholar")}
    assert met == {"veteran": 2, "runner": 0, "scholar": -3}
    assert lair.play(pace="brisk").text.count("She likes a challenge. She fights at +2.") == 1
    assert "She flees at 2 endurance." in lair.text and "to her 22" in lair.game.view().prompt[0]


def test_the_bot_does_not_pay_for_a_win_with_its_life(tmp_path):
    ways = f"""effects = [{{ do = "choose", question = "Well?", options = [
      {{ id = "bleed", label = "Bleed", then = [{{ do = "hurt", amount = 26 }}, {WIN}] }},
      {{ id = "risk", label = "Risk", then = [{{ do = "test", attribute = "luck", passed = [{WIN}] }}] }},
    ] }}]"""
    game = Written(tmp_path, room("toll", ways)).play().game
    assert delvekit.bot("torchlight", "skilled", 0).choose(game).id == "choose:risk"
