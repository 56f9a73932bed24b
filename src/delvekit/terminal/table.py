"""The prompt at which a game is played."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from delvekit.core.actions import Action, Text, Value
from delvekit.core.errors import IllegalAction, quoted
from delvekit.core.events import Told
from delvekit.core.grammar import harmless, listed, sentence
from delvekit.core.grid import COMPASS
from delvekit.core.view import Place, View
from delvekit.play.database import GoneSave, SaveError, StaleSave
from delvekit.play.history import backwards
from delvekit.play.library import resume_command
from delvekit.play.session import Session
from delvekit.terminal import questions
from delvekit.terminal.matching import Unclear, is_number, matches, pick, plain_label, suggestion, tidy
from delvekit.terminal.questions import Cancelled, Quit
from delvekit.terminal.screen import Screen

COMMANDS = {
    "look": "describe where you are, and list the choices again",
    "exits": "list the ways out",
    "sheet": "show the whole sheet; with a name or a heading, only that part",
    "map": "show the whole map",
    "go to": "walk to a known place, by its name or number; alone, list the places",
    "again": "repeat your last choice",
    "why": "show the dice and the rule behind the last result",
    "odds": "give the exact chances of the choices",
    "hint": "say whether the game can still be won; again, the next move",
    "undo": "take back the last move",
    "save": "say where the game is kept; if its file is gone, give it a new one",
    "rules": "explain the game in brief",
    "help": "show this list",
    "give up": "end this game as lost",
    "quit": "stop for now; every move is already saved",
}
ONLY_LOOKING = ("exits", "sheet", "map", "go to", "why", "odds", "hint", "rules", "help")
MOVED_ON = "This game has moved on elsewhere. This is where it stands now."
LIST_PLACES = 'Type "go to" alone for the places.'
SHORTHAND = {"?": "help", "q": "quit", "exit": "quit", "inventory": "sheet", "i": "sheet", "l": "look", "m": "map"}
SHORTHAND |= {point[0]: point for point in COMPASS}
DIAGONALS = {
    spelling: f"{first}-{second}"
    for first in ("north", "south")
    for second in ("east", "west")
    for spelling in (first[0] + second[0], first + second)
}


class Table:
    def __init__(self, session: Session, screen: Screen) -> None:
        self.session = session
        self.screen = screen
        self.hints: list[str] = []

    @property
    def view(self) -> View:
        return self.session.view

    def play(self) -> None:
        """Until the player quits or the input ends."""
        hint = Told("Hint", 'Type a number or a few letters of a choice, or "help".', tone="note")
        self._look(hint)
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
        name = tidy(self._spelt_out(line))
        if name in ("save", "quit"):
            self._command(name)
        elif not self._catch_up() or name in ONLY_LOOKING:
            self._obey(line)
        elif name not in ("", "look"):
            self.screen.say(f"{quoted(line)} was not played. Choose again.", "bad")

    def _catch_up(self) -> bool:
        if has_moved := self.session.catch_up():
            last = self.session.last_move
            news = [told for told in last.told() if not told.detail] if last else []
            self._show([Told("MovedOn", MOVED_ON, tone="note"), *self._scene_setting()[:1], *news])
        return has_moved

    def _farewell(self) -> None:
        try:
            self.session.catch_up()
        except GoneSave as gone:
            raise SaveError(f"{gone} The game is not saved under that name.") from gone
        if self.session.game.outcome:
            self.screen.say(f"The game is saved. To read its story: {resume_command(self.session.path, 'journal')}")
        else:
            self.screen.say(f"The game is saved. To carry on: {resume_command(self.session.path)}")

    def _offers(self) -> list[Action | Place]:
        return [*self.session.game.actions(), *(place for place in self.view.places if place.offered)]

    def _labels(self) -> list[str]:
        return [offer.label if isinstance(offer, Action) else f"Go to {offer.label}" for offer in self._offers()]

    def _completions(self) -> list[str]:
        labels = [*(plain_label(label) for label in self._labels()), *COMMANDS]
        return [label.lower() for label in (*labels, *(f"go to {place.label}" for place in self.view.places))]

    def _obey(self, line: str) -> None:
        line = self._spelt_out(line)
        words = tidy(line).split()
        if self.view.outcome and (not line or is_number(line)):
            self._game_over()
        elif not line:
            self.screen.choices(self._labels())
        elif tidy(line) in COMMANDS:
            self._command(tidy(line))
        elif words[:2] == ["go", "to"] or words[:1] == ["goto"]:
            self._go_to(" ".join(words[1 + (words[0] == "go") :]))
        elif words[:1] == ["sheet"]:
            self._sheet(" ".join(words[1:]))
        else:
            self._choose(line)

    def _spelt_out(self, line: str) -> str:
        """A choice's own id or letter comes before any shorthand."""
        word, ids = line.lower(), [action.id for action in self.session.game.actions()]
        if word in ids:
            return word
        if DIAGONALS.get(word) in ids:
            return DIAGONALS[word]
        letters = {key[-1]: key for key in ids if key[-2:-1] == ":" and key[-1].isalpha()}
        if word in letters:
            return letters[word]
        return line if letters and SHORTHAND.get(word) in COMPASS else SHORTHAND.get(word, line)

    def _choose(self, line: str) -> None:
        offers = self._offers()
        things = [
            (o.id if isinstance(o, Action) else "", label) for o, label in zip(offers, self._labels(), strict=True)
        ]
        things += [(name, name) for name in COMMANDS]
        verb, _, rest = line.partition(" ")
        if rest and not is_number(line) and not matches(line, things, needs_verb=True):
            if tidy(verb) == "go":
                return self._obey(rest.strip())
            for action in self.session.game.actions():
                if len(action.fields) == 1 and action.id == tidy(verb):
                    return self._act(action, {action.fields[0].id: questions.read(action.fields[0], rest)})
        if tidy(line) in COMPASS and not any(tidy(line) in (key, *tidy(label).split()[:1]) for key, label in things):
            raise Unclear(f"You cannot go {tidy(line)} just now.")
        index = pick(line, things, len(offers), needs_verb=True)
        if index >= len(offers):
            if things[index][0] == "give up":
                raise Unclear('To give up, type "give up" in full.')
            return self._command(things[index][0])
        offer = offers[index]
        return self._act(offer, None) if isinstance(offer, Action) else self._travel(offer.id)

    def _command(self, name: str) -> None:
        command: Callable[[], None] = getattr(self, f"_{name.replace(' ', '_')}")
        command()

    def _act(self, action: Action, values: dict[str, Value] | None) -> None:
        if action.warning:
            questions.confirm(self.screen, action.warning)
        answers = questions.fill(self.screen, action) if values is None else values
        while not self._move(lambda faces: self.session.act(action.id, answers, faces, all_faces=True)):
            same = next((legal for legal in self.session.game.actions() if legal.id == action.id), None)
            if not (answers and same):
                raise Unclear(f'"{action.label}" was not played.{_recalled(action, answers)}')
            questions.confirm(
                self.screen, f'Your answers are kept: "{same.label}" can be played now. {same.warning}'.strip()
            )

    def _travel(self, place: str) -> None:
        if not self._move(lambda faces: self.session.travel(place, faces, all_faces=True)):
            raise Unclear("The walk was not made.")

    def _move(self, play: Callable[[Sequence[int]], list[Told]]) -> bool:
        """Whether it was played. It is not if the game moved on elsewhere while the player answered questions."""
        try:
            story = questions.with_dice(self.screen, play)
        except StaleSave:
            self._catch_up()
            return False
        self._show([told for told in story if not told.detail])
        return True

    def _show(self, story: list[Told]) -> None:
        self.hints = []
        self.screen.turn(story, self.view, self._labels())
        if self.view.outcome:
            self._game_over()

    def _game_over(self) -> None:
        undo = "" if self.session.settings.ironman else '"undo", '
        self.screen.say(f'The game is over. Type {undo}"why", "sheet" or "quit".', "note")

    def _look(self, *more: Told) -> None:
        self._show([*self._scene_setting(), *more])

    def _scene_setting(self) -> list[Told]:
        view = self.view
        return [Told("Heading", f"{view.heading}.", tone="place"), *(Told("Prose", text) for text in view.prose)]

    def _exits(self) -> None:
        for line in self.view.exits or ("There are no exits to speak of.",):
            self.screen.say(line)

    def _sheet(self, part: str = "") -> None:
        panels = self.view.panels
        if not panels:
            raise Unclear("There is no sheet yet.")
        if part:
            titles = [panel.title for panel in panels]
            panels = tuple(panels[n] for n in matches(part, [("", title) for title in titles]))
            if not panels:
                raise Unclear(f"The sheet has no part {quoted(part)}. It has {listed(titles)}.")
        self.screen.sheet(replace(self.view, panels=panels))

    def _map(self) -> None:
        if not self.view.scene:
            raise Unclear("There is no map yet.")
        self.screen.map(self.view)

    def _go_to(self, where: str = "") -> None:
        places = self.view.places
        where = where.removeprefix("the ").removeprefix("room ")
        if not where:
            labels = "; ".join(place.label for place in places)
            self.screen.say(f"You can go to: {labels}." if places else "There is nowhere to walk to just now.")
            return
        things = [(place.id, place.label) for place in places]
        if "-".join(where.split()) in (key for key, _ in things):
            self._travel("-".join(where.split()))
        elif is_number(where) or not places or (not matches(where, things) and where.split()[-1] in ("exit", "stairs")):
            self._travel(where.split()[-1])  # if it cannot be done, the rules say why
        elif not matches(where, things):
            raise Unclear(f"You cannot walk to {quoted(where)} from here.{suggestion(where, things, LIST_PLACES)}")
        else:
            self._travel(places[pick(where, things, 0)].id)

    def _again(self) -> None:
        last = self.session.last_move
        action = next((action for action in self.session.game.actions() if last and action.id == last.action), None)
        if action is None:
            raise Unclear(f'You cannot do "{last.label}" again just now.' if last else "You have done nothing yet.")
        self._act(action, None)

    def _why(self) -> None:
        for move in backwards(self.session.last_move):
            story = move.told()
            if move.rolls or any(told.why for told in story):
                self.screen.say(f"{move.label}:", "place")
                reason = ""
                for told in story:
                    if told.why:
                        self.screen.say(told.text)
                    if told.why not in ("", reason):
                        self.screen.say(reason := told.why, "note")
                if not any(told.why for told in story):
                    rolled = "; ".join(f"{name}: {face} on a d{sides}" for name, sides, face in move.rolls)
                    self.screen.say(f"Rolled for {rolled}.", "note")
                return
        self.screen.say("No dice or rules have decided anything yet.")

    def _odds(self) -> None:
        for line in self.session.odds():
            self.screen.say(line)

    def _hint(self) -> None:
        self.hints = self.hints or list(self.session.hints())
        more = ' Type "hint" again for more.' if len(self.hints) > 1 else ""
        self.screen.say(self.hints.pop(0) + more, "note")

    def _undo(self) -> None:
        last = self.session.last_move
        self.session.undo()
        self._show(
            [Told("Undone", sentence(f"Undone: {last.label if last else ''}"), tone="note"), *self._scene_setting()[:1]]
        )

    def _save(self) -> None:
        try:
            self._catch_up()
        except GoneSave:
            self.session.save_afresh()
        self.screen.say(f"The game is saved, as every move is, in {harmless(self.session.path)}.")

    def _rules(self) -> None:
        for topic, text in self.session.game_type.guide:
            self.screen.say(f"{topic}: {text}")

    def _help(self) -> None:
        self.screen.say("Pick a choice by its number, its id or enough of its words. You can also type:")
        offered = {"hint": self.session.game_type.hint, "odds": self.session.game_type.has_dice}
        for name, purpose in COMMANDS.items():
            if offered.get(name, True):
                self.screen.say(f"{name}: {purpose}.")
        self.screen.say("For short: l to look, i for the sheet, m for the map, q to quit, and n, e, s or w to walk.")

    def _give_up(self) -> None:
        if self.session.settings.ironman and not self.view.outcome:
            questions.confirm(self.screen, "An ironman game cannot be undone.")
        if not self._move(lambda _: self.session.resign()):
            raise Unclear("You have not given up.")

    def _quit(self) -> None:
        raise Quit


def _recalled(action: Action, answers: dict[str, Value]) -> str:
    """What was typed into a form that can no longer be played, so that it is not lost."""
    typed = [f'"{answers[f.id]}"' for f in action.fields if isinstance(f, Text) and answers[f.id] != f.default]
    return f" You had typed {listed(typed)}." if typed else ""
