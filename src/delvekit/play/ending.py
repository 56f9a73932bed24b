"""What is shown when a game ends: the run in numbers, how it stands among others, and a few lines for a friend."""

from collections.abc import Iterator

from msgspec import Struct, structs

from delvekit.core.errors import IllegalAction
from delvekit.core.grammar import counted, listed
from delvekit.core.view import Row, Scene
from delvekit.play import codes, hall, starts
from delvekit.play.catalogue import Adventure
from delvekit.play.database import SaveError
from delvekit.play.records import Par, Record, par_of, record_of, recounted
from delvekit.play.session import Session, guarded


class Ending(Struct, frozen=True):
    record: Record
    maps: list[Scene]
    """Each level or region as it was last seen, ending with the one where the game did."""
    numbers: list[Row]
    news: list[str]
    """A best, a streak, what is new in the book, or why it is not recorded."""
    share: list[str]
    """Lines that give nothing of the adventure away."""
    link: str | None
    has_same_dungeon: bool
    next_adventure: Adventure | None


def ending(session: Session, site: str = "") -> Ending:
    """`site` is the address of a page at which a friend could take the challenge."""
    session.must_be_over()
    if session.view.dashboard:
        raise IllegalAction("A referee's record has no score.")
    try:
        known = hall.hall()
        kept = next((record for record in known.games if record.id == session.run.id), None)
        kept = kept if kept and kept.ended_at == session.run.ended_at else None
        news = list(_news(kept, known)) if kept else ["This ending is not in the records."]
    except SaveError as error:
        kept, news = None, [f"This game is not in the records yet. {error}"]
    with guarded():
        record = kept or record_of(session.game)
    link = codes.link_for(record.challenge, site) if site and record.challenge else None
    return Ending(
        record, _maps(session), list(numbers(record)), news, list(_share(record, link)), link,
        not session.earliest_move, starts.adventure_after(session),
    )  # fmt: skip


def about_the_day(session: Session) -> str:
    """What is said as a daily delve opens."""
    with guarded():
        par = par_of(session.game)
    attempt = "This attempt is practice." if session.run.is_practice else "This first attempt is the one that counts."
    target = f" Par is {counted(par.par, par.unit)}." if par else ""
    return f"The daily delve of {session.run.daily}.{target} {attempt}"


def _maps(session: Session) -> list[Scene]:
    first, last = session.earliest_move, session.game.moves
    with guarded():
        run, _ = recounted(session.game)
    moves = sorted({last, *(move for move in run.maps.values() if first <= move < last)})
    scenes = [scene for move in moves if (scene := session.look_back(move)[1].scene)]
    return list({scene.title: scene for scene in (*map(_deserted, scenes[:-1]), *scenes[-1:])}.values())


def _deserted(scene: Scene) -> Scene:
    heroes = {symbol.kind for symbol in scene.legend if symbol.role == "hero"}
    return structs.replace(scene, tokens=tuple(token for token in scene.tokens if token.kind not in heroes))


def numbers(record: Record) -> Iterator[Row]:
    yield Row("Score", f"{record.score:,}")
    if record.par:
        yield Row("Par", against_par(record.par, has_won=record.outcome == "won"))
    counts = {
        "Moves": record.moves,
        "Places": len(record.places),
        "Foes slain": record.slain,
        "Finds": record.finds,
        "Dice rolled": record.dice,
    }
    yield from (Row(label, f"{count:,}") for label, count in counts.items() if count)
    yield Row("Help", listed(record.aids) or ("none" if record.began_at else "not known"))


def against_par(par: Par, *, has_won: bool) -> str:
    if not has_won:
        return counted(par.par, par.unit)
    gap = par.taken - par.par
    verdict = f"{abs(gap)} {'over' if gap > 0 else 'under'} par" if gap else "level with par"
    return f"{counted(par.taken, par.unit)} against {par.par}, {verdict}"


def _news(record: Record, known: hall.Hall) -> Iterator[str]:
    if record.practice:
        yield "This was practice, so it counts for no best and no streak."
    else:
        best = next(b for b in known.bests if (b.game, b.adventure) == (record.game, hall.kind_of(record)))
        if best.record != record.id:
            yield "That equals your best here." if best.score == record.score else f"Your best here is {best.score:,}."
        elif best.played > 1:
            yield f"A new best! It is the highest score of your {best.played} games here."
        for streak in (streak for streak in known.streaks if streak.current > 1):
            if streak.game == record.game:
                yield f"That is {streak.current} wins in a row."
            elif record.daily and not streak.game:
                yield f"That is {streak.current} daily delves in a row."
    book = next(chapter for chapter in known.book if chapter.game == record.game)
    firsts = {
        "creature": sum(book.creatures[name] == 1 for name in record.creatures),
        "place": sum(book.places[name] == 1 for name in record.places),
    }
    if any(firsts.values()):
        yield f"New in your book: {listed(counted(count, kind) for kind, count in firsts.items() if count)}."


def _share(record: Record, link: str | None) -> Iterator[str]:
    what = f"the daily delve of {record.daily}" if record.daily else record.adventure
    yield f"Delvekit {record.title}: {what}{' (practice)' if record.practice else ''}"
    par = f" {against_par(record.par, has_won=True)}." if record.par and record.outcome == "won" else ""
    unaided = " Ironman." if record.ironman else " No help." if record.began_at else ""
    aids = f" With {listed(record.aids)}." if record.aids else unaided
    yield f"{record.outcome.title()} in {counted(record.moves, 'move')}, scoring {record.score:,}.{par}{aids}"
    if record.challenge:
        yield f"Your turn: {link or f'delvekit play {record.game} --challenge {record.challenge}'}"
