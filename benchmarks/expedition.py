"""Expedition's speed against the peer."""

from measure import play_and_clone


def results():
    yield from play_and_clone("expedition", 2, 1, mid_game=60)
