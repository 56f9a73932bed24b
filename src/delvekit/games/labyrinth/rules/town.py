"""Between adventures: leaving the maze, the ranking, and what may be done before going back."""

from collections.abc import Iterator

from delvekit.core.actions import Action
from delvekit.games.labyrinth.content.book import Book
from delvekit.games.labyrinth.rules import draft, handing, ranks, tales, training
from delvekit.games.labyrinth.rules.events.party import ORDINALS, Left, NobodyRanked, Ranked
from delvekit.games.labyrinth.rules.turn import Answers, Turn
from delvekit.games.labyrinth.state import State, Task


def leave_the_maze(turn: Turn) -> None:
    """Charmed monsters stay behind, wounds heal, and finds are sold. With the goal won, so is the game."""
    state, takings = turn.state, 0
    is_final = is_last_adventure(turn.book, state)
    state.party, state.inside = [who for who in state.party if not who.monster], False
    state.exits_made += 1
    for who in state.free:
        takings += who.worth - who.gold
        who.hp, who.poison, who.mage_armor = who.st, 0, 0
        who.gold, who.jewels, who.tapestry = who.worth, (), 0
    ranks.march(state.party)
    draft.pass_the_draw(state)
    if state.gate == "destroyed":
        _rank_the_survivors(turn)
        turn.end("won")
    if is_final:
        turn.end("lost", "turning back")
    turn.tell(Left(takings))
    turn.then(Task("town"))
    tales.happen(turn, "leave")


def is_last_adventure(book: Book, state: State) -> bool:
    return state.exits_made + 1 == book.house.adventures


def _rank_the_survivors(turn: Turn) -> None:
    """Those with enough experience and gold are ranked by the sum."""
    state = turn.state
    worthy = [who for who in state.free if min(who.xp, who.gold) >= turn.book.house.ranked_from]
    worthy.sort(key=lambda who: who.xp + who.gold, reverse=True)
    for place, who in enumerate(worthy[: len(ORDINALS)], 1):
        turn.tell(Ranked(who.name, state.player_of(who), place, who.xp, who.gold))
    if not worthy:
        turn.tell(NobodyRanked(turn.book.house.ranked_from))


def choices(book: Book, state: State) -> Iterator[Action]:
    yield Action("return", "Go back into the maze", warning=draft.idle_players_warning(book, state))
    if draft.has_room(book, state):
        yield Action("hire", "Take on apprentices")
    for who in state.free:
        if training.can_train(book, state, who):
            label = f"Train {who.name}, who has {who.xp} experience and {who.gold} gold"
            yield Action(f"train:{who.id}", label, "Training", actor=who.name, likeness=who.likeness(book))
    yield Action("arm", "Change weapons", "Party")
    if handing.is_possible(book, state, state.free):
        yield handing.HAND_OVER


def choose(turn: Turn, task: Task, action: str, _: Answers) -> None:
    verb, _colon, who = action.partition(":")
    if verb == "return":
        turn.then(Task("set-out"))
    else:
        turn.then(Task("recruit" if verb == "hire" else verb, who), task)
