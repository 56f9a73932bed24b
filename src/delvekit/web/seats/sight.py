"""What guests are shown. Their answers are built up from what they may know, and never cut down from the host's."""

from itertools import chain, islice

from msgspec import structs

from delvekit.core.actions import Action
from delvekit.core.screen import Screen
from delvekit.core.view import Group, Term, View
from delvekit.play import library
from delvekit.play.explain import explain, terms_in
from delvekit.play.history import Move, backwards
from delvekit.play.session import Session
from delvekit.web import messages as m


def screen_of(session: Session) -> Screen | None:
    screen = session.game_type.screen
    return screen if screen and screen.is_up(session.game._state) else None


def characters(session: Session) -> list[str]:
    """In a game that does not name them, those who have a choice just now."""
    named = session.game_type.characters
    names = named(session.game._state) if named else (action.actor for action in session.game.actions())
    return [name for name in dict.fromkeys(names) if name]


class Sight:
    """A game as a guest sees it: whole, or from the players' side of a referee's `screen`."""

    def __init__(self, session: Session, screen: Screen | None) -> None:
        self.session = session
        self.screen = screen

    def table(self, recent: int, roll: m.Die | None = None) -> m.Table:
        session, game = self.session, self.session.game
        return m.Table(
            library.id_of(session.path), game.name, session.position, game.moves, session.settings.ironman,
            session.settings.table_dice, self.view(), self.story(recent), roll, game.pace,
        )  # fmt: skip

    def summary(self) -> m.SaveInfo:
        session, game, view = self.session, self.session.game, self.view()
        return m.SaveInfo(
            library.id_of(session.path), game.name, view.heading, game.moves, game.outcome,
            position=session.position, is_record=bool(view.outcome) and view.dashboard,
        )  # fmt: skip

    def view(self) -> View:
        if self.screen is None:
            return self.session.view
        game, actions = self.session.game, self.actions()
        groups = (Group("", actions),) if actions else ()
        return structs.replace(self.screen.view(game._rules, game._state), groups=groups, outcome=game.outcome)

    def actions(self) -> tuple[Action, ...]:
        """With real dice a referee enters every roll, since a die's name may be a secret."""
        actions = self.session.game.actions()
        if self.screen is None:
            return tuple(actions)
        if self.session.settings.table_dice:
            return ()
        return tuple(structs.replace(a, aside=False, warning="") for a in actions if a.actor and not a.fields)

    def story(self, recent: int | None) -> list[m.Played]:
        return [self._played(move) for move in islice(backwards(self.session.last_move), recent)][::-1]

    def explain(self, word: str) -> str:
        if self.screen is None:
            return self.session.explain(word)
        topics = (Term((topic,), text) for topic, text in self.session.game_type.guide)
        return explain(word, chain(terms_in(self.view()), topics), ())

    def _played(self, move: Move) -> m.Played:
        if self.screen is None:
            return m.Played(move.number, move.label, [m.Die(*roll) for roll in move.rolls], move.told())
        label, told = self.screen.story(move.action, move.label, move.told())
        return m.Played(move.number, label, [], told)
