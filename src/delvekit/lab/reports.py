"""A simulation in words, and in a spreadsheet's cells."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from delvekit.core.grammar import capital, counted, listed

Summary = Mapping[str, Any]
UNSEEN_SHOWN, PLACES_SHOWN, CHIEF_CAUSES = 5, 10, 3


def between(interval: Sequence[float], sign: str = "") -> str:
    return f"{interval[0]:{sign}.1%} to {interval[1]:{sign}.1%}"


def findings(s: Summary) -> list[str]:
    """What was found, in a few sentences."""
    if not s["games"]:
        return ["No game was finished."]
    rate = f"{s['won'] / s['games']:.0%} of {counted(s['games'], 'game')}"
    whose = " before any change" if "faults" in s else f" with {s['variant']}" if s["compared"] else ""
    found = [f"The {s['bot']} bot won {rate}{whose}.", *_why_lost(s), *_what_changed(s)]
    for label, faults in list(s.get("faults", {}).items())[-1:]:
        found.append(f"With {label}, pack check would refuse the pack: {faults.splitlines()[0]}")
    found += [f"{path} has that value already." for path in s.get("unchanged", ())]
    if s["unfinished"]:
        found.append(f"{counted(s['unfinished'], 'game')} did not end. Use --keep to see why.")
    return found


def _why_lost(s: Summary) -> Iterator[str]:
    if s["lost"]:
        chief = [f"{cause} ({count / s['lost']:.0%})" for cause, count in list(s["causes"].items())[:CHIEF_CAUSES]]
        yield f"The chief {'causes of loss were' if len(chief) > 1 else 'cause of loss was'} {listed(chief)}."
        place, count = next(iter(s["places"].items()))
        if place:
            yield f"The deadliest place was {place}, with {count / s['lost']:.0%} of the losses."


def _what_changed(s: Summary) -> Iterator[str]:
    if target := s.get("target"):
        yield from _on_target(target)
    elif (sweep := s.get("sweep")) and len(sweep["points"]) > 1:
        ends = (f"{point['won'] / point['games']:.0%} at {point['value']}" for point in _ends(sweep["points"]))
        yield f"Across {sweep['path']}, the win rate goes from {' to '.join(ends)}."
    elif s["compared"]:
        clear = [other for other in s["compared"] if other["interval"][0] > 0 or other["interval"][1] < 0]
        for other in clear:
            way = "more" if other["difference"] > 0 else "less"
            yield f"With {other['variant']} it won {way} often, by {100 * abs(other['difference']):.0f} points."
        if unclear := [other["variant"] for other in s["compared"] if other not in clear]:
            yield f"These games show no clear difference with {listed(unclear, 'or')}."


def _ends(points: Sequence[Summary]) -> tuple[Summary, Summary]:
    return points[0], points[-1]


def _on_target(target: Summary) -> Iterator[str]:
    answer, wanted = f"{target['path']}={target['value']}", f"{100 * target['rate']:g}%"
    fresh = f"On fresh seeds it won {target['won'] / target['games']:.1%} ({between(target['win_interval'])})."
    if target["holds"]:
        yield f"{answer} gives a win rate of {wanted}. {fresh}"
    elif target["in_range"]:
        yield f"{answer} comes nearest to {wanted}, but misses it. {fresh} Try more games, or a finer figure."
    else:
        yield f"Nothing in that range gives {wanted}, and {answer} is its nearer end. {fresh}"


def patch_advice(s: Summary) -> str:
    if s["written_at"]:
        return f"To keep the change, make it at {listed(s['written_at'])}. This is the patch that was played:"
    if "\nextends = " in s["patch"]:
        return "To keep the change, save this as a .toml file and play it with --pack:"
    return "To keep the change, paste all but the first line of this into your pack:"


def words(s: Summary) -> str:
    stopped = "Stopped early. " if s["interrupted"] else ""
    lines = [
        *s["findings"],
        "",
        f"{stopped}The {s['bot']} bot played {counted(s['games'], 'game')} of {s['game']}.",
        f"Won {s['won']} ({s['won'] / max(1, s['games']):.1%}; 95% interval {between(s['win_interval'])}), "
        f"lost {s['lost']}, unfinished at {s['move_limit']} moves {s['unfinished']}. "
        f"A game took {s['mean_moves']:.0f} moves on average.",
    ]
    for point in s["sweep"]["points"] if "target" in s else ():
        lines.append(f"Tried {s['sweep']['path']}={point['value']}: won {point['won'] / point['games']:.1%}.")
    for other in s["compared"]:
        gap = f"{other['difference']:+.1%} (95% interval {between(other['interval'], '+')})"
        lines.append(f"{other['variant']} won {other['won']}: {gap} against {s['variant']}.")
        if losses := [f"{cause} ({count})" for cause, count in other["causes"].items()]:
            lines.append(f"  It lost to: {_some(losses, CHIEF_CAUSES, ', ')}.")
    lines += [f"Lost {count}: {cause} (as seed {s['cause_seeds'][cause]})" for cause, count in s["causes"].items()]
    if places := [f"{place} ({count})" for place, count in s["places"].items()]:
        lines.append(f"Lost in: {_some(places, PLACES_SHOWN, ', ')}.")
    lines += _unseen(s)
    lines += [f"Seeds {outcome}: {', '.join(map(str, seeds))}." for outcome, seeds in s["seeds"].items() if seeds]
    if seeds := ", ".join(map(str, s["endless_seeds"])):
        lines.append(f"Seeds that came to a move that never ends, and count as unfinished: {seeds}. Try pack check.")
    lines.append("To read one of these games, add --keep SEED.")
    if "patch" in s:
        lines += ["", patch_advice(s), "", s["patch"].rstrip()]
    return "\n".join(lines)


def by_list(entries: Iterable[str]) -> dict[str, list[str]]:
    """An entry is "list: name"."""
    lists: dict[str, list[str]] = {}
    for entry in entries:
        kind, _, name = entry.partition(": ")
        lists.setdefault(capital(kind.replace("_", " ")), []).append(name)
    return lists


def _unseen(s: Summary) -> Iterator[str]:
    """What the author wrote is named. What was borrowed is only counted, since few packs mean to use it all."""
    own, borrowed = s["own_never_seen"], len(s["never_seen"]) - len(s["own_never_seen"])
    rest = f" of the pack's own entries, and {borrowed} borrowed" if borrowed else ""
    yield f"Never seen: {len(own) or 'none'}{rest}."
    for kind, names in by_list(own).items():
        yield f"  {kind}: {_some(names, UNSEEN_SHOWN, '; ')}"


def kept(games: Sequence[Summary]) -> str:
    lines = []
    for game in games:
        cause = f" to {game['cause']}" if game["outcome"] == "lost" else ""
        how = f"{game['outcome']}{cause} after {counted(game['moves'], 'move')}"
        lines.append(f"Seed {game['seed']} with {game['variant']}: {capital(how)}. It is kept in {game['file']}.")
    return "\n".join([*lines, f"To read or watch it: delvekit replay {games[-1]['file']}"])


def _some(names: Sequence[str], most: int, joint: str) -> str:
    return joint.join([*names[:most], f"and {len(names) - most} more"] if len(names) > most else names)


def cell(value: object) -> object:
    """A spreadsheet would run such text as a formula, and round a long seed."""
    text = str(value)
    return (
        f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or (text.isdigit() and len(text) > 15) else value
    )
