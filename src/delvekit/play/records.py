"""The record that a finished game leaves."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct, structs

from delvekit.core.figures import Likeness
from delvekit.core.view import Outcome
from delvekit.play import codes
from delvekit.play.bots import Bot
from delvekit.play.game import Game, begin
from delvekit.play.history import TRAVEL, Move, backwards
from delvekit.play.retrace import older_positions
from delvekit.play.runs import Aid, Day, Run, Time

FOR_A_WIN, FOR_A_FOE, FOR_A_FIND, FOR_A_PLACE = 1000, 25, 15, 10
LONGEST_PROOF = 5000
Count = Annotated[int, Meta(ge=0, le=2**53)]


class Par(Struct, frozen=True):
    par: Count
    taken: Count
    unit: str


class Record(Struct, frozen=True, kw_only=True):
    """Stored, exported and merged. A new field needs a default, and no field may change its meaning."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    game: str
    title: str
    adventure: str
    """Its name, as players know it."""
    difficulty: str = ""
    """Set if the adventure was generated."""
    hero: str
    place: str
    """Where it ended."""
    summary: str = ""
    """How far it got, in the game's own words."""
    outcome: Outcome
    cause: str
    moves: Count
    score: Annotated[int, Meta(ge=-(2**53), le=2**53)]
    par: Par | None = None
    slain: Count = 0
    finds: Count = 0
    dice: Count = 0
    aids: tuple[Aid, ...] = ()
    ironman: bool = False
    daily: Day = ""
    practice: bool = False
    challenge: str | None = None
    why_no_challenge: str = ""
    began_at: Time = 0
    ended_at: Time
    creatures: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    likeness: Likeness | None = None
    portraits: dict[str, Likeness] = {}

    def __post_init__(self) -> None:
        if self.daily:
            date.fromisoformat(self.daily)


def record_of(game: Game) -> Record:
    """Of a finished game, whether or not it counts."""
    assert game.outcome
    edition, settings, view = game._edition, game._settings, game.view()
    kind, recipe = edition.game, settings.recipe
    run, moves = recounted(game)
    run = run.having_seen(view, game.moves)
    cues = [cue for move in moves for event in move.events if (cue := event.cue)]
    slain = sum(cue.kind == "death" and cue.whom not in run.friends for cue in cues)
    finds = sum(cue.kind == "treasure" for cue in cues)
    points = FOR_A_WIN * (game.outcome == "won") + FOR_A_FOE * slain + FOR_A_FIND * finds
    if any(move.typed and move.rolls for move in moves):
        run = run.helped_by("table dice")
    return Record(
        id=run.id,
        game=kind.name,
        title=kind.title,
        adventure=edition.title,
        difficulty=recipe.difficulty if recipe else "",
        hero=run.hero or "Nobody",
        place=view.heading,
        summary=view.prompt[0] if view.prompt else "",
        outcome=game.outcome,
        cause=run.cause or cause_of_the_end(game),
        moves=game.moves,
        score=kind.score(game._rules, game._state) if kind.score else points + FOR_A_PLACE * len(run.places),
        par=par_of(game),
        slain=slain,
        finds=finds,
        dice=sum(len(move.rolls) for move in moves),
        aids=run.aids,
        ironman=settings.ironman,
        daily=run.daily,
        practice=run.is_practice,
        challenge=codes.code_for(edition, recipe),
        why_no_challenge=codes.why_no_code(recipe),
        began_at=run.began_at,
        ended_at=run.ended_at,
        creatures=run.creatures,
        places=run.places,
        likeness=run.likeness,
        portraits=run.portraits,
    )


def recounted(game: Game) -> tuple[Run, list[Move]]:
    """The first release kept no count of what was met, slain or found, so its moves are made again if they can be."""
    run = kept = game._settings.run or Run()
    moves = {move.number: move for move in backwards(game._last)}
    for then in () if run.began_at else older_positions(game):
        assert then._last is not None
        run, moves[then.moves] = run.having_seen(then.view(), then.moves), then._last
    return structs.replace(run, maps=run.maps | kept.maps), list(moves.values())


def cause_of_the_end(game: Game) -> str:
    """What the last move's events name as the cause of a loss, or else their last word on the ending."""
    events = game._last.events if game._last else ()
    causes = [cause for event in events if (cause := getattr(event, "cause_of_loss", ""))]  # saved events have none
    if causes and game.outcome == "lost":
        return str(causes[-1])
    story = [told for told in game._last.told() if not told.detail] if game._last else []
    return next((told.text for told in reversed([told for told in story if told.tone == "ending"] or story)), "")


def par_of(game: Game) -> Par | None:
    """The game's own, or else for a generated adventure the plain steps in which the skilled bot wins it."""
    kind, recipe = game._edition.game, game._settings.recipe
    if kind.par:
        own = kind.par(game._rules, game._state)
        return Par(*own) if own else None
    if not (recipe and recipe.difficulty and "skilled" in kind.strategies):
        return None
    proof, bot = begin(game._edition, recipe.seed, recipe.options), Bot(kind.name, "skilled", 0)
    proof.act("quick-start")
    while not proof.outcome and proof.moves < LONGEST_PROOF:
        proof.act(bot.choose(proof))
    return Par(proof.moves, sum(map(_steps_in, backwards(game._last))), "step") if proof.outcome == "won" else None


def _steps_in(move: Move) -> int:
    if move.steps is not None:
        return len(move.steps)
    walked = move.values.get("steps") if move.action == TRAVEL else None
    return len(walked) if isinstance(walked, tuple) else 1
