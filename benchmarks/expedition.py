"""Expedition's speed against the peer."""

from measure import play_and_clone


def results():
    yield from play_and_clone("expedition", mid_game=60)
