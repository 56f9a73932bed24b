from tests.games.pagequest.folio import Run


def tip(run):
    return "".join(line for line in run.view.prompt if line.startswith("Tip: "))


def test_the_first_fight_teaches_a_thing_a_round_and_the_second_nothing():
    run = Run("08", "12").east()
    told = [tip(run), *(tip(run.fight(letter)) for letter in "BWTD")]
    assert len(set(told[:4])) == 4 and all(0 < len(line) < 80 for line in told[:4]) and not told[4]
    assert not tip(run.fight("ST").east())


def test_spells_and_locks_are_explained_until_one_has_been_used():
    run = Run("16", "16", runes=None, st=3).east()
    assert "runes" in tip(run) and not tip(run.do("choose:halt").east())
    run = Run("", "", locks={1: "31", 2: "31"}).east()
    assert "door" in tip(run) and not tip(run.do("choose:force").east())


def test_the_map_tells_enemies_from_items():
    tokens = Run("08 18").east().view.scene.tokens
    assert [(token.kind, token.label) for token in tokens[:2]] == [("enemy", "Red Cap"), ("item", "Key of Bone")]


def test_the_mimics_copies_are_told_as_one():
    assert Run("26").east().view.prompt[1] == "Next it plays your last move for 10 rounds, and flees."
