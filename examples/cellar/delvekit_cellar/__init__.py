"""Cellar: a whole Delvekit game, small enough to read in five minutes."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, convert, structs

from delvekit import kit

SEARCHES_A_ROOM = 3
LEGEND = (kit.Symbol("room", "Room", " ", "floor"), kit.Symbol("you", "You", "@", "hero"))


# 1. The pack: content as frozen structs. Their types are its check of shape, and its JSON Schema.


class Room(kit.Record):
    id: kit.Id
    name: kit.Line
    text: kit.Prose
    risk: Annotated[int, Meta(ge=1, le=5)]  # a d6 of this or less costs a candle; any other finds this many bottles


class Content(kit.Manifest, kw_only=True):
    candles: Annotated[int, Meta(ge=1), kit.within(1, 20)]
    goal: Annotated[int, Meta(ge=1), kit.within(1, 200)]
    rooms: Annotated[tuple[Room, ...], Meta(min_length=1)]


def check(files: kit.PackFiles) -> str:
    pack = kit.Decoded(files, Content, checked=True)
    pack.unique("rooms")
    if pack.content.goal > SEARCHES_A_ROOM * sum(room.risk for room in pack.content.rooms):
        pack.fault("goal", "the rooms do not hold so many bottles. Lower it, or add a room.")
    return pack.verdict(f"{pack.content.name} is sound.")


# 2. The state: plain data, since it is what a save holds.


class State(Struct):
    candles: int
    bottles: int = 0
    depth: int = 0  # 0 is before the game begins
    searches: int = 0
    outcome: kit.Outcome | None = None


Turn = kit.Turn[Content, State]


# 3. The events: facts, each worded in one place.


class Searched(kit.TestResult):
    where: str
    face: int
    risk: int
    bottles: int

    @property
    def passed(self) -> bool:
        return self.face > self.risk

    def __str__(self) -> str:
        return f"You find wine, and now have {self.bottles}." if self.passed else "A candle goes out."

    @property
    def why(self) -> str:
        return f"You roll {self.face}, and {self.risk} or less costs a candle."

    @property
    def tone(self) -> kit.Tone:
        return "good" if self.passed else "bad"


# 4. The rules: a function for each, and a table of the questions that they ask.


def start(content: Content, options: Mapping[str, object], carry: State | None, dice: kit.Dice) -> State:
    kit.check_options("Cellar", options, ())
    return State(content.candles)


def go_deeper(turn: Turn) -> None:
    turn.state.depth += 1
    turn.state.searches = SEARCHES_A_ROOM
    turn.tell(kit.Said(turn.book.rooms[turn.state.depth - 1].text, "place"))


def search(turn: Turn) -> None:
    state, room = turn.state, turn.book.rooms[turn.state.depth - 1]
    face = turn.dice.roll(6, "the search")
    finds_wine = face > room.risk
    turn.dice.settled("you find wine" if finds_wine else "you lose a candle")  # this gives the `odds` command
    state.searches -= 1
    if finds_wine:
        state.bottles += room.risk
    else:
        state.candles -= 1
    turn.tell(Searched(room.name, face, room.risk, state.bottles))


def end_if_decided(turn: Turn) -> None:
    state = turn.state
    nothing_left = state.depth == len(turn.book.rooms) and not state.searches
    if state.bottles >= turn.book.goal:
        state.outcome = "won"
    elif not state.candles or nothing_left:
        state.outcome = "lost"


def ways_on(content: Content, state: State) -> Iterator[kit.Action]:
    if state.searches:
        yield kit.Action("search", "Search the room")
    if state.depth < len(content.rooms):
        yield kit.Action("onward", "Go deeper")


def answer(turn: Turn, action: str, values: kit.Values) -> None:
    if action == "search":
        search(turn)
    else:
        go_deeper(turn)
    end_if_decided(turn)


KERNEL = kit.Kernel[Content, State](
    state_type=State,
    start=start,
    questions={
        "at the door": kit.Question(lambda content, state: [kit.Action("quick-start", "Go down the steps")], answer),
        "in a room": kit.Question(ways_on, answer),
    },
    pending=lambda state: "in a room" if state.depth else "at the door",
    outcome=lambda state: state.outcome,
    copy=structs.replace,
)


# 5. What the player knows.


def heading(content: Content, state: State) -> str:
    return content.rooms[state.depth - 1].name if state.depth else content.name


def view(content: Content, state: State) -> kit.View:
    seen = content.rooms[: state.depth]
    rows = (kit.Row("Candles", str(state.candles)), kit.Row("Bottles", f"{state.bottles} of {content.goal}"))
    cells = tuple(kit.Cell(x, 0, "room", room.name) for x, room in enumerate(seen))
    here, words = (state.depth - 1, 0), tuple(room.name for room in seen)
    scene = kit.Scene("The cellar", "rooms", here, cells, (kit.Token(*here, "you", "You"),), LEGEND, words)
    aim = f"Find {kit.counted(content.goal, 'bottle')}."
    prompts = {None: aim, "won": "You have your wine.", "lost": "You go home thirsty."}
    return kit.View(
        heading(content, state),
        prompt=(prompts[state.outcome],),
        panels=(kit.Panel("You", rows, glance=True),),
        scene=scene if seen else None,
    )


# 6. The brisk pace: an errand, a standing order and a lesson, all over the rules above.

Sight, Trip = kit.Sight[Content, State], kit.Trip[Content, State]
WHEN = (kit.Option("ask", "Ask me"), kit.Option("onward", "Go deeper"))


def menu(sight: Sight) -> Iterator[kit.Action]:
    yield from sight.actions.values()
    if sight.known.searches > 1:
        yield kit.errand("ransack", "Search until a candle goes out")


def ransack(trip: Trip, action: str, values: kit.Values) -> kit.Stopped:
    depth = trip.known.depth
    while trip.can("search") and trip.known.depth == depth:
        if any(isinstance(event, Searched) and not event.passed for event in trip.play("search")):
            return kit.Stopped("You stop, with one candle fewer.")
    return kit.Stopped("That room has nothing more.")


def routine(sight: Sight) -> kit.Step | None:
    return kit.Step("onward") if sight.orders["last-candle"] == "onward" and sight.known.candles == 1 else None


def lessons(sight: Sight) -> Iterator[kit.Lesson]:
    yield kit.Lesson("searching", "Each room can be searched three times.")
    if sight.known.searches < SEARCHES_A_ROOM:
        yield kit.Lesson("depth", "Deeper rooms hold more wine, and cost more candles.")


PACE = kit.Pace[Content, State](
    menu=menu,
    errands={"ransack": ransack},
    orders=lambda content, state: [kit.Choice("last-candle", "On the last candle", "ask", WHEN)],
    routine=routine,
    lessons=lessons,
)


# 7. The entry point.


def upgrade(rules: kit.Engine[Content, State], plain: dict[str, int], version: int) -> State:
    """Version 1 did not keep the outcome."""
    turn = Turn(rules.book, convert(plain, State), kit.Dice(0), [])
    end_if_decided(turn)
    return turn.state


GAME = kit.GameType(
    name="cellar",
    title="Cellar",
    blurb="Fill the basket before the candles are gone.",
    duration="2 minutes",
    guide=(("Searching", "Each room can be searched three times. Deeper ones hold more, and cost more candles."),),
    bundled_pack=Path(__file__).parent / "pack",
    source=Path(__file__).parent,
    pace=PACE,
    verbs={"search": ("search",), "take": ("search",)},
    version=2,
    upgrade=upgrade,
    schema=Content,
    rules=lambda files: kit.Engine(KERNEL, kit.Decoded(files, Content).content, view=view, heading=heading),
    check=check,
    strategies={"skilled": lambda rules: lambda state, actions, dice: actions[0]},
    observe=lambda state: [state.candles / 4, state.bottles / 12, state.depth / 3, state.searches / 3],
)
