"""A simulation in words, and in a spreadsheet's cells."""

from delvekit.core.grammar import counted
from delvekit.lab.tally import Tally

UNSEEN_SHOWN = 15


def words(tally: Tally) -> str:
    s = tally.summary()
    unseen, (low, high) = s["never_seen"], s["win_interval"]
    stopped = "Stopped early. " if tally.stopped_by else ""
    lines = [
        f"{stopped}The {s['bot']} bot played {counted(s['games'], 'game')} of {s['game']}.",
        f"Won {s['won']} ({s['won'] / max(1, s['games']):.1%}; 95% interval {low:.1%} to {high:.1%}), "
        f"lost {s['lost']}, unfinished at {s['move_limit']} moves {s['unfinished']}. "
        f"A game took {s['mean_moves']:.0f} moves on average.",
    ]
    for other in s["compared"]:
        gap = f"{other['difference']:+.1%} (95% interval {other['interval'][0]:+.1%} to {other['interval'][1]:+.1%})"
        lines.append(f"{other['variant']} won {other['won']}: {gap} against {tally.plan.variants[0].label}.")
    lines += [f"Lost {count}: {cause}" for cause, count in list(s["causes"].items())[:5]]
    if s["places"]:
        lines.append(f"Lost in: {', '.join(f'{place} ({count})' for place, count in s['places'].items())}.")
    more = f"; and {len(unseen) - UNSEEN_SHOWN} more" if len(unseen) > UNSEEN_SHOWN else ""
    lines.append(f"Never seen: {'; '.join(unseen[:UNSEEN_SHOWN]) or 'nothing'}{more}.")
    lines += [f"Seeds {outcome}: {', '.join(map(str, seeds))}." for outcome, seeds in s["seeds"].items() if seeds]
    if tally.endless:
        seeds = ", ".join(map(str, tally.endless))
        lines.append(f"Seeds that came to a move that never ends, and count as unfinished: {seeds}. Try pack check.")
    return "\n".join(lines)


def cell(value: object) -> object:
    """A spreadsheet would run such text as a formula, and round a long seed."""
    text = str(value)
    return (
        f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or (text.isdigit() and len(text) > 15) else value
    )
