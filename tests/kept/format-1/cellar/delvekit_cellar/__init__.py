"""Cellar: a whole Delvekit game, small enough to read in five minutes."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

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
    candles: Annotated[int, Meta(ge=1)]
    goal: Annotated[int, Meta(ge=1)]
    rooms: Annotated[tuple[Room, ...], Meta(min_length=1)]


def check(files: kit.PackFiles) -> str:
    pack = kit.Decoded(files, Content, checked=True)
    pack.unique("rooms")
    if pack.content.goal > SEARCHES_A_ROOM * sum(room.risk for room in pack.content.rooms):
        pack.fault("goal", "the rooms do not hold so many bottles. Lower it, or add a room.")
    pack.settle()
    return f"{pack.content.name} is sound."


# 2. The state: plain data, since it is what a save holds.


class State(Struct):
    candles: int
    bottles: int = 0
    depth: int = 0  # 0 is before the game begins
    searches: int = 0


# 3. The rules: what may be done, what it does, and what the player knows.


class Cellar:
    state_type = State

    def __init__(self, content: Content) -> None:
        self.content = content

    def start(self, options: Mapping[str, object], carry: State | None, dice: kit.Dice) -> State:
        kit.check_options("Cellar", options, ())
        return State(self.content.candles)

    def actions(self, state: State) -> Sequence[kit.Action]:
        if self.outcome(state):
            return ()
        if not state.depth:
            return (kit.Action("quick-start", "Go down the steps"),)
        search = [kit.Action("search", "Search the room")] if state.searches else []
        return [*search, kit.Action("onward", "Go deeper")] if state.depth < len(self.content.rooms) else search

    def apply(self, state: State, action: str, values: kit.Values, dice: kit.Dice) -> list[kit.Event]:
        if action != "search":
            state.depth, state.searches = state.depth + 1, SEARCHES_A_ROOM
            return [kit.Said(self.content.rooms[state.depth - 1].text, "place")]
        risk, face = self.content.rooms[state.depth - 1].risk, dice.roll(6, "the search")
        state.searches -= 1
        dice.settled("you lose a candle" if face <= risk else "you find wine")  # this gives the `odds` command
        why = "You roll {0}, and {1} or less costs a candle."
        if face <= risk:
            state.candles -= 1
            return [kit.Note("A candle goes out.", (face, risk), "bad", why)]
        state.bottles += risk
        return [kit.Note("You find wine, and now have {2}.", (face, risk, state.bottles), "good", why)]

    def outcome(self, state: State) -> kit.Outcome | None:
        if state.bottles >= self.content.goal:
            return "won"
        return "lost" if not state.candles or (state.depth == len(self.content.rooms) and not state.searches) else None

    def copy(self, state: State) -> State:
        return structs.replace(state)

    def disguise(self, state: State, dice: kit.Dice) -> State:
        return self.copy(state)  # there is no secret to draw anew

    def heading(self, state: State) -> str:
        return self.content.rooms[state.depth - 1].name if state.depth else self.content.name

    def view(self, state: State) -> kit.View:
        goal, seen = self.content.goal, self.content.rooms[: state.depth]
        rows = (kit.Row("Candles", str(state.candles)), kit.Row("Bottles", f"{state.bottles} of {goal}"))
        cells = tuple(kit.Cell(x, 0, "room", room.name) for x, room in enumerate(seen))
        here, words = (state.depth - 1, 0), tuple(room.name for room in seen)
        scene = kit.Scene("The cellar", "rooms", here, cells, (kit.Token(*here, "you", "You"),), LEGEND, words)
        prompts = {None: f"Find {goal} bottles.", "won": "You have your wine.", "lost": "You go home thirsty."}
        return kit.View(
            self.heading(state),
            prompt=(prompts[self.outcome(state)],),
            panels=(kit.Panel("You", rows, glance=True),),
            scene=scene if seen else None,
        )

    def route(self, state: State, place: str) -> Sequence[str]:
        raise kit.IllegalAction("There is no way back.")


# 4. The entry point.

GAME = kit.GameType(
    name="cellar",
    title="Cellar",
    blurb="Fill the basket before the candles are gone.",
    duration="2 minutes",
    guide=(("Searching", "Each room can be searched three times. Deeper ones hold more, and cost more candles."),),
    bundled_pack=Path(__file__).parent / "pack",
    source=Path(__file__).parent,
    schema=Content,
    rules=lambda files: Cellar(kit.Decoded(files, Content).content),
    check=check,
    strategies={"skilled": lambda rules: lambda state, actions, dice: actions[0]},
    observe=lambda state: [state.candles / 4, state.bottles / 12, state.depth / 3, state.searches / 3],
)
