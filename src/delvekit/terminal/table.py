"""The prompt at which a game is played."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from delvekit.core.actions import Action, Text, Value
from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.events import Told
from delvekit.core.grammar import harmless, listed, sentence
from delvekit.core.pace import Lesson
from delvekit.core.view import View
from delvekit.play import telling
from delvekit.play.brisk import SET_ORDERS
from delvekit.play.database import GoneSave, SaveError, StaleSave
from delvekit.play.language import (
    COMMANDS,
    Choose,
    Command,
    Meaning,
    in_turn,
    label_of,
    next_in_turn,
    offers,
    understand,
)
from delvekit.play.library import resume_command
from delvekit.play.matching import Unclear, plain_label, tidy
from delvekit.play.session import Session
from delvekit.terminal import questions
from delvekit.terminal.questions import Cancelled, Quit
from delvekit.terminal.screen import Screen

if TYPE_CHECKING:
    from delvekit.terminal.afterwards import Afterwards

MOVED_ON = "This game has moved on elsewhere. This is where it stands now."
NEED_NO_FILE = ("save", "quit", "q", "exit")
CHANGE_THE_GAME = ("again", "undo", "give up", "new")
HOW_MUCH = {
    "brief": "From now on, tips and an unchanged question are left out. Enter lists the choices.",
    "normal": "From now on, the usual amount is told.",
    "verbose": "From now on, every step and roll is told.",
}


class Table:
    def __init__(self, session: Session, screen: Screen) -> None:
        self.session = session
        self.screen = screen
        self.hints: list[str] = []
        self.how_much = "normal"
        self.asked: tuple[Sequence[str], Sequence[str]] = ((), ())

    @property
    def view(self) -> View:
        return self.session.view

    @cached_property
    def afterwards(self) -> "Afterwards":
        """The ending screen, which is loaded only when a game has come to one."""
        from delvekit.terminal.afterwards import Afterwards

        return Afterwards(self.screen)

    @property
    def _has_ended(self) -> bool:
        return bool(self.view.outcome) and not self.view.dashboard

    def play(self) -> None:
        """Until the player quits or the input ends."""
        self._look(
            *self._about_the_day(),
            telling.note('Type a number, or say what you want in a word or two. "help" lists the commands.'),
        )
        try:
            while True:
                try:
                    self._take(self.screen.ask("", self._completions()))
                except GoneSave as gone:
                    self.screen.say(f'{gone} Type "save" to keep the game in a new file and play on.', "bad")
                except Cancelled:
                    self.screen.say("Cancelled. Nothing has changed.", "note")
                except (IllegalAction, StaleSave) as refusal:
                    self.screen.say(str(refusal), "bad")
        except (EOFError, Quit):
            self._farewell()
        except KeyboardInterrupt:
            self._farewell()
            raise

    def _take(self, line: str) -> None:
        """A line answers the position that was shown. If that has passed, it may look about but not play."""
        has_moved = tidy(line) not in NEED_NO_FILE and self._catch_up()
        if self._has_ended and (choice := self.afterwards.choice(line)):
            if following := choice(self.session):
                self._take_up(following)
            return
        first, *later = in_turn(self.session, line)
        if has_moved and not self._only_asks(first):
            raise Unclear(f"{quoted(line)} was not played. Choose again.")
        meaning = understand(self.session, first)
        for part in later:
            self._obey(meaning, is_last=False)
            try:
                meaning = (understand if _is_a_question(meaning) else next_in_turn)(self.session, part)
            except Unclear as unclear:
                self._show([telling.note(str(unclear))])
                return
        self._obey(meaning, is_last=True)

    def _only_asks(self, line: str) -> bool:
        try:
            return _is_a_question(understand(self.session, line))
        except Unclear:
            return False

    def _obey(self, meaning: Meaning, *, is_last: bool) -> None:
        if isinstance(meaning, Command):
            self._command(meaning)
            return
        if isinstance(meaning, Choose):
            self._act(meaning.action, meaning.values)
        elif not self._move(lambda faces: self.session.travel(meaning.place, faces, all_faces=True)):
            raise Unclear("The walk was not made.")
        if is_last:
            self._show(self._news())
        else:
            self._say(self._news())

    def _command(self, command: Command) -> None:
        own: dict[str, Callable[[], None]] = {
            "choices": self._choices,
            "look": self._look,
            "sheet": lambda: self.screen.sheet(
                replace(self.view, panels=telling.panels_named(self.view, command.rest))
            ),
            "map": self._map,
            "again": self._again,
            "odds": lambda: self._say(map(telling.line, self.session.odds())),
            "hint": self._hint,
            "undo": self._undo,
            "pace": lambda: self._pace(command.rest),
            "save": self._save,
            "give up": self._give_up,
            "new": self._new,
            "quit": self._quit,
        }
        if command.name in own:
            own[command.name]()
        elif command.name in HOW_MUCH:
            self.how_much = command.name
            self.screen.say(HOW_MUCH[command.name], "note")
        else:
            self._say(telling.ANSWERS[command.name](self.session, command.rest))

    def _act(self, action: Action, values: dict[str, Value] | None) -> None:
        if action.warning:
            questions.confirm(self.screen, action.warning)
        ask = questions.change_one if action.id == SET_ORDERS else questions.fill
        answers = ask(self.screen, action) if values is None else values
        while not self._move(partial(self.session.act, action.id, answers, all_faces=True)):
            same = next((legal for legal in self.session.game.actions() if legal.id == action.id), None)
            if not (action.fields and same):
                raise Unclear(f'"{action.label}" was not played.{_recalled(action, answers)}')
            usual = {field.id: field.default for field in action.fields}  # these may have changed with the position
            answers = {name: value for name, value in answers.items() if value != usual[name]}
            offer = f'Your answers are kept: "{same.label}" can be played now. {same.warning}'
            questions.confirm(self.screen, offer.strip())

    def _move(self, play: Callable[[Sequence[int]], object]) -> bool:
        """Whether it was played. It is not if the game moved on elsewhere while the player answered questions."""
        try:
            questions.with_dice(self.screen, play)
        except StaleSave:
            self._catch_up()
            return False
        return True

    def _catch_up(self) -> bool:
        if has_moved := self.session.catch_up():
            self._show([telling.note(MOVED_ON), next(telling.look(self.session)), *self._news()])
        return has_moved

    def _news(self) -> list[Told]:
        move = self.session.last_move
        if move is None:
            return []
        if self.how_much == "verbose":
            return list(telling.in_full(move))
        left_out = (Lesson.__name__,) if self.how_much == "brief" else ()
        return [told for told in move.told() if not told.detail and told.kind not in left_out]

    def _say(self, lines: Iterable[Told]) -> None:
        for told in lines:
            self.screen.say(told.text, told.tone)

    def _show(self, story: Sequence[Told], *, in_full: bool = False) -> None:
        self.hints = []
        if self._has_ended:
            self.afterwards.show(self.session, story)
            return
        view, (labels, more) = self.view, self._menu()
        (old_prompt, old_labels), self.asked = self.asked, (view.prompt, labels)
        if self.how_much == "brief" and not in_full:
            view = replace(view, prompt=tuple(line for line in view.prompt if line not in old_prompt))
            labels, more = [] if labels == old_labels else labels, ""
        self.screen.turn(story, view, labels, more)
        if view.outcome:
            self._record_closed()

    def _menu(self) -> tuple[list[str], str]:
        """The real choices, and a word of any others."""
        offered = offers(self.view)
        labels = [label_of(offer) for offer in offered if not (isinstance(offer, Action) and offer.aside)]
        others = len(offered) - len(labels)
        return labels, f'Or "more", for {others} other{"s" if others > 1 else ""}.' if others else ""

    def _completions(self) -> list[str]:
        labels = [*(plain_label(label_of(offer)) for offer in offers(self.view)), *COMMANDS]
        return [label.lower() for label in (*labels, *(f"go to {place.label}" for place in self.view.places))]

    def _choices(self) -> None:
        labels, more = self._menu()
        self.screen.choices(labels)
        if more:
            self.screen.say(more, "note")
        if self._has_ended:
            self.afterwards.offer(self.session)
        elif self.view.outcome:
            self._record_closed()

    def _record_closed(self) -> None:
        undo = "" if self.session.settings.ironman else '"undo", '
        self.screen.say(f'The record is closed. Type "new" for another go, or {undo}"why" or "quit".', "note")

    def _farewell(self) -> None:
        try:
            self.session.catch_up()
        except GoneSave as gone:
            raise SaveError(f"{gone} The game is not saved under that name.") from gone
        if self.session.game.outcome:
            self.screen.say(f"The game is saved. To read its story: {resume_command(self.session.path, 'journal')}")
        else:
            self.screen.say(f"The game is saved. To carry on: {resume_command(self.session.path)}")

    def _look(self, *more: Told) -> None:
        if self._has_ended:
            self._show([next(telling.look(self.session)), *self._news()])
        else:
            self._show([*telling.look(self.session), *more], in_full=True)

    def _map(self) -> None:
        if not self.view.scene:
            raise Unclear("There is no map yet.")
        self.screen.map(self.view)

    def _again(self) -> None:
        self._act(self.session.last_choice(), None)
        self._show(self._news())

    def _hint(self) -> None:
        self.hints = self.hints or list(self.session.hints())
        more = ' Type "hint" again for more.' if len(self.hints) > 1 else ""
        self.screen.say(self.hints.pop(0) + more, "note")

    def _undo(self) -> None:
        last = self.session.last_move
        if self._has_ended:
            self.afterwards.stop()
        self.session.undo()
        undone = telling.note(sentence(f"Undone: {last.label if last else ''}"))
        self._show([undone, next(telling.look(self.session))], in_full=True)

    def _pace(self, name: str) -> None:
        if not name:
            raise Unclear(f'The pace is {self.session.game.pace}. Type "pace brisk" or "pace full".')
        self.session.use_pace(name)
        self._show([telling.note(f"The pace is now {self.session.game.pace}.")], in_full=True)

    def _save(self) -> None:
        try:
            self._catch_up()
        except GoneSave:
            self.session.save_afresh()
        self.screen.say(f"The game is saved, as every move is, in {harmless(self.session.path)}.")

    def _give_up(self) -> None:
        if self.session.settings.ironman and not self.view.outcome:
            questions.confirm(self.screen, "An ironman game cannot be undone.")
        if not self._move(lambda _: self.session.resign()):
            raise Unclear("You have not given up.")
        self._show(self._news())

    def _new(self) -> None:
        self._take_up(self.afterwards.again(self.session))

    def _take_up(self, session: Session) -> None:
        self.afterwards.stop()
        self.session = session
        self._look(*self._about_the_day())

    def _about_the_day(self) -> list[Told]:
        if not self.session.run.daily or self.view.outcome:
            return []
        from delvekit.play.ending import about_the_day

        return [telling.note(about_the_day(self.session))]

    def _quit(self) -> None:
        raise Quit


def _is_a_question(meaning: Meaning) -> bool:
    return isinstance(meaning, Command) and meaning.name not in CHANGE_THE_GAME


def _recalled(action: Action, answers: dict[str, Value]) -> str:
    """What was typed into a form that can no longer be played, so that it is not lost."""
    typed = [
        f'"{answers[f.id]}"' for f in action.fields if isinstance(f, Text) and answers.get(f.id, f.default) != f.default
    ]
    return f" You had typed {listed(typed)}." if typed else ""
