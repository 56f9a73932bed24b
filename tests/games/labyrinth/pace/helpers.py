"""Reading a brisk game as a player does."""

from delvekit.core.pace import Lesson


def menu(game):
    return [action.id for action in game.actions() if not action.aside]


def label(game, key):
    return next(action.label for action in game.actions() if action.id == key)


def said(events):
    return [str(event) for event in events if not event.detail and not isinstance(event, Lesson)]


def steps(game):
    return [step.action for step in game._last.steps]
