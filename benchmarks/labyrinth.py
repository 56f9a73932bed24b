"""Labyrinth's speed against the peer."""

from measure import play_and_clone


def results():
    yield from play_and_clone("labyrinth", mid_game=400)
