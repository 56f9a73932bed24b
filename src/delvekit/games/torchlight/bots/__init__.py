"""Skilled play, observations and odds."""
