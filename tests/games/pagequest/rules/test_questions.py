import pytest

import delvekit
from delvekit.core.errors import Endless
from delvekit.games.pagequest import GAME
from delvekit.games.pagequest.content.schema import Event, Option
from delvekit.play.catalogue import edition_of
from delvekit.play.game import begin
from tests.games.pagequest.folio import Run, stranger
from tests.support import position


def test_the_hero_is_the_actor_once_there_is_one():
    game = delvekit.new(GAME.name)
    assert {action.actor for action in game.actions()} == {""}
    game.act("create", name="Lars")
    assert {action.actor for action in game.actions()} == {"Lars"}


def test_a_long_chain_of_events_with_no_choice_plays_out_in_one_move():
    chain = tuple(Event(f"e{n}", "Echo", "", options=(Option("on", "On", then=f"e{n + 1}"),)) for n in range(160))
    run = Run("e0 e0", entries=(*chain, Event("e160", "Silence", ""))).east()
    assert (run.state.phase, run.state.crossed) == ("exploring", ("AO", "BO"))


def test_a_move_that_never_ends_is_refused_and_the_game_is_as_it_was():
    """A save's own pack is not checked, so a loop can reach the rules."""
    loop = 'encounters = [{ id = "15", kind = "event", name = "Echo", text = "", options = [%s] }]'
    game = begin(edition_of(GAME.name, stranger(loop % '{ id = "on", label = "On", then = "15" }')), 0)
    game.act("quick-start")
    before = position(game)
    with pytest.raises(Endless, match="not ended"):
        game.act("door:er")
    assert position(game) == before
